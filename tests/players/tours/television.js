// Both games on a television, at a full table. The players are callers without a screen.
import { chooseMove, playOne, seat, secOptions } from '../../rooms/caller.js';
import { codeOf, sees } from '../rooms.js';
import { onAServer } from './rooms.js';
import { LONG_NAMES } from './visitor.js';

/**
 * A television moves on by itself from a dare or a ranking. In a browser, time is therefore held, and stepped
 * until the screen is there. Returns the function that waits for a screen.
 */
async function takeTheClock(phone, holdTime) {
  const step = await holdTime?.(phone.page);
  const shows = async (target) => {
    const wanted = (target.first ? target : phone.text(target)).first();
    for (let second = 0; step && second < 60 && !(await wanted.isVisible()); second += 1) await step();
    await phone.expect(wanted).toBeVisible({ timeout: 60_000 });
  };
  // A toast tells of the second deck.
  shows.outwait = async (seconds) => {
    for (let second = 0; step && second < seconds; second += 1) await step();
  };
  return shows;
}

async function openTelevision(phone, game) {
  await phone.open(`?jeu=${game}`);
  await phone.tap('Sur plusieurs téléphones', 'Afficher sur cette télé');
  return codeOf(phone);
}

async function miseASec(phone, server, look, holdTime) {
  const code = await openTelevision(phone, 'sec');
  await look('an empty lobby');
  const callers = await seat(server, code, LONG_NAMES);
  const [leader] = callers;
  const sec = secOptions({ rounds: ['between'], finale: 'both', along: true, sober: true });
  await leader.request({ type: 'rules', rules: { sec } });
  await sees(phone, 'Malik');
  await sees(phone, 'pyramide');
  await look('a full lobby');
  const shows = await takeTheClock(phone, holdTime);
  await leader.request({ type: 'start' });

  const view = () => leader.state.view;
  async function move(by, text) {
    const { revision } = leader.state;
    const answer = await callers[by].request({ type: 'move', revision, move: text ?? chooseMove(view()) });
    await leader.until((state) => state.revision >= answer.revision);
  }
  await shows('doit deviner');
  for (const by of [0, 3, 4, 8]) await move(by, `call ${by} ${by < 4 ? 'inside' : 'outside'}`);
  await sees(phone, /^Léa.*a parié/);
  await look('a question');
  await move(1);
  await shows('de flair pour');
  await look('a result');
  while (view().phase === 'guess') await move(view().player);
  await shows('À chacun de retenir');
  await look('the hands');
  for (let card = 0; card < 6; card += 1) await move(0, 'flip');
  await shows(phone.control(/^Pyramide, carte 6/, 'img'));
  await shows.outwait(5);
  await look('the pyramid');
  await move(1, 'claim 1 3');
  await sees(phone, 'tu y crois');
  await look('an accusation');
  await move(3, 'challenge');
  await sees(phone, 'crie au bluff');
  await look('a challenge');
  await move(1, 'show 1');
  await shows(/ prend 4/);
  await look('a card shown');
  while (view().phase === 'pyramid') await move(0, 'flip');
  while (view().misses === 0 && view().phase === 'road') await move(view().player);
  await shows(/retour au départ|au bout/);
  await look('the road');
  while (view().phase === 'road') await move(view().player);
  await shows('Un gage pour');
  await look('a dare');
  await shows(/^1\. /);
  await look('the recap');
  await shows('Le meilleur flair');
  await look('flair');
}

async function rami(phone, server, look, holdTime) {
  const callers = await seat(server, await openTelevision(phone, 'rami'), LONG_NAMES.slice(0, 4));
  const [leader] = callers;
  await leader.request({ type: 'rules', rules: { timed: false, rami: 'match=rounds:3' } });
  await sees(phone, LONG_NAMES[3]);
  await look('Rami’s lobby');
  const shows = await takeTheClock(phone, holdTime);
  const playUntil = async (isThere) => {
    await Promise.all(callers.map((caller) => caller.until(({ room }) => room.under_way)));
    while (!isThere(leader.state.view) && leader.state.view.phase !== 'over') await playOne(callers);
  };
  await leader.request({ type: 'start' });
  await playUntil(() => false);
  await shows(/^1\. /);
  await look('Rami’s recap');
  await leader.request({ type: 'start' });
  await playUntil(({ table, phase }) => table.length >= 8 && phase === 'draw');
  await phone
    .expect(phone.control(/^(suite|brelan|carré)/i, 'img'))
    .toHaveCount(leader.state.view.table.length);
  phone.expect(leader.state.view.phase).toBe('draw');
  await shows('Au tour');
  await look('Rami, late in a round');
}

export async function television(device, look, holdTime) {
  await onAServer(device, false, (phone, server) => miseASec(phone, server, look, holdTime));
  await onAServer(device, false, (phone, server) => rami(phone, server, look, holdTime));
}
