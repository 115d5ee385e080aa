// What a room's screens say of its rules and its people is what happens.
import { deal, playOne, seat, secOptions } from '../rooms/caller.js';
import { RamiPlayer } from '../players/rami-player.js';
import { createRoom, joinRoom, sees } from '../players/rooms.js';
import { expect, test } from './harness/test.js';
import { SecPlayer } from '../players/sec-player.js';

/** A room led by the first of these callers, with a phone called Zoé in the last chair. */
async function withZoe({ guest, rooms }, game, names, rules = {}) {
  const code = await rooms.create(game);
  const callers = await seat(rooms, code, names);
  await callers[0].ask({ type: 'rules', rules });
  const zoe = await guest();
  await joinRoom(zoe, code, 'Zoé');
  await callers[0].until(({ room }) => room.chairs.length > names.length);
  return { zoe, callers, code, sec: new SecPlayer(zoe) };
}

test('in mid-match a guest sees the rules in play, apart from those of the next game', async ({
  guest,
  rooms,
}) => {
  const { zoe, callers } = await withZoe({ guest, rooms }, 'rami', ['Léa'], { rami: 'rules=51' });
  await deal(callers);
  await callers[0].ask({ type: 'rules', rules: { rami: 'rules=30' } });
  await zoe.tap('Salon et réactions', 'Voir le salon');
  await sees(zoe, /^En cours\s: Rami 51/);
  await sees(zoe, /^Prochaine partie\s: Rami 30/);
  await zoe.tap('Aide');
  await expect(zoe.text(/il faut 51\spoints/)).toHaveCount(1);
});

test('a room’s « Chrono » is that of the set-up that it was made from', async ({ guest, rooms }) => {
  const lea = await guest();
  const clock = lea.control('Chrono', 'switch');
  const code = await createRoom(lea, 'rami', 'Léa');
  await expect(clock).not.toBeChecked();
  await seat(rooms, code, ['Hugo']);
  await expect(clock).toBeChecked();

  await lea.open('?jeu=rami');
  await lea.tap('Joueurs et règles');
  await lea.flip('Chrono');
  await lea.flip('Chrono');
  await seat(rooms, await createRoom(lea, 'rami', 'Léa'), ['Hugo']);
  await sees(lea, 'Hugo, en ligne');
  await expect(clock).not.toBeChecked();
});

test('if the leader’s phone goes during a guest’s turn, the others are told and can go on', async ({
  guest,
  rooms,
}) => {
  const { zoe, callers, sec } = await withZoe({ guest, rooms }, 'sec', ['Léa'], {
    sec: secOptions({ rounds: ['color'] }),
  });
  const [lea] = callers;
  const { room } = await lea.ask({ type: 'add', name: 'Mamie' }, (frame) => frame.room?.chairs.length === 3);
  await lea.ask({ type: 'place', chair: room.chairs[2].id, place: 1 });
  await deal(callers);
  await sec.sees('Mamie réfléchit');
  await lea.hangUp();
  await sec.sees('Léa est hors ligne');
  expect(await sec.screen()).not.toContain('réfléchit');
  await zoe.tap(/^Continuer sans attendre/, 'Rouge');
  await sec.sees('Mamie a dit : Rouge');

  await zoe.tap(/^À moi/, 'Rouge', 'Voir le classement');
  await sec.sees(/Léa : 0 gorgée.*N’était plus là/);
  expect(await sec.screen()).not.toContain('Ne boit pas');
});

test('a removal says what it does, and holds until the leader lifts it', async ({ guest }) => {
  const [lea, hugo] = await Promise.all([guest(), guest()]);
  await joinRoom(hugo, await createRoom(lea, 'sec', 'Léa'), 'Hugo');
  await sees(lea, 'Hugo, en ligne');
  await lea.tap('Lancer la partie', 'Salon et réactions', 'Voir le salon', 'Retirer Hugo');
  await sees(lea, 'la partie s’arrêtera');
  await lea.tap('Retirer');
  await sees(hugo, 'Cette place a été retirée');
  await hugo.reload();
  await sees(hugo, 'Cette place a été retirée');
  await expect(hugo.control('Prendre une place')).toHaveCount(0);
  await lea.tap(/^Laisser revenir .?Hugo/);
  await hugo.tap('Prendre une place', 'Valider');
  await sees(lea, 'Hugo, en ligne');
});

test('a newcomer to Rami is offered the seat of someone who has left', async ({ guest, rooms }) => {
  const code = await rooms.create('rami');
  const callers = await seat(rooms, code, ['Léa', 'Hugo']);
  await callers[0].ask({ type: 'rules', rules: { rami: 'rules=51', timed: false } });
  await deal(callers);
  const zoe = await guest();
  await zoe.open(`?salon=${code}`);
  await sees(zoe, 'Sauf place libre, il faudra attendre la suivante');
  await joinRoom(zoe, code, 'Zoé');
  callers[1].send({ type: 'leave' });
  await zoe.tap(/^Prendre la place de .?Hugo/);
  await expect(new RamiPlayer(zoe).hand).toHaveCount(13);
  await callers[0].until(({ room }) => room.players[1].name === 'Zoé');
});

test('a phone still on the last card sees the recap, though the leader has dealt again', async ({
  guest,
  rooms,
}) => {
  const { zoe, callers, sec } = await withZoe({ guest, rooms }, 'sec', ['Léa'], {
    sec: secOptions({ rounds: ['color'] }),
  });
  await deal(callers);
  await zoe.tap(/^À moi/, 'Rouge');
  await zoe.usable('Voir le classement');
  await deal(callers);
  await expect(zoe.page.locator('#live')).toContainText('La suite a commencé');
  await zoe.tap('Voir le classement');
  await sec.sees('Fin de partie', /\d\. .* Zoé : \d gorgée/);
  await zoe.tap('Rejoindre la partie');
  await sec.sees('Croupier : Zoé');
});

test('another player’s reference card is read out as theirs', async ({ guest, rooms }) => {
  const { callers, sec } = await withZoe({ guest, rooms }, 'sec', ['Léa', 'Hugo'], {
    sec: secOptions({ rounds: ['higher'] }),
  });
  await deal(callers);
  await sec.sees('Carte de Hugo : ');
  expect(await sec.screen()).not.toContain('Ta carte');
  await playOne(callers);
  await sec.playUntil(/^Ta carte : /m);
});

test.describe(() => {
  // The first hand of this deal holds a meld.
  test.use({ luck: 1 });

  test('« Cette carte peut se poser » closes when its turn runs out', async ({ guest, rooms }) => {
    const rules = { rami: 'clock=30', timed: true, advice: true };
    const { zoe, callers } = await withZoe({ guest, rooms }, 'rami', ['Léa'], rules);
    const [lea] = callers;
    const rami = new RamiPlayer(zoe);
    await lea.ask({ type: 'place', chair: lea.state.room.you, place: 1 });
    await deal(callers);
    await zoe.tap('Piocher', 'Conseil');
    await expect(rami.advice).toHaveText(/^Pose/);
    while ((await rami.picked.count()) > 1) await zoe.tap(rami.picked.first());
    await zoe.tap(rami.discardPile);
    await expect(zoe.title).toHaveText('Cette carte peut se poser');
    await expect(zoe.title).toHaveText(/tour 2/, { timeout: 45_000 });
  });
});
