// Whole games with no touch at all.
import { listen } from '../players/listener.js';
import { fixLuck, hasten, SHORT_ROUND } from './pace.js';
import { expect, Phone, test } from './phone.js';
import { RamiPlayer } from '../players/rami-player.js';
import { FULL_TABLE, resumeRami } from '../players/rami-positions.js';
import { SecPlayer } from '../players/sec-player.js';

test.use({ hasTouch: false, isMobile: false, viewport: { width: 640, height: 480 } });

/** Runs in the page: where `target` is from the focus, and whether the focus can be seen. */
function findFocus(target) {
  const focused = document.activeElement;
  const { outlineStyle, outlineWidth } = getComputedStyle(focused);
  const { top, bottom } = focused.getBoundingClientRect();
  const isRinged = outlineStyle !== 'none' && parseFloat(outlineWidth) >= 2;
  const isAhead = focused.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING;
  const isInRow = [focused, target].every((one) => one.matches('.in-row'));
  const isAlong = isInRow && focused.parentElement === target.parentElement;
  return {
    key: focused === target ? 'Enter' : isAlong ? 'ArrowRight' : isAhead ? 'Tab' : 'Shift+Tab',
    isHidden: focused.matches('button, input, .list') && !(isRinged && bottom > 0 && top < innerHeight),
    isLost: focused === document.body && 'hasBeenFocused' in window,
  };
}

class Keyboard extends Phone {
  async press(target) {
    const control = await this.usable(target);
    for (let key; key !== 'Enter';) {
      const focus = await control.evaluate(findFocus);
      expect(focus).toMatchObject({ isHidden: false, isLost: false });
      await this.page.keyboard.press((key = focus.key));
    }
    await this.page.evaluate(() => (window.hasBeenFocused = true));
  }
}

class ScreenReader extends Phone {
  async press(target) {
    const control = await this.usable(target);
    await control.evaluate((element) => element.click());
  }
}

for (const [means, User] of Object.entries({ keyboard: Keyboard, 'screen reader': ScreenReader })) {
  const start = async ({ page, url }) => {
    await fixLuck(page, SHORT_ROUND);
    await hasten(page);
    const user = new User(page, url);
    const heard = await listen(page);
    await user.open();
    return { user, heard };
  };

  test(`a whole game of Mise à Sec by ${means}, with every result announced`, async ({ phone }) => {
    const { user, heard } = await start(phone);
    await user.tap(/^Mise à Sec/, 'Mode rapide');
    const screens = await new SecPlayer(user).playToRecap();
    const questions = screens.filter((screen) => screen.includes('À toi, ')).length;
    const results = (await heard()).filter((line) => /^.+ de .+\. (Bien vu|Raté|Égalité)/.test(line));
    expect(questions).toBeGreaterThanOrEqual(5);
    expect(results.length).toBeGreaterThanOrEqual(questions);
    expect((await heard()).filter((line) => line.startsWith('À toi, Joueur '))).toHaveLength(questions);
    expect((await heard()).filter((line) => /Passe le téléphone à/.test(line))).toHaveLength(questions - 1);
    await expect(phone.page.locator('#live p')).toContainText(['Fin de partie', /à sec$/]);
  });

  test(`a whole round of Rami by ${means}, with every turn announced`, async ({ phone }) => {
    const { user, heard } = await start(phone);
    await user.tap(/^Rami/, 'Lancer la partie');
    const turns = await new RamiPlayer(user).playRound();
    const lines = await heard();
    expect(lines.filter((line) => line.startsWith('Vous recevez'))).toHaveLength(turns);
    expect(lines.filter((line) => /^Pipo .* À vous/.test(line))).toHaveLength(turns - 1);
    await expect(phone.page.locator('#live p')).toContainText(['Fin de manche', / gagne$/]);
  });
}

test('each screen or sheet is announced, takes the focus, and gives it back to what opened it', async ({
  phone,
  page,
}) => {
  const user = new Keyboard(page, phone.url);
  const heard = await listen(page);
  const plain = (words) => words.replace(/\s/g, ' ');
  async function visit(opener, inside = async () => {}) {
    for (const step of [() => user.tap(opener), inside, () => page.keyboard.press('Escape')]) {
      const count = (await heard()).length;
      await step();
      await user.settled();
      await expect(page.locator('#semantics :focus')).toHaveCount(1);
      // A title that has the focus is read out without an announcement.
      if (step === inside || (await page.locator('#semantics h1:focus').count()) > 0) continue;
      const title = plain(await user.title.textContent());
      await expect.poll(async () => (await heard()).slice(count).join('\n')).toContain(title);
    }
    await expect(user.control(opener)).toBeFocused();
  }
  await user.open();
  await visit('Réglages');
  await visit('Comment jouer');
  await visit(/^Mise à Sec/, () => visit('Options', () => visit('Gages')));
  await visit(/^Rami/, async () => {
    for (const opener of ['Donne du jour', 'Palmarès', 'Énigme 1', 'Apprendre', 'Aide']) await visit(opener);
    await visit('Joueurs et règles', async () => {
      for (const opener of ['Règles maison', /^Place 2/]) await visit(opener);
    });
  });
  await user.tap(/^Mise à Sec/, 'Mode rapide', 'C’est moi');
  await visit('Pause');
  await user.tap('Pause', 'Quelqu’un arrive');
  await expect(user.control('Son prénom', 'textbox')).toBeFocused();
});

test('the Rami hand and table take one Tab each, with arrows and shortcuts', async ({ phone, page }) => {
  const user = new ScreenReader(page, phone.url);
  const rami = new RamiPlayer(user);
  await resumeRami(user, FULL_TABLE);
  await user.usable(rami.hand.first());
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await expect(rami.melds.and(page.locator('[tabindex="0"]'))).toHaveCount(1);
  await press('m', 'ArrowRight');
  await expect(rami.card('5S')).toBeFocused();
  await press('Tab', 'Shift+Tab');
  await expect(rami.card('5S')).toBeFocused();
  await press('Tab');
  await expect(rami.hand.and(page.locator(':focus'))).toHaveCount(0);
  await press('m', 'End', 'ArrowLeft', 'Enter');
  await expect(rami.picked).toHaveText('roi de trèfle');
  await press('c');
  await expect(rami.advice).toBeVisible();
});
