import axe from 'axe-core';

/** axe-core draws random numbers as it loads, which would change the deals that `fixLuck` has fixed. */
const LOAD_AXE = `{
  const { getRandomValues } = crypto;
  crypto.getRandomValues = Crypto.prototype.getRandomValues;
  ${axe.source};
  void (crypto.getRandomValues = getRandomValues);
}`;

/** What axe-core finds wrong with the page as it stands. */
export async function axeFaults(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(LOAD_AXE);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}
