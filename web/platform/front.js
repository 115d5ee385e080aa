// The page's own home screen and invitation, which take a tap while the game is still on its way.
import { amendEntry } from './entry-state.js';
import { createRoomMemory } from './room-memory.js';
import { roomServer } from './room-server.js';
import { mirrorsAGame } from './storage-mirror.js';

/** The values of platform::Door in loading.h. */
const Door = { untouched: 0, inUse: 1, join: 2, watch: 3 };

const part = (/** @type {string} */ selector) =>
  /** @type {HTMLInputElement} */ (document.querySelector(selector));
const all = (/** @type {string} */ selector) =>
  /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

/** @param {Record<string, string>} words @param {() => void} wake */
export function createFront(words, wake) {
  const memory = createRoomMemory();
  /** @type {string} */
  let wish = history.state?.wish ?? '';
  if (wish) amendEntry({ wish: '' });
  let pressed = '';
  let door = Door.untouched;
  let isClosed = false;
  let wasTouched = false;
  let wasSwitched = false;

  function stopWaiting() {
    for (const button of all('.early [aria-busy]')) button.removeAttribute('aria-busy');
    for (const status of all('.early [role=status]')) status.textContent = '';
  }

  /** @param {Element} button */
  function acknowledge(button) {
    wasTouched = true;
    stopWaiting();
    button.setAttribute('aria-busy', 'true');
    for (const status of all('.early [role=status]')) status.textContent = words.waiting;
  }

  /** @param {HTMLElement} screen */
  function show(screen) {
    for (const element of all('[data-words]')) element.textContent = words[element.dataset.words ?? ''];
    screen.hidden = false;
    part('#loading').hidden = part('#stage').inert = true;
  }

  function showHome() {
    part('#front').classList.toggle('has-past', mirrorsAGame() || memory.latest() !== '');
    for (const button of all('[data-wish]')) {
      // The game may take over between a press and its release.
      button.onpointerdown = () => (pressed = button.dataset.wish ?? '');
      button.onpointerleave = button.onpointercancel = () => (pressed = '');
      button.onclick = () => {
        wish = button.dataset.wish ?? '';
        pressed = '';
        acknowledge(button);
        // The screen that was asked for has its history entry at once, so that Back stays on the site.
        if (parent === window && !history.state?.depth) history.pushState({ depth: 1 }, '');
      };
    }
    addEventListener('popstate', () => {
      wish = '';
      stopWaiting();
    });
    show(part('#front'));
  }

  /** @param {number} choice @param {string} button */
  function answerDoor(choice, button) {
    door = choice;
    acknowledge(part(button));
    wake();
  }

  /** Anything but a room with a free seat is left to the game. @param {string} code */
  async function showDoor(code) {
    const room = await (await fetch(new URL(`rooms/${code}`, roomServer()), { cache: 'no-store' })).json();
    if (isClosed || room.type !== 'invitation' || room.full) return;
    part('#door').classList.add(room.game);
    part('#door h1').textContent = words.room.replace('{}', code);
    part('#door h2').textContent = words[room.game];
    part('#invited').textContent = room.leader
      ? words.invitedBy.replace('{}', () => `\u2068${room.leader}\u2069`)
      : words.invited;
    for (const element of all('[data-if]')) element.hidden = !room[element.dataset.if ?? ''];
    const underWay = part('#under-way');
    underWay.hidden = !room.under_way && !room.awaits_round;
    underWay.textContent = words[`${room.game}_underWay`];
    part('#guest').value = memory.name();
    // core/save/owner_text.cpp writes that text.
    part('#care input').checked = memory.owner().startsWith('{"abstains":true');
    part('#care input').onchange = () => (wasSwitched = true);
    for (const type of ['pointerdown', 'keydown', 'input'])
      part('#door').addEventListener(type, () => (door ||= Door.inUse));
    part('#door form').onsubmit = (event) => {
      event.preventDefault();
      answerDoor(Door.join, '#door [type=submit]');
    };
    part('#door [type=button]').onclick = () => answerDoor(Door.watch, '#door [type=button]');
    show(part('#door'));
  }

  function closeDoor() {
    if (isClosed) return;
    isClosed = true;
    part('#door').remove();
    part('#stage').inert = false;
    door = Door.untouched;
  }

  const asked = new URLSearchParams(location.search);
  const code = asked.get('salon');
  if (!code && !asked.has('jeu') && !asked.has('tutoriel') && !history.state?.place) showHome();
  else if (code && /^[0-9A-Z]{6}$/.test(code) && !memory.knows(code)) showDoor(code).catch(() => {});

  return {
    /** @param {number} share Of the download, from 0 to 1. */
    showProgress(share) {
      // In steps, and on that button alone: each change repaints whatever inherits it.
      const arrived = `${5 * Math.round(20 * share)}%`;
      for (const button of all('.early [aria-busy]')) button.style.setProperty('--arrived', arrived);
    },
    closeHome: () => void (part('#front').hidden = true),
    closeDoor,
    takeWish: () => pressed || wish,
    door: () => door,
    wasTouched: () => wasTouched,
    wasSwitched: () => wasSwitched,
    name: () => part('#guest').value.normalize(),
    abstains: () => part('#care input').checked,
  };
}
