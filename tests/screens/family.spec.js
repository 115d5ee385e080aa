// A family table, from the phones of people who are never there together.
import { createTable, playRound, playTurn, TABLE_PAGE, tableOf } from '../players/family.js';
import { layoutFaults } from '../players/layout-faults.js';
import { RamiPlayer } from '../players/rami-player.js';
import { discardFirst, joinRoom, sees, typeIn } from '../players/rooms.js';
import { expect, test } from './harness/test.js';

const DAY_MS = 86_400_000;
const NAMES = ['Léa', 'Hugo', 'Zoé'];

const leave = (phone) => phone.page.goto('about:blank');
const rowSays = (phone, table, words) => expect(phone.control(table)).toHaveAccessibleDescription(words);

async function drawAndDiscard(phone, ...answers) {
  await phone.tap('Piocher');
  await discardFirst(new RamiPlayer(phone));
  await phone.tap(...answers);
  await phone.usable('Un mot');
}

async function phoneAt(guest, link) {
  const phone = await guest();
  await phone.open(link);
  return phone;
}

test('two people make a table, and play a turn a day from « Mes tables »', async ({
  guest,
  world,
  rooms,
}) => {
  const [lea, hugo] = await Promise.all([guest(), guest()]);
  const table = '<b>Chez {Mamie} %s##';
  const code = await createTable(lea, 'Léa', table);
  await expect(lea.title).toHaveText(table);
  await sees(lea, /400\sjours/);
  await expect(lea.control('Chrono', 'switch')).toHaveCount(0);
  await leave(lea);
  await hugo.open(`?salon=${code}`);
  await typeIn(hugo, 'Mon prénom', 'Hugo');
  await hugo.tap('Rejoindre', 'Retour');
  await rowSays(hugo, table, /^En attente des joueurs · .?Léa.? · .?Hugo.?$/);
  await expect(hugo.control('Reprendre la partie')).toHaveCount(0);
  await leave(hugo);

  await lea.open();
  await lea.tap(table, 'Lancer la partie');
  await drawAndDiscard(lea, 'Plus tard');
  await sees(lea, /^Au tour d.*Hugo/);
  await lea.tap('Retour');
  await rowSays(lea, table, /^Au tour d.*Hugo/);
  await leave(lea);

  await world.clock.runFor(2 * DAY_MS);
  await hugo.open();
  await rowSays(hugo, table, /^C’est à vous/);
  rooms.kill();
  await hugo.reload();
  await rowSays(hugo, table, /^C’est à vous.*Hors ligne.*27\sdécembre/);
  rooms.start();
  await hugo.page.evaluate(() => dispatchEvent(new Event('online')));
  await rowSays(hugo, table, /Hugo.?\s0$/);
  await hugo.tap(table);
  await drawAndDiscard(hugo, 'Mon lien privé', 'Copier le lien', 'Retour');
});

test('the turns since one’s last are played out, and can be skipped', async ({ guest, rooms }) => {
  const { callers, links } = await tableOf(rooms, NAMES);
  await playTurn(callers);
  const [first] = callers[0].state.view.discard.slice(-1);
  await playTurn(callers);
  await playTurn(callers);
  const { stock, discard } = callers[0].state.view;
  expect(discard.at(-1)).not.toBe(first);

  const lea = await phoneAt(guest, links[0]);
  await sees(lea, /^Pendant votre absence, .?Hugo/);
  await expect(lea.control(new RegExp(`^Pioche, ${stock + 2}\\s`))).toBeDisabled();
  await sees(lea, /^Pendant votre absence, .?Zoé/);
  await lea.usable(new RegExp(`^Pioche, ${stock}\\s`));
  await expect(lea.page).not.toHaveURL(/place/);

  await lea.reload();
  await lea.tap('Abréger');
  lea.page.clock.pause();
  await expect(lea.control('Piocher')).toBeVisible();
});

test('what comes while the page is hidden is played out once it is back', async ({ guest, rooms }) => {
  const { callers, links } = await tableOf(rooms, NAMES);
  const lea = await phoneAt(guest, links[0]);
  const setHidden = (value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  };
  await drawAndDiscard(lea);
  await lea.page.evaluate(setHidden, true);
  await callers[1].request({ type: 'word', text: 'Merci du cadeau' });
  await playTurn(callers);
  await playTurn(callers);
  await lea.page.evaluate(setHidden, false);
  await sees(lea, /^Pendant votre absence, .?Hugo/);
  await expect(lea.control('Répondre')).toHaveCount(0);
  await sees(lea, 'Merci du cadeau');
  await lea.tap('Compris', 'Piocher');
});

