// Real buttons over the drawn ones, for keys and screen readers. To a finger or a mouse they are
// part of the picture, and hands.js tells the table what those do.

import { element } from "./page.js";
import { density, stage } from "./picture.js";

/**
 * As in gem/aes/speech/outline.py.
 * @typedef {[x: number, y: number, width: number, height: number]} Rect
 * @typedef {[name: string, rect: Rect, scrolled: number, height: number]} Pane
 * @typedef {object} Control
 * @property {string} key
 * @property {string} name
 * @property {string} action
 * @property {Pane | null} pane
 * @property {Rect | null} rect
 * @property {boolean | null} pressed
 * @property {boolean | null} checked
 */

/** A click that comes so soon after a finger or the mouse is theirs. */
const ECHO_MS = 1000;
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

const toolbar = element("moves", HTMLElement);
const drawer = element("drawer", HTMLElement);

/** @type {Map<string, HTMLButtonElement>} Elements are kept, so that a reader keeps its place. */
const buttons = new Map();
/** @type {Map<string, {box: HTMLElement, rect: Rect, top: number}>} `top` is where the table has it scrolled. */
const panes = new Map();
/** @type {HTMLButtonElement[]} */
let shown = [];
/** @type {(message: object) => void} */
let send = () => {};
/** @type {PointerEvent | undefined} */
let lastMove;
let byHand = false;
let handledAt = -ECHO_MS;

/** @param {Control[]} controls */
export function showControls(controls) {
  const focused = shown.find((button) => button === document.activeElement);
  const homes = controls.map(({ pane }) => (pane ? paneFor(pane) : drawer));
  const before = shown;
  shown = controls.map(buttonFor);
  for (const button of before) if (!shown.includes(button)) button.remove();
  for (const { box } of panes.values()) box.hidden = !homes.includes(box);
  shown.forEach((button, n) => {
    const home = homes[n] ?? drawer;
    const next = shown.find((other, m) => m > n && homes[m] === home && other.parentNode === home);
    if (button.parentNode !== home) home.insertBefore(button, next ?? null);
  });
  for (const { pane } of controls) if (pane) scrollPane(pane);
  if (focused) (focused.isConnected ? focused : shown[0])?.focus({ preventScroll: true });
}

/** @param {Control} control */
function buttonFor({ key, name, action, rect, pressed, checked }) {
  const button = buttons.get(key) ?? document.createElement("button");
  buttons.set(key, button);
  if (button.textContent !== name) button.textContent = name;
  button.value = action;
  const states = {
    role: checked === null ? null : "switch",
    "aria-checked": checked,
    "aria-pressed": pressed,
    "aria-disabled": action ? null : true,
  };
  for (const [state, value] of Object.entries(states)) {
    if (value === null) button.removeAttribute(state);
    else button.setAttribute(state, String(value));
  }
  lay(button, rect);
  return button;
}

/** @param {Pane} pane */
function paneFor([name, rect, , height]) {
  const box = panes.get(name)?.box ?? newPane(name);
  panes.set(name, { box, rect, top: box.scrollTop });
  lay(box, rect);
  lay(/** @type {HTMLElement} */ (box.firstElementChild), [0, 0, 1, height]);
  return box;
}

/** @param {string} name */
function newPane(name) {
  const box = Object.assign(document.createElement("div"), { className: "pane", id: name });
  box.append(document.createElement("div"));
  box.addEventListener("scroll", catchUp);
  // The dice come before the card.
  const later = [...panes.values()].find((other) => other.box.id > name);
  return toolbar.insertBefore(box, later?.box ?? drawer);
}

/** @param {Pane} pane */
function scrollPane([name, , scrolled]) {
  const pane = panes.get(name);
  if (!pane) return;
  pane.box.scrollTop = scrolled / density();
  pane.top = pane.box.scrollTop;
}

/** A browser scrolls to the button that has the focus, or that is being read. The picture follows. */
export function catchUp() {
  for (const pane of panes.values()) {
    const down = Math.round((pane.box.scrollTop - pane.top) * density());
    pane.top = pane.box.scrollTop;
    if (down && !pane.box.hidden) send({ type: "drag", x: pane.rect[0], y: pane.rect[1], down });
  }
}

/**
 * @param {HTMLElement} what
 * @param {Rect | null} rect In the Atari's pixels.
 */
function lay(what, rect) {
  ["left", "top", "width", "height"].forEach((side, n) => {
    what.style.setProperty(side, rect && `calc(${rect[n]} * var(--pixel))`);
  });
}

/**
 * Whether a real finger or mouse has come down on the picture. A screen reader may make up a press
 * before its click: one without pressure, by a finger of no size or a mouse that never moved there.
 * @param {PointerEvent} down
 */
export function isPicture(down) {
  const { target, pointerType, clientX, clientY } = down;
  if (!(target instanceof Node && stage.contains(target)) || drawer.contains(target)) return false;
  if (!(target instanceof HTMLButtonElement) || down.pressure > 0) return true;
  return pointerType === "mouse"
    ? lastMove?.clientX === clientX && lastMove.clientY === clientY
    : down.width >= 1;
}

/**
 * Whether a key is for the button that has the focus, and not for the table.
 * @param {KeyboardEvent} event
 */
export function takesKey(event) {
  const at = shown.indexOf(/** @type {HTMLButtonElement} */ (document.activeElement));
  const step = STEPS[event.key];
  if (at < 0) return false;
  // The drawn menu needs the arrows and Return.
  if (event.key === "F10") shown[at]?.blur();
  if (step) shown[(at + step + shown.length) % shown.length]?.focus();
  // A key that is held must not go on to the button that gets the focus next.
  if (step || (event.repeat && event.key === "Enter")) event.preventDefault();
  return Boolean(step) || event.key === "Enter" || event.key === " ";
}

/** @param {MouseEvent} click */
function activate(click) {
  if (click.detail && byHand && click.timeStamp - handledAt < ECHO_MS) return;
  drawer.scrollTop = 0;
  const action = click.target instanceof HTMLButtonElement && click.target.value;
  if (action) send({ type: "activate", action });
}

/** @param {(message: object) => void} to */
export function followButtons(to) {
  send = to;
  addEventListener("pointermove", (event) => {
    lastMove = event;
  });
  addEventListener("pointerdown", (event) => {
    byHand = isPicture(event) || !(event.target instanceof Node && toolbar.contains(event.target));
    // Whoever points at the picture expects Space to throw.
    if (byHand) shown.find((button) => button === document.activeElement)?.blur();
  });
  addEventListener("pointerup", (event) => {
    handledAt = event.timeStamp;
  });
  toolbar.addEventListener("mousedown", (event) => event.preventDefault());
  toolbar.addEventListener("click", activate);
}
