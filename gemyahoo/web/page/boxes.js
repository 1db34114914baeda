// The page's own two boxes. They use only a <dialog>'s attribute, so that they work in a browser without
// that element, and so that no key or gesture closes a notice.

import { element, NOTICES, recall, remember, secret } from "./page.js";

const notice = element("notice", HTMLElement);
const naming = element("naming", HTMLElement);
const again = element("again", HTMLButtonElement);
const nameField = element("name", HTMLInputElement);

/** @type {(name: string | undefined) => void} */
let answer = () => {};
/** Whether a name is being asked for, though a notice may hide the form meanwhile. */
let asking = false;

export const isNaming = () => naming.hasAttribute("open");
export const isBoxUp = () => isNaming() || notice.hasAttribute("open");

/** @param {HTMLElement} [shown] */
function only(shown) {
  for (const box of [notice, naming]) box.toggleAttribute("open", box === shown);
  document.body.classList.toggle("boxed", shown !== undefined);
}

/** @param {string} name */
export function showNotice(name) {
  const { heading, words, button } = NOTICES[name] ?? { heading: name, words: "" };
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
  only(asking ? naming : undefined);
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

element("cancel", HTMLButtonElement).addEventListener("click", () => finish());
element("form", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  finish(nameField.value);
});
addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || !isNaming()) return;
  event.stopImmediatePropagation();
  finish();
});
