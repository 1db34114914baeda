// Fingers, the mouse and the keys. Of all that fingers do, only a tap, a hold and a drag reach the table.

import { isBoxUp } from "./boxes.js";
import { catchUp, isPicture, takesKey } from "./buttons.js";
import { canvas, density, frameSeen, placeOf, SEEING_MS, stage } from "./picture.js";

const HOLD_MS = 450;
const MOVE_MS = 25;
/** CSS pixels that a finger may stray and still be still. */
const SLIP = 10;
const FINGER = 32;
const WHEEL_LINE = 16;

/** @type {Record<string, string>} */
const KEYS = {
  " ": "space",
  Enter: "return",
  Escape: "escape",
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "up",
  ArrowDown: "down",
  PageUp: "page-up",
  PageDown: "page-down",
  F1: "f1",
  F7: "f7",
  F10: "f10",
};

/**
 * @typedef {object} Stroke One finger or the mouse, from when it comes down.
 * @property {PointerEvent} down
 * @property {{x: number, y: number}} at
 * @property {number} seen
 * @property {boolean} dragging
 * @property {number} scrolled
 * @property {number} holding
 */

/** @type {(message: object) => void} */
let send = () => {};
/** @type {Stroke | undefined} */
let stroke;
/** @type {PointerEvent | undefined} The last press on one of the page's own boxes. */
let onBox;
/** @type {(() => void) | undefined} */
let pending;

/** Whatever the finger does from now on comes to nothing. */
export function callOff() {
  clearTimeout(stroke?.holding);
  stroke = undefined;
}

/** @param {() => void} tell Only the latest of these is called, every so often. */
function soon(tell) {
  if (!pending) {
    setTimeout(() => {
      pending?.();
      pending = undefined;
    }, MOVE_MS);
  }
  pending = tell;
}

/** @param {PointerEvent} event */
function down(event) {
  // A second finger, anywhere, makes it a pinch.
  callOff();
  if (isBoxUp()) onBox = event;
  // The second half of a double tap on a box's button must not fall through to the game.
  if (onBox && event.timeStamp - onBox.timeStamp < SEEING_MS && distance(onBox, event) < FINGER) return;
  if (!event.isPrimary || !isPicture(event) || event.button === 1) return;
  catchUp();
  const [at, seen] = [placeOf(event), frameSeen()];
  stroke = { down: event, at, seen, dragging: false, scrolled: 0, holding: 0 };
  if (event.pointerType === "mouse") {
    canvas.setPointerCapture(event.pointerId);
    send({ type: "press", ...at, right: event.button === 2, mods: modsOf(event) });
    return;
  }
  stroke.holding = setTimeout(() => {
    callOff();
    send({ type: "tap", ...at, held: true, seen });
  }, HOLD_MS);
}

/** @param {PointerEvent} event */
function move(event) {
  const own = stroke?.down.pointerId === event.pointerId ? stroke : undefined;
  if (own && distance(own.down, event) > SLIP) {
    own.dragging = true;
    clearTimeout(own.holding);
  }
  soon(() => {
    if (event.pointerType === "mouse" && !isBoxUp()) send({ type: "move", ...placeOf(event) });
    if (!own?.dragging) return;
    const scrolled = Math.round((own.down.clientY - event.clientY) * density());
    send({ type: "drag", ...own.at, down: scrolled - own.scrolled });
    own.scrolled = scrolled;
  });
}

/** @param {PointerEvent} event */
function up(event) {
  const own = stroke?.down.pointerId === event.pointerId ? stroke : undefined;
  callOff();
  if (event.pointerType === "mouse") {
    // Of two buttons that were down together, only the last one's release is told.
    for (const right of [false, true]) send({ type: "release", ...placeOf(event), right });
  } else if (own && !own.dragging && distance(own.down, event) <= SLIP) {
    // A busy page may get to the release before the timer.
    send({ type: "tap", ...own.at, held: event.timeStamp - own.down.timeStamp >= HOLD_MS, seen: own.seen });
  }
}

/**
 * @param {PointerEvent} from
 * @param {PointerEvent} to
 */
function distance(from, to) {
  return Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY);
}

let wheeled = 0;

/** @param {WheelEvent} event */
function wheel(event) {
  wheeled += event.deltaY * (event.deltaMode ? WHEEL_LINE : density());
  soon(() => {
    const down = Math.round(Math.max(-canvas.height, Math.min(canvas.height, wheeled)));
    send({ type: "drag", ...placeOf(event), down });
    wheeled = 0;
  });
}

function letGo() {
  callOff();
  send({ type: "blur" });
}

/** @param {KeyboardEvent | PointerEvent} event */
function modsOf(event) {
  return Number(event.shiftKey) + 2 * Number(event.ctrlKey || event.metaKey) + 4 * Number(event.altKey);
}

/** @param {KeyboardEvent} event */
function keyName(event) {
  // Digits go by their place on the keyboard, whatever the layout. Other chords stay the browser's.
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1];
  const letter = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() : undefined;
  if (event.ctrlKey || event.metaKey || event.altKey) return letter === "z" ? letter : undefined;
  return digit ?? letter ?? KEYS[event.key];
}

/** @param {KeyboardEvent} event */
function key(event) {
  if (isBoxUp() || takesKey(event)) return;
  const name = keyName(event);
  if (name) event.preventDefault();
  send(name ? { type: "key", name, mods: modsOf(event), repeat: event.repeat } : modsNews(event));
}

/** @param {KeyboardEvent} event */
const modsNews = (event) => ({ type: "mods", mods: modsOf(event) });

/** @param {(message: object) => void} to */
export function followHands(to) {
  send = to;
  addEventListener("pointerdown", down);
  addEventListener("pointermove", move);
  addEventListener("pointerup", up);
  addEventListener("pointercancel", letGo);
  addEventListener("blur", letGo);
  addEventListener("keydown", key);
  addEventListener("keyup", (event) => send(modsNews(event)));
  stage.addEventListener("wheel", wheel, { passive: true });
  stage.addEventListener("contextmenu", (event) => event.preventDefault());
}
