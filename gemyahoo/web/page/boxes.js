// The page's own boxes. They use only a <dialog>'s attribute, so that they work in a browser without
// that element, and so that no key or gesture closes a notice.

import { LANGUAGES, texts } from "./language.js";
import { element, recall, remember, secret } from "./page.js";

const notice = element("notice", HTMLElement);
const naming = element("naming", HTMLElement);
const choosing = element("choosing", HTMLElement);
const stage = element("stage", HTMLElement);
const again = element("again", HTMLButtonElement);
const nameField = element("name", HTMLInputElement);

/** @type {(name: string | undefined) => void} */
let answer = () => {};
/** Whether a name is being asked for, though a notice may hide the form meanwhile. */
let asking = false;
/** @type {Element | null} What had the focus before a box came up. */
let left = null;

export const isNaming = () => naming.hasAttribute("open");
export const isBoxUp = () => document.body.classList.contains("boxed");

/** @param {HTMLElement} [shown] */
function only(shown) {
  const wasUp = isBoxUp();
  if (!wasUp) left = document.activeElement;
  for (const box of [notice, naming, choosing]) box.toggleAttribute("open", box === shown);
  document.body.classList.toggle("boxed", shown !== undefined);
  stage.toggleAttribute("inert", shown !== undefined);
  if (wasUp && !shown && left instanceof HTMLElement) left.focus({ preventScroll: true });
}

/** @param {string} name */
export function showNotice(name) {
  const { heading, words, button } = texts().notices[name] ?? { heading: name, words: "" };
  if (notice.hasAttribute("open") && notice.dataset.name === name) return;
  notice.dataset.name = name;
  element("heading", HTMLElement).textContent = document.title = heading;
  element("words", HTMLElement).textContent = words;
  again.textContent = button ?? "";
  again.hidden = !button;
  only(notice);
  (button ? again : notice).focus();
}

export function closeNotice() {
  if (!notice.hasAttribute("open")) return;
  only(asking ? naming : undefined);
  if (asking) nameField.focus();
}

/**
 * @param {string} name The present one.
 * @param {boolean} unbidden
 * @param {(name: string | undefined) => void} then
 */
export function askName(name, unbidden, then) {
  const given = recall(nameKey());
  answer = then;
  if (unbidden && given !== null) {
    if (given && given !== name) then(given);
  } else if (!asking) {
    asking = true;
    nameField.value = name;
    only(naming);
    nameField.focus();
    nameField.select();
  }
}

/** An answer holds for one link, of which only a few letters are stored. */
const nameKey = () => `name-${secret().slice(0, 4)}`;

/** @param {string} [name] */
function finish(name) {
  remember(nameKey(), name ?? recall(nameKey()) ?? "");
  asking = false;
  nameField.blur();
  only();
  answer(name);
}

/** @param {(code: string) => void} then */
export function askLanguage(then) {
  const buttons = Object.entries(LANGUAGES).map(([lang, { name }]) => {
    const button = Object.assign(document.createElement("button"), { lang, textContent: name });
    button.type = lang === document.documentElement.lang ? "submit" : "button";
    button.setAttribute("aria-current", String(button.type === "submit"));
    button.addEventListener("click", (click) => {
      // The second half of a double tap on the menu.
      if (click.detail > 1) return;
      only();
      then(lang);
    });
    return button;
  });
  element("languages", HTMLElement).replaceChildren(...buttons);
  only(choosing);
  buttons.find((button) => button.type === "submit")?.focus();
}

element("unchanged", HTMLButtonElement).addEventListener("click", () => only());
element("cancel", HTMLButtonElement).addEventListener("click", () => finish());
element("form", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  finish(nameField.value);
});
addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || !isBoxUp()) return;
  event.stopImmediatePropagation();
  if (isNaming()) finish();
  else if (choosing.hasAttribute("open")) only();
});