test('someone who comes back after the next deal sees the last round’s end first, and only once', async ({
  guest,
  rooms,
}) => {
  const { callers, links } = await tableOf(rooms, NAMES, { rami: 'match=rounds:3' });
  await playRound(callers);
  const { totals } = callers[0].state.view.sheet;
  await callers[2].request({ type: 'start' });
  await callers[0].until(({ room }) => room.deal === 2);
  await playTurn(callers);

  const lea = await phoneAt(guest, links[0]);
  await sees(lea, /^Pendant votre absence, .?Zoé/);
  await expect(new RamiPlayer(lea).recap).toBeVisible();
  await sees(lea, new RegExp(`Léa.*${totals[0]}\\spoints`));
  await lea.tap('Voir la table');
  await lea.tap('Voir le résultat', 'Rejoindre la partie');
  await sees(lea, /^Pendant votre absence, .?Hugo/);
  await expect(lea.title).toHaveText(/^Manche 2/);
  await lea.reload();
  await expect(lea.title).toHaveText(/^Manche 2/);
  await lea.tap('Retour');
  await rowSays(
    lea,
    'Chez Mamie',
    new RegExp(NAMES.map((name, seat) => `${name}.?\\s${totals[seat]}`).join('.*')),
  );
});

test('any player deals the next match, and the book shows the last', async ({ guest, rooms }) => {
  const { callers, links } = await tableOf(rooms, NAMES, { rami: 'match=rounds:1' });
  await playRound(callers);
  const { totals } = callers[0].state.view.sheet;
  const zoe = await phoneAt(guest, links[2]);
  await zoe.tap('La table', 'Carnet');
  await sees(zoe, /^1\spartie jouée/);
  await sees(
    zoe,
    new RegExp(
      `${NAMES[totals.indexOf(Math.min(...totals))]}.*1\\svictoire.*${Math.min(...totals)}\\spoints en tout`,
    ),
  );
  await expect(zoe.text(/1\s–\s0/)).toHaveCount(3);
  await zoe.tap('Parties');
  await sees(zoe, /^25\sdécembre/);
  await sees(zoe, new RegExp(`Hugo.?\\s: ${totals[1]}\\spoints`));
  await zoe.tap('Retour', 'Retour', 'Rejouer');
  await expect(new RamiPlayer(zoe).hand).toHaveCount(13);
});

test('a word stays text, a long one is kept to be shortened, and each is shown once', async ({
  guest,
  rooms,
}) => {
  const { links } = await tableOf(rooms, NAMES);
  const hugo = await phoneAt(guest, links[1]);
  await hugo.tap('Un mot');
  const field = hugo.control('Votre mot', 'textbox');
  await typeIn(hugo, 'Votre mot', 'é'.repeat(141));
  await sees(hugo, /^140\scaractères au plus\s: il y en a 141/);
  await expect(hugo.control('Envoyer')).toBeDisabled();
  const word = '<img src=x> {name} %n ##1';
  await typeIn(hugo, 'Votre mot', word);
  await hugo.tunnel.enter();
  await hugo.page.clock.runFor(100);
  await hugo.tap('Envoyer');
  await expect(field).toHaveValue(word);
  hugo.tunnel.leave();
  await hugo.page.clock.runFor(6000);
  await hugo.tap('Envoyer');
  await sees(hugo, word);
  await expect(field).toHaveValue('');
  await typeIn(hugo, 'Votre mot', 'W'.repeat(130));
  await hugo.tap('Envoyer');
  expect(
    (
      await hugo
        .text(/W{130}/)
        .first()
        .boundingBox()
    ).height,
  ).toBeGreaterThan(150);

  const lea = await phoneAt(guest, links[0]);
  await sees(lea, word);
  await lea.tap('Compris');
  await lea.reload();
  await lea.tap('Piocher');
  await expect(lea.control('Répondre')).toHaveCount(0);
});

test('a deal leaves a half-written word alone, and a turn is announced over it', async ({ guest, rooms }) => {
  const { callers, links } = await tableOf(rooms, NAMES, { rami: 'match=rounds:3' });
  await playRound(callers);
  const zoe = await phoneAt(guest, links[2]);
  await zoe.tap('La table', /^Mots/);
  await typeIn(zoe, 'Votre mot', 'Bien jou');
  await callers[0].request({ type: 'start' });
  await callers[1].until(({ room }) => room.deal === 2);
  await playTurn(callers);
  await expect(zoe.page.locator('#live')).toContainText('C’est à vous à la table de famille');
  await expect(zoe.control('Votre mot', 'textbox')).toHaveValue('Bien jou');
  await zoe.tap('Retour');
  await expect(zoe.title).toHaveText(/^Manche 2/);
  await zoe.tap('Piocher');
});

