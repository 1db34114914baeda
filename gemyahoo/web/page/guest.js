// A terminal for the Atari: it shows pixels and plays sounds, and sends back the pointer and the keys.
// The other end is gemyahoo/web: messages.py reads what is sent here, browser.py and speaker.py answer.

import { keepAwake } from "./awake.js";
import { askLanguage, askName, closeNotice, isNaming } from "./boxes.js";
import { followButtons, showControls } from "./buttons.js";
import { callOff, followHands } from "./hands.js";
import { chooseLanguage, language } from "./language.js";
import { Line } from "./line.js";
import { element, recall, remember, secret } from "./page.js";
import { countAfresh, paint, place, setPointer, setScreen, windowSize } from "./picture.js";
import { say, showCards, showText } from "./reading.js";
import { allowSound, hasSound, hush, keepSound, play, wakeSound } from "./sound.js";

/**
 * @typedef {{type: "screen", width: number, height: number, scale: number, palette: number[]}} NewScreen
 * @typedef {{type: "pointer", hotSpot: [number, number], shades: number[]}} NewPointer
 * @typedef {{type: "state", title: string, onTurn: boolean, over: boolean, muted: boolean}} State
 * @typedef {{type: "outline", controls?: import("./buttons.js").Control[], table?: string[][], text?: string}} Outline
 * @typedef {NewScreen | NewPointer | State | Outline | {type: "say", text: string}
 *   | {type: "ask-name", name: string, unbidden: boolean} | {type: "ask-language"}
 *   | {type: "play", sound: number, channel: number} | {type: "hush"} | {type: "beat"}} Message
 */

const RESIZE_MS = 150;
/** A table that has been silent for so long is no reason to keep the phone awake. */
const HOPE_MS = 120000;

let last = { onTurn: false, over: false };
let heardAt = 0;
let resizing = 0;

const line = new Line({
  isOver: () => last.over,
  opened() {
    countAfresh();
    const muted = recall("muted") === "true";
    line.send({ type: "hello", secret: secret(), ...windowSize(), muted, language: language() });
    if (matchMedia("(pointer: coarse)").matches) line.send({ type: "touchscreen" });
    if (hasSound()) line.send({ type: "listen" });
  },
  heard(data) {
    heardAt = performance.now();
    if (typeof data === "string") {
      follow(JSON.parse(data));
      return;
    }
    const view = new DataView(data);
    (String.fromCharCode(view.getUint8(0)) === "P" ? paint : keepSound)(view);
  },
  lost(farewell) {
    callOff();
    if (farewell || performance.now() > heardAt + HOPE_MS) keepAwake(false);
  },
});

/** @param {Message} message */
function follow(message) {
  if (message.type === "screen") {
    callOff();
    setScreen(message);
    closeNotice();
  } else if (message.type === "pointer") setPointer(message);
  else if (message.type === "state") setState(message);
  else if (message.type === "outline") setOutline(message);
  else if (message.type === "say") say(message.text);
  else if (message.type === "ask-language") askLanguage(chosen);
  else if (message.type === "ask-name") askName(message.name, message.unbidden, named);
  else if (message.type === "play") void play(message.sound, message.channel);
  else if (message.type === "hush") hush();
}

/** @param {State} state */
function setState(state) {
  if (state.onTurn && !last.onTurn && hasSound() && !state.muted) navigator.vibrate?.(120);
  last = state;
  document.title = state.title;
  remember("muted", String(state.muted));
  keepAwake(!state.over);
}

/** @param {Outline} outline Only what has changed. */
function setOutline({ controls, table, text }) {
  if (controls) showControls(controls);
  if (table) showCards(table);
  if (text !== undefined) showText(text);
}

/** @param {string} code */
function chosen(code) {
  chooseLanguage(code);
  line.send({ type: "language", language: code });
}

/** @param {string | undefined} text */
function named(text) {
  if (text) line.send({ type: "name", text });
  resize();
}

function resize() {
  clearTimeout(resizing);
  // A phone's keyboard takes room only for a moment.
  if (isNaming()) return;
  place();
  resizing = setTimeout(() => line.send({ type: "size", ...windowSize() }), RESIZE_MS);
}

/** Sound and video start only from a tap or a key, wherever on the page that falls. */
function useGesture() {
  const had = hasSound();
  allowSound();
  if (hasSound() && !had) line.send({ type: "listen" });
  keepAwake();
}

function comeBack() {
  keepAwake();
  if (document.hidden) return;
  void wakeSound();
  line.refresh();
}

/** The page allows no pinch, but some browsers zoom all the same. The picture then lets a pinch undo that. */
function followZoom() {
  document.documentElement.classList.toggle("zoomed", (window.visualViewport?.scale ?? 1) > 1.01);
}

if (["WebSocket", "PointerEvent", "fetch", "AbortController"].every((need) => Reflect.get(window, need))) {
  followButtons((message) => line.send(message));
  followHands((message) => line.send(message));
  for (const gesture of ["pointerup", "touchend", "click", "keydown"]) addEventListener(gesture, useGesture);
  for (const occasion of ["visibilitychange", "online"]) addEventListener(occasion, comeBack);
  addEventListener("resize", resize);
  addEventListener("hashchange", () => line.start());
  window.visualViewport?.addEventListener("resize", followZoom);
  element("again", HTMLButtonElement).addEventListener("click", () => line.start());
  element("unfit", HTMLElement).remove();
  line.start();
}
