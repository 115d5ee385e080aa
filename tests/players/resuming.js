// The two ends of a test of the saves. `sec` is the phone's SecPlayer.

/** Goes from the home screen to the first question of a quick game, and returns that screen. */
export async function startAGame({ phone, sec }) {
  await phone.tap(/^Mise à Sec/, 'Mode rapide', 'C’est moi');
  await sec.sees('À toi, Joueur 2');
  return sec.screen();
}

export async function expectResumed({ phone, sec }, screen = 'Qui boit 2 gorgées') {
  await phone.tap('Reprendre la partie');
  await sec.sees(screen);
}
