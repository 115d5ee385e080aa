// The preload page: a home screen and a room's invitation in HTML, which take a tap while the wasm downloads.
import { amendEntry } from './entry-state.js';
import { EarlyInvite } from './enums.js';
import { createRoomMemory } from './room-memory.js';
import { roomServer } from './room-server.js';
import { mirrorsAGame } from './storage-mirror.js';

const part = (/** @type {string} */ selector) =>
  /** @type {HTMLInputElement} */ (document.querySelector(selector));
const all = (/** @type {string} */ selector) =>
  /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

/**
 * @param {Record<string, string>} words
 * @param {() => void} wake
 * @param {(game: string) => void} expectGame Told as early as the page knows which game will be needed.
 */
export function createPreloadPage(words, wake, expectGame) {
  const memory = createRoomMemory();
  /** @type {string} */
  let pendingTap = history.state?.pendingTap ?? '';
  if (pendingTap) amendEntry({ pendingTap: '' });
  let pressed = '';
  let inviteState = EarlyInvite.untouched;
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
    part('#early-home').classList.toggle('has-past', mirrorsAGame() || memory.latest() !== '');
    for (const button of all('[data-opens]')) {
      // The game may take over between a press and its release.
      button.onpointerdown = () => (pressed = button.dataset.opens ?? '');
      button.onpointerleave = button.onpointercancel = () => (pressed = '');
      button.onclick = () => {
        pendingTap = button.dataset.opens ?? '';
        pressed = '';
        acknowledge(button);
        expectGame(pendingTap);
        wake();
        // The screen that was asked for has its history entry at once, so that Back stays on the site.
        if (parent === window && !history.state?.depth) history.pushState({ depth: 1 }, '');
      };
    }
    addEventListener('popstate', () => {
      pendingTap = '';
      stopWaiting();
      wake();
    });
    show(part('#early-home'));
  }

  /** @param {number} choice @param {string} button */
  function answerInvite(choice, button) {
    inviteState = choice;
    acknowledge(part(button));
    wake();
  }

  /** Anything but a live room with a free seat is left to the game. @param {string} code */
  async function showInvite(code) {
    const room = await (await fetch(new URL(`rooms/${code}`, roomServer()), { cache: 'no-store' })).json();
    if (isClosed || room.type !== 'invitation' || room.full || room.pace === 'days') return;
    expectGame(room.game);
    part('#early-invite').classList.add(room.game);
    part('#early-invite h1').textContent = words.room.replace('{}', code);
    part('#early-invite h2').textContent = words[room.game];
    part('#invited').textContent = room.leader
      ? words.invitedBy.replace('{}', () => `\u2068${room.leader}\u2069`)
      : words.invited;
    for (const element of all('[data-if]')) element.hidden = !room[element.dataset.if ?? ''];
    const underWay = part('#under-way');
    underWay.hidden = !room.under_way && !room.awaits_round;
    underWay.textContent = words[`${room.game}_underWay`];
    part('#guest').value = memory.name();
    // The C++ writes that JSON, with `abstains` first.
    part('#care input').checked = memory.owner().startsWith('{"abstains":true');
    part('#care input').onchange = () => (wasSwitched = true);
    for (const type of ['pointerdown', 'keydown', 'input'])
      part('#early-invite').addEventListener(type, () => (inviteState ||= EarlyInvite.inUse));
    part('#early-invite form').onsubmit = (event) => {
      event.preventDefault();
      answerInvite(EarlyInvite.join, '#early-invite [type=submit]');
    };
    part('#early-invite [type=button]').onclick = () =>
      answerInvite(EarlyInvite.watch, '#early-invite [type=button]');
    show(part('#early-invite'));
  }

  function closeInvite() {
    if (isClosed) return;
    isClosed = true;
    part('#early-invite').remove();
    part('#stage').inert = false;
    inviteState = EarlyInvite.untouched;
  }

  const asked = new URLSearchParams(location.search);
  const code = asked.get('salon');
  expectGame(asked.get('tutoriel') ?? asked.get('jeu') ?? '');
  // With « Mes tables », the game's home screen has another layout.
  const isPlain =
    !asked.has('jeu') && !asked.has('tutoriel') && !history.state?.place && memory.tables().length === 0;
  if (!code && isPlain) showHome();
  else if (code && /^[0-9A-Z]{6}$/.test(code) && !memory.knows(code)) showInvite(code).catch(() => {});

  return {
    /** @param {number} share Of the download, from 0 to 1. */
    showProgress(share) {
      // In steps, and on that button alone: each change repaints whatever inherits it.
      const arrived = `${5 * Math.round(20 * share)}%`;
      for (const button of all('.early [aria-busy]')) button.style.setProperty('--arrived', arrived);
    },
    closeHome: () => void (part('#early-home').hidden = true),
    closeInvite,
    takePendingTap: () => pressed || pendingTap,
    inviteState: () => inviteState,
    wasTouched: () => wasTouched,
    wasSwitched: () => wasSwitched,
    name: () => part('#guest').value.normalize(),
    abstains: () => part('#care input').checked,
  };
}
