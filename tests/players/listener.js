/** Records all that the live region announces. The result reads it back, with plain spaces. */
export async function listen(page) {
  await page.addInitScript(() => {
    window.heard = [];
    new MutationObserver((changes) => {
      for (const { target, addedNodes } of changes) {
        if (target.id === 'live') window.heard.push(...[...addedNodes].map((line) => line.textContent));
      }
    }).observe(document, { childList: true, subtree: true });
  });
  return () => page.evaluate(() => window.heard.map((line) => line.replace(/\s/g, ' ')));
}
