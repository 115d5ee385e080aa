// The steps that the tests of a family table take.
import { Caller, deal, playOne, seat } from '../rooms/caller.js';
import { codeOf, typeIn } from './rooms.js';

export const TABLE_PAGE = /^La table/;

/** From Rami's set-up to the page of a new table. Returns its code. */
export async function createTable(phone, name, table) {
  await phone.open('?jeu=rami');
  await phone.tap('Table de famille');
  await typeIn(phone, 'Mon prénom', name);
  if (table) await typeIn(phone, 'Nom de la table', table);
  await phone.tap('Créer la table');
  return codeOf(phone);
}

/** A table of callers, dealt. `links` opens each one's seat on a phone. */
export async function tableOf(server, names, { name = 'Chez Mamie', rami = '' } = {}) {
  const code = await server.create('rami');
  const callers = await seat(server, code, names);
  await callers[0].request({ type: 'rules', rules: { pace: 'days', rami } });
  await callers[0].request({ type: 'rename', name });
  const links = [];
  for (const caller of callers)
    links.push(`?salon=${code}#place=${(await caller.request({ type: 'link' })).family.keys[0].key}`);
  await deal(callers);
  const knock = (guest, more) => new Caller(server, code, guest).enter(more);
  return { code, callers, links, knock };
}

export async function playTurn(callers) {
  const { turn } = callers[0].state.view;
  while (callers[0].state.view.turn === turn) await playOne(callers);
}

export async function playRound(callers) {
  while (callers[0].state.view.phase !== 'over') await playOne(callers);
}
