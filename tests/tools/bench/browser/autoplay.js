/** Ends on the home screen, with Rami set to an untimed round against Marlène. */
export async function prepareForAutoplay(phone) {
  // No history entries: with hastened timers, the game would mistake the popstate of its own history.go()
  // for the player's back gesture.
  await phone.page.addInitScript(() => (history.pushState = () => {}));
  await phone.open();
  await phone.tap(/^Rami/, /^Jouer contre Marlène/, 'Joueurs et règles');
  await phone.flip('Marlène me guide');
  await phone.tap('Retour', 'Retour');
}

/**
 * In the page, through the semantics layer: one game, from the home screen and back to it. At Rami it only
 * presses the main button.
 */
export async function playOneGame(isRami) {
  const usable = (selector) => [...document.querySelectorAll(`#semantics ${selector}:not([aria-disabled])`)];
  const named = (pattern) => usable('button').find(({ textContent }) => pattern.test(textContent));
  const any = (buttons) => buttons[Math.floor(Math.random() * buttons.length)];
  const title = () => document.querySelector('#semantics h1').textContent;
  const start = Date.now();
  async function pressUntil(goal, choose) {
    while (!goal.test(title())) {
      if (Date.now() - start > 120_000)
        throw new Error(`Stuck on: ${document.querySelector('#semantics').innerText}`);
      choose()?.click();
      await window.awaitLayer();
    }
  }
  const ramiMove = () => named(/^Défausser quand même$/) ?? usable('.primary')[0];
  const secMove = () => named(/^Fermer$/) ?? any(usable('.primary')) ?? any(usable('button').slice(2));

  await pressUntil(/qui joue|^Rami$/i, () => named(isRami ? /^Rami/ : /^Mise à Sec/));
  await pressUntil(/^(Manche|Rami ·)/, () => named(isRami ? /^Lancer/ : /^Mode rapide/));
  await pressUntil(/^Fin de/, isRami ? ramiMove : secMove);
  await pressUntil(/^Cartes/, () => named(/^Retour/));
}
