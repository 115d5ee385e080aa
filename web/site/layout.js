// What the landing pages share: the head, the hero, the tutorial's frame and the closing section.
import { CARD_ART } from './card-art.js';
import { deck } from './cards.js';

/** @typedef {{ heading: string, text: string }} Passage */

/**
 * What a game's site/page.js gives.
 * @typedef {object} Content
 * @property {string} path From the site's root, with its final slash.
 * @property {string} name
 * @property {string} title
 * @property {string} description
 * @property {string} colour
 * @property {string} fan The cards fanned at the top.
 * @property {string} speaker The emoji in the bubble under them.
 * @property {{ heading: string, lead: string, bubble: string, facts: string[] }} hero
 * @property {Passage} tutorial
 * @property {string[]} sections
 * @property {Passage} closing
 */

/** @typedef {Content & { game: string, words: import('../text/languages.js').Words }} Page */

/**
 * Paths start from the site's root.
 * @typedef {{ style: string, script: string, fonts: string[], siteUrl?: string }} Resources
 */

const POLICY = [
  "default-src 'none'",
  ...['script', 'style', 'font', 'img', 'manifest', 'frame', 'worker'].map((kind) => `${kind}-src 'self'`),
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** @param {{ kicker: string, heading: string, lead?: string }} header @param {string[]} content */
export function section({ kicker, heading, lead = '' }, ...content) {
  return `<section><header><p class="kicker">${kicker}</p><h2>${heading}</h2>${lead && `<p>${lead}</p>`}</header>
    ${content.join('')}</section>`;
}

/** @param {[picture: string, words: Passage][]} items */
export function steps(items) {
  const rows = items.map(
    ([picture, { heading, text }]) => `<li>${picture}<h3>${heading}</h3><p>${text}</p></li>`,
  );
  return `<ol class="steps">${rows.join('')}</ol>`;
}

/** @param {Passage} words @param {string[]} pictures */
export function rule({ heading, text }, ...pictures) {
  return `<div class="rule"><div><h3>${heading}</h3><p>${text}</p></div>
    <div class="pictures">${pictures.join('')}</div></div>`;
}

/** @param {{ question: string, answer: string }[]} items */
export function questions(items) {
  const rows = items.map(
    ({ question, answer }) => `<details><summary>${question}</summary><p>${answer}</p></details>`,
  );
  return `<div class="questions">${rows.join('')}</div>`;
}

/**
 * Link-preview metadata. Most messengers want an absolute picture, which needs the site's address.
 * @param {{ title: string, description: string, path: string, picture: string, words: Page['words'] }} page
 * @param {string} [siteUrl]
 */
export function linkPreview({ title, description, path, picture, words }, siteUrl) {
  const properties = {
    type: 'website',
    locale: words.layout.preview.locale,
    site_name: words.APP_NAME,
    title,
    description,
    ...(siteUrl && { url: siteUrl + path }),
    image: `${siteUrl ?? wayUp(path)}previews/${picture}${words.FILE_SUFFIX}.jpg`,
    'image:width': 1200,
    'image:height': 630,
    'image:alt': words.layout.preview.pictureAlt,
  };
  const tags = Object.entries(properties).map(
    ([key, value]) => `<meta property="og:${key}" content="${value}">`,
  );
  return words.typeset(`${tags.join('')}<meta name="twitter:card" content="summary_large_image">`);
}

/** @param {string} path */
const wayUp = (path) => path.replace(/[^/]+/g, '..');

/** A translated page keeps its visitor in its language. @param {Page['words']} words */
const languageMark = (words) => (words.LANGUAGE === 'fr' ? '' : `&amp;lang=${words.LANGUAGE}`);

/** @param {Page} page @param {Resources} resources */
function head(page, { style, script, fonts, siteUrl }) {
  const { words } = page;
  const up = wayUp(page.path);
  return `<meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="${POLICY}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${words.layout.windowTitle({ page: page.title })}</title><meta name="description" content="${page.description}">
    <meta name="theme-color" content="${page.colour}">${linkPreview({ ...page, picture: page.game }, siteUrl)}
    <link rel="icon" href="${up}icons/icon.svg"><link rel="apple-touch-icon" href="${up}icons/apple-touch-icon.png">
    <link rel="manifest" href="${up}manifest${words.FILE_SUFFIX}.webmanifest">
    ${fonts.map((font) => `<link rel="preload" href="${up}${font}" as="font" crossorigin>`).join('')}
    <link rel="stylesheet" href="${up}${style}"><script type="module" src="${up}${script}"></script>`;
}

/** @param {Page} page @param {string} play The address of a real game. */
function hero({ words, game, path, fan, speaker, hero: { heading, lead, bubble, facts }, tutorial }, play) {
  return `<section class="hero"><div><h1>${heading}</h1><p class="lead">${lead}</p>
      <p class="actions">
        <a class="button gold" id="watch" href="${wayUp(path)}?tutoriel=${game}${languageMark(words)}">${words.layout.buttons.watch}</a>
        <a class="button" href="${play}">${words.layout.buttons.play}</a></p></div>
    <div class="fan">${deck(words.cards).cards(fan, { large: true })}<p class="bubble"><span aria-hidden="true">${speaker}</span>
      ${bubble}</p></div>
    <ul class="facts">${facts.map((fact) => `<li>${fact}</li>`).join('')}</ul>
    </section>
    <section id="tutorial" hidden><header><h2>${tutorial.heading}</h2><p>${tutorial.text}</p></header>
      <div id="stage"><div class="bar"><p id="tutorial-status" role="status"></p>
        <a class="button gold" id="tutorial-play" href="${play}" hidden>${words.layout.buttons.play}</a>
        <button class="button gold" id="tutorial-retry" type="button" hidden>${words.layout.buttons.retry}</button>
        <button class="button" id="tutorial-close" type="button">${words.layout.buttons.close}</button></div></div></section>`;
}

/** @param {Page} page @param {string} play */
function closing({ words, closing: { heading, text } }, play) {
  const systems = words.layout.install.systems.map(
    (system) =>
      `<h3>${system.heading}</h3> <ol>${system.steps.map((step) => `<li>${step}</li>`).join('')}</ol>`,
  );
  return `<section class="closing"><h2>${heading}</h2><p>${text}</p>
    <div class="actions"><a class="button gold" href="${play}">${words.layout.buttons.play}</a>
      <details id="install"><summary class="button">${words.layout.buttons.install}</summary><div>
        <p>${words.layout.install.lead}</p>
        ${systems.join(' ')}
      </div></details></div></section>`;
}

/** @param {Page} page @param {Page[]} pages Every page, for the menu. @param {Resources} resources */
export function render(page, pages, resources) {
  const up = wayUp(page.path);
  const { words } = page;
  const play = `${up}?jeu=${page.game}${languageMark(words)}`;
  const translations = pages
    .filter((other) => other.game === page.game && other !== page)
    .map(
      ({ path, words: { LANGUAGE: code, layout } }) =>
        `<a rel="alternate" hreflang="${code}" lang="${code}" href="${up}${path}?lang=${code}">${layout.LANGUAGE_NAME}</a>`,
    );
  const menu = pages
    .filter((other) => other.words === words)
    .map(
      (other) =>
        `<a href="${up}${other.path}"${other === page ? ' aria-current="page"' : ''}>${other.name}</a>`,
    );
  return words.typeset(`<!doctype html><html lang="${words.LANGUAGE}" class="${page.game}"><head>${head(page, resources)}</head><body>
    ${CARD_ART}<header class="top">
      <a class="brand" href="${up}"><img src="${up}icons/icon.svg" alt="" width="36" height="36"><span>${words.APP_NAME}</span></a>
      <nav aria-label="${words.layout.MENU_LABEL}">${menu.join('')}</nav></header>
    <main>${hero(page, play)}${page.sections.join('')}${closing(page, play)}</main>
    <footer><p>${words.layout.FOOTER}</p>
      <a href="${up}licences.txt">${words.layout.buttons.licences}</a> ${translations.join(' ')}</footer></body></html>`);
}