test('after three days the leader may have a computer play one turn', async ({ guest, rooms, world }) => {
  const { callers, links } = await tableOf(rooms, NAMES);
  await playTurn(callers);
  for (const caller of callers) await caller.hangUp();
  await world.clock.runFor(3 * DAY_MS);
  const lea = await phoneAt(guest, links[0]);
  await lea.tap('Relancer', 'Faire jouer un ordinateur');
  await sees(lea, /^Au tour d.*Zoé/);
  const hugo = await phoneAt(guest, links[1]);
  await sees(hugo, /^Un ordinateur a pris le relais pendant 1\stour/);
});

test('the day’s deal is the same for all, outlives a reload, and hides the results until it is played', async ({
  guest,
  rooms,
}) => {
  const { callers, links } = await tableOf(rooms, NAMES, { rami: 'cards=14' });
  await callers[0].request({ type: 'rules', rules: { rami: 'cards=14', advice: true } });
  const [lea, hugo] = [await phoneAt(guest, links[0]), await phoneAt(guest, links[1])];
  const [first, second] = [new RamiPlayer(lea), new RamiPlayer(hugo)];
  await lea.tap(TABLE_PAGE, 'Donne du jour', 'Jouer la donne du jour');
  await expect(first.hand).toHaveCount(14);
  const dealt = await first.hand.allTextContents();
  await lea.tap('Piocher');
  await lea.reload();
  await lea.tap(TABLE_PAGE, 'Donne du jour', 'Finir la donne');
  await expect(first.hand).toHaveCount(15);
  first.recap = lea.control('Donne du jour', 'heading');
  await first.playRound();
  await sees(lea, /^1\. .*Léa.*(Gagnée|Perdue)/);
  await expect(lea.control(/la donne/)).toHaveCount(0);

  await hugo.tap(TABLE_PAGE, 'Donne du jour');
  await sees(hugo, /Léa.*résultat caché/);
  await hugo.tap('Jouer la donne du jour');
  await expect(second.hand).toHaveText(dealt);

  // The deal that is played alone is another one, and is still to be played.
  await lea.open('?jeu=rami');
  await rowSays(lea, 'Donne du jour', /^Contre/);
});

test('someone whose browser forgot the table knocks, and the leader gives their seat back', async ({
  guest,
  rooms,
}) => {
  const { code, callers, links } = await tableOf(rooms, NAMES);
  const lost = await phoneAt(guest, links[1]);
  await expect(new RamiPlayer(lost).hand).toHaveCount(13);
  const hand = await new RamiPlayer(lost).hand.allTextContents();
  const hugo = await phoneAt(guest, `?salon=${code}`);
  await typeIn(hugo, 'Mon prénom', 'hugo');
  await hugo.tap('Demander à entrer');
  await sees(hugo, /^Votre demande est partie/);
  await hugo.open();
  await expect(hugo.control('Reprendre la partie')).toHaveCount(0);
  await hugo.open(`?salon=${code}`);
  await sees(hugo, /^Votre demande est partie/);

  const lea = await phoneAt(guest, links[0]);
  await lea.tap(TABLE_PAGE, /hugo.? demande à entrer/, /^C’est .?Hugo/, 'Rendre la place');
  await sees(hugo, /Léa.? a confié la place d.*Hugo/);
  await hugo.tap('Compris');
  await expect(new RamiPlayer(hugo).hand).toHaveText(hand);
  await sees(lost, /^Ce lien ou cet appareil n’ouvre plus/);
  await lost.tap('Retour');
  await expect(lost.control('Chez Mamie')).toHaveCount(0);
  await lost.open(links[1]);
  await sees(lost, /^Ce lien ou cet appareil n’ouvre plus/);
  const { book } = JSON.parse(callers[2].heard.findLast((frame) => frame.includes('"book"')));
  expect(book.words).toMatchObject([{ kind: 'recovery', name: 'Léa', text: 'Hugo' }]);
});

test('the leader’s new link, pasted with a message around it, opens that seat once', async ({
  guest,
  rooms,
}) => {
  const { links } = await tableOf(rooms, NAMES);
  const lea = await phoneAt(guest, links[0]);
  await lea.page.evaluate(() => (navigator.clipboard.writeText = (text) => (window.copied = text)));
  await lea.tap(
    TABLE_PAGE,
    'Rendre une place',
    /^Nouveau lien pour .?Zoé/,
    'Créer le lien',
    'Copier le lien',
  );
  const link = await lea.page.evaluate(() => window.copied);
  const zoe = await phoneAt(guest, '');
  await zoe.tap('Rejoindre un salon');
  await typeIn(zoe, 'Code du salon', `Ce lien te rend ta place. ${link} Bises`);
  await zoe.tap('Continuer', 'Compris');
  await expect(new RamiPlayer(zoe).hand).toHaveCount(13);
  await sees(lea, /Zoé.? a retrouvé sa place/);
});

