// Plays Rami from what the semantics layer shows, by following Marlène's advice.
import { cardName } from './sec-player.js';

export const ADVICE = /^(Prenez|Piochez|Posez|Ajoutez|Jetez|Annulez|Reprenez|Passez)\b.*(\s:|, qui|, plutôt)/;

/** '7H JK' gives « 7 de cœur » and « joker ». */
export const cardNames = (cards) =>
  cards.split(' ').map((card) => (card === 'JK' ? 'joker' : cardName(card)));

export class RamiPlayer {
  constructor(phone) {
    this.phone = phone;
    const layer = phone.frame.locator('#semantics');
    this.hand = layer.locator('button.draggable[aria-pressed]');
    this.picked = layer.locator('button.draggable[aria-pressed=true]');
    this.table = phone.control('Table', 'group');
    this.melds = this.table.getByRole('button', { name: /^(Suite|Brelan|Carré)/ });
    this.litMelds = this.table.locator('[aria-description]');
    this.stock = phone.control(/^Pioche, /);
    this.discardPile = phone.control(/^Défausse, /);
    this.mainButton = layer.locator('button[aria-keyshortcuts=P]');
    this.curtain = phone.control('Voir mes cartes');
    this.advice = layer.locator('p').filter({ hasText: ADVICE });
    this.recap = phone.control(/^(Fin de manche|Fin de partie|Donne du [^·]+)$/, 'heading');
  }

  /** That card in the hand: the first one, if the hand holds it twice. */
  card(card) {
    return this.hand.and(this.phone.control(cardNames(card)[0])).first();
  }

  pick(cards) {
    return this.phone.tap(...cards.split(' ').map((card) => this.card(card)));
  }

  /** A tap on a card that lies in a meld picks the meld, and a second tap keeps the card alone. */
  async pickAlone(card) {
    await this.phone.tap(card);
    if ((await this.picked.count()) > 1) await this.phone.tap(card);
  }

  expectHand(cards) {
    return this.phone.expect(this.hand).toHaveText(cardNames(cards));
  }

  /** Waits for the computer players and lifts the curtain. False once the round is over. */
  async awaitTurn() {
    const myTurn = this.phone.control('Conseil').and(this.phone.frame.locator(':not([aria-disabled])'));
    await myTurn.or(this.curtain).or(this.recap).waitFor();
    if (await this.recap.isVisible()) return false;
    if (await this.curtain.isVisible()) await this.phone.tap(this.curtain);
    return true;
  }

  /** Plays one move. True if it ended the turn. */
  async followAdvice() {
    const { phone } = this;
    await phone.tap('Conseil');
    const advice = await this.advice.textContent();
    await phone.tap(this.mainButton);
    // In a room, the answer takes a moment.
    await this.phone.expect(phone.control('Envoi…')).toHaveCount(0);
    return /^(Jetez|Passez)/.test(advice);
  }

  async playTurn() {
    while (!(await this.followAdvice()));
  }

  /** Plays up to the recap. Returns how many turns people played. */
  async playRound() {
    let turns = 0;
    for (; await this.awaitTurn(); turns += 1) await this.playTurn();
    return turns;
  }
}
