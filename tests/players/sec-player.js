// Plays Mise à Sec through a phone's screen.
import { nextCard } from './saves.js';

const RANKS = ['as', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'valet', 'dame', 'roi'];
const SUITS = { S: 'pique', H: 'cœur', D: 'carreau', C: 'trèfle' };
const FIRST_CHOICES = /^(Rouge|Plus grand|Entre|Pique|As)(,.*)?$/;
const ONWARD =
  /^(C’est moi|Manche suivante|Voir le classement|Voir le gage|Retourner la carte|Gage suivant|J’en reste là|Carte suivante)$/;

export const ROUNDS = [
  'Rouge ou Noir',
  'Plus grand ou Plus petit',
  'Entre ou à l’extérieur',
  'Quelle famille',
  'Quelle valeur',
];

/** « 7 de cœur » for "7H". */
export const cardName = (card) => `${RANKS['A23456789TJQK'.indexOf(card[0])]} de ${SUITS[card[1]]}`;

export class SecPlayer {
  constructor(phone) {
    this.phone = phone;
  }

  /** All that the screen says, a line for each element, with plain spaces. */
  async screen() {
    const lines = await this.phone.frame
      .locator('#semantics [data-id]:not(.list)')
      .evaluateAll((elements) => elements.map((element) => element.ariaLabel ?? element.textContent));
    return lines.map((line) => line.replace(/\s/g, ' ').replace(/[\u2068\u2069]/g, '')).join('\n');
  }

  async sees(...texts) {
    for (const text of texts) await this.phone.expect.poll(() => this.screen()).toMatch(text);
  }

  /** The recap's rows. */
  async ranking() {
    return (await this.screen()).split('\n').filter((line) => /^\d+\. /.test(line));
  }

  field(seat) {
    return this.phone.control(`Nom du joueur ${seat + 1}`, 'textbox');
  }

  async type(seat, name) {
    await this.phone.tap(this.field(seat));
    await this.phone.expect(this.field(seat)).toBeFocused();
    await this.phone.retype(this.field(seat), name);
    await this.field(seat).blur();
  }

  /** From the home screen to a set-up with these players. */
  async seat(...names) {
    await this.phone.tap(/^Mise à Sec/);
    const fields = this.phone.frame.getByRole('textbox');
    await this.phone.expect(fields.first()).toBeVisible();
    for (let count = await fields.count(); count !== names.length; count = await fields.count()) {
      await this.phone.tap(
        count < names.length ? 'Ajouter un joueur' : this.phone.control(/^Retirer /).last(),
      );
    }
    for (const [seat, name] of names.entries()) if (name) await this.type(seat, name);
  }

  /** From the set-up: flips switches, keeps only some rounds, and presses buttons, in the options. */
  async choose({ flip = [], rounds = ROUNDS, press = [] }) {
    await this.phone.tap('Options');
    for (const name of [...flip, ...ROUNDS.filter((round) => !rounds.includes(round))])
      await this.phone.flip(name);
    await this.phone.tap(...press, 'Retour');
  }

  /** Takes the next step that a player could: the first choice, no double, the first candidate. */
  async step() {
    const usual = this.phone.control(FIRST_CHOICES).or(this.phone.control(ONWARD));
    const primary = this.phone.frame.locator('#semantics .primary');
    await this.phone.expect(primary.first()).toBeEnabled();
    await this.phone.tap(((await usual.count()) > 0 ? usual : primary).first());
  }

  /** Steps until the screen says something, and returns every screen on the way. */
  async playUntil(text) {
    const screens = [];
    for (;;) {
      await this.phone.expect(this.phone.frame.locator('#semantics .primary').first()).toBeEnabled();
      screens.push(await this.screen());
      if (text.test(screens.at(-1))) return screens;
      await this.step();
    }
  }

  playToRecap() {
    return this.playUntil(/^Fin de partie$/m);
  }

  /** The next card, read from the save so that a test can be right or wrong on purpose. */
  peek() {
    return nextCard(this.phone);
  }

  /** Claims the pyramid's card. `claimant` is left out on a phone that has one player. */
  async claim(claimant, target) {
    const person = (name) => new RegExp(`^${name}(,|$)`);
    await this.phone.tap(/^J’ai une? /, ...(claimant ? [person(claimant)] : []), person(target));
  }

  /** Answers « Rouge ou Noir », or the double, and returns the card's name. */
  async callColour(rightly) {
    await this.phone.reach(/^Rouge/);
    const card = await this.peek();
    await this.phone.tap('HD'.includes(card[1]) === rightly ? /^Rouge/ : /^Noir/);
    return cardName(card);
  }

  /** Answers « Quelle famille » or « Quelle valeur » wrongly. */
  async miss() {
    await this.phone.reach(FIRST_CHOICES);
    const [rank, suit] = await this.peek();
    const isRank = (await this.phone.control(/^Roi/).count()) > 0;
    await this.phone.tap(isRank ? (rank === 'A' ? /^Roi/ : /^As/) : suit === 'S' ? /^Cœur/ : /^Pique/);
  }
}