test('a sixth device is told why it is refused', async ({ guest, rooms }) => {
  const { links, knock } = await tableOf(rooms, NAMES);
  for (let device = 2; device <= 5; device += 1) await knock('', { key: links[0].slice(-32) });
  await sees(await phoneAt(guest, links[0]), /^Cette place a déjà 5\sappareils/);
});

test('an erased table leaves « Mes tables » only when its player says so', async ({ guest, rooms }) => {
  const { links } = await tableOf(rooms, NAMES);
  const [lea, hugo, zoe] = await Promise.all(links.map((link) => phoneAt(guest, link)));
  await zoe.tap(TABLE_PAGE, 'Quitter la table', 'Quitter la table');
  await zoe.usable('Réglages');
  await expect(zoe.control('Chez Mamie')).toHaveCount(0);
  await hugo.usable(TABLE_PAGE);
  await leave(hugo);
  await lea.tap(TABLE_PAGE, 'Effacer la table', 'Effacer la table');
  await lea.usable('Réglages');
  await expect(lea.control('Chez Mamie')).toHaveCount(0);
  await hugo.open();
  await rowSays(hugo, 'Chez Mamie', /^Cette table ne s’ouvre plus/);
  await hugo.tap('Chez Mamie', /^Retirer de/);
  await expect(hugo.control('Chez Mamie')).toHaveCount(0);
});

test('fifty other rooms do not make a phone forget its table', async ({ guest, rooms }) => {
  const { links } = await tableOf(rooms, NAMES);
  const lea = await phoneAt(guest, links[0]);
  await lea.usable('Piocher');
  await lea.page.evaluate(() => {
    const memory = JSON.parse(localStorage.getItem('cartes-sur-table-rooms'));
    for (let room = 0; room < 50; room += 1)
      memory.rooms.unshift({ code: `ROOM${room}`, token: 'a'.repeat(32), seconds: 0 });
    localStorage.setItem('cartes-sur-table-rooms', JSON.stringify(memory));
  });
  await joinRoom(lea, await rooms.create('sec'), 'Léa');
  await lea.open();
  await lea.tap('Chez Mamie', 'Piocher');
});

test('an iPhone’s browser is told after a first turn that only the installed game can notify', async ({
  guest,
  rooms,
}) => {
  const { links } = await tableOf(rooms, NAMES);
  const lea = await guest();
  await lea.page.addInitScript(() => (navigator.userAgent = 'iPhone'));
  await lea.open(links[0]);
  await lea.tap('Piocher');
  await discardFirst(new RamiPlayer(lea));
  await sees(lea, /seul le jeu installé/);
  await lea.tap('Mon lien privé');
  await lea.usable('Copier le lien');
});

test('a phone that is asked to update in mid-match keeps its table and its seat', async ({
  guest,
  rooms,
}) => {
  const { links } = await tableOf(rooms, NAMES);
  const lea = await phoneAt(guest, links[0]);
  await lea.tap('Piocher');
  await expect(new RamiPlayer(lea).hand).toHaveCount(14);
  const accept = rooms.accept;
  // A server whose protocol has moved on.
  rooms.accept = (...connection) => {
    const peer = accept.apply(rooms, connection);
    return { ...peer, receive: (frame) => peer.receive(frame.replace('"protocol":1', '"protocol":0')) };
  };
  rooms.kill();
  rooms.start();
  await sees(lea, /dernière version du jeu/);
  await lea.tap('Retour');
  await rowSays(lea, 'Chez Mamie', /^C’est à vous/);
  await lea.tap('Chez Mamie');
  await lea.usable('Mettre à jour');
  rooms.accept = accept;
  await lea.press('Mettre à jour');
  await lea.tap('Chez Mamie');
  await expect(new RamiPlayer(lea).hand).toHaveCount(14);
});

test('in English, the table’s screens fit a small phone', async ({ guest, rooms }) => {
  const { callers, links, knock } = await tableOf(rooms, NAMES, { rami: 'match=rounds:1' });
  await playRound(callers);
  await callers[0].request({ type: 'start' });
  await knock('Hugo');
  const lea = await phoneAt(guest, links[0].replace('?', '?lang=en&'));
  const steps = [
    'Join the game',
    /^The table/,
    /is asking/,
    'Back',
    'Score book',
    'Games',
    'Back',
    'Messages',
    'Back',
  ];
  steps.push(
    'Daily deal',
    'Back',
    'My private link',
    'Change the link',
    'Cancel',
    'Back',
    'Give a seat back',
  );
  steps.push(/^New link/, 'Create the link', 'Back', 'Back', 'Back', 'Back');
  for (const step of steps) {
    await lea.tap(step);
    expect(await layoutFaults(lea, [320, 568]), `after ${step}`).toEqual([]);
  }
  await rowSays(lea, 'Chez Mamie', /^Hugo’s turn · 1\srequest/);
});
