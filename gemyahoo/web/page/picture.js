// The Atari's screen and pointer, on the canvas.

import { element } from "./page.js";

const MAX_SIDE = 16384;
const MAX_RATIO = 16;
/** What has been up for less than this can't be what a finger was aimed at. */
export const SEEING_MS = 400;

export const canvas = element("screen", HTMLCanvasElement);
/** The canvas, with the buttons that lie over it. */
export const stage = element("stage", HTMLElement);

/** Red, green, blue and alpha for each VDI colour. */
let colours = new Uint32Array(256);
let scale = 1;
let frames = 0;
let firstOfScreen = 1;
/** @type {number[]} When the latest frames came. */
let arrivals = [];

/** Unlike `innerWidth`, these do not change with a pinch. */
export function windowSize() {
  const { clientWidth, clientHeight } = document.documentElement;
  /** @param {number} length */
  const pixels = (length) => Math.min(MAX_SIDE, Math.max(1, Math.round(length * devicePixelRatio)));
  return {
    width: pixels(clientWidth),
    height: pixels(clientHeight),
    ratio: Math.min(MAX_RATIO, devicePixelRatio),
  };
}

/** Frames are counted for each connection. */
export function countAfresh() {
  frames = 0;
}

/** The number of the last frame that the guest has had time to see. */
export function frameSeen() {
  const unseen = arrivals.filter((time) => time > performance.now() - SEEING_MS).length;
  return Math.max(firstOfScreen, frames - unseen);
}

/** @param {{width: number, height: number, scale: number, palette: number[]}} screen */
export function setScreen(screen) {
  const { width, height, palette } = screen;
  const bytes = Uint8Array.from({ length: 1024 }, (_, n) =>
    n % 4 === 3 ? 255 : (palette[n - (n >> 2)] ?? 0),
  );
  colours = new Uint32Array(bytes.buffer);
  Object.assign(canvas, { width, height });
  scale = screen.scale;
  firstOfScreen = frames + 1;
  place();
}

/** It shrinks only while the window has changed and the table has yet to answer. */
export function place() {
  const room = windowSize();
  const fitted = Math.min(scale, room.width / canvas.width, room.height / canvas.height);
  const [width, height] = [canvas.width * fitted, canvas.height * fitted];
  const pixels = { width, height, left: (room.width - width) >> 1, top: (room.height - height) >> 1 };
  for (const [name, length] of Object.entries(pixels)) {
    stage.style.setProperty(name, `${length / devicePixelRatio}px`);
  }
  stage.style.setProperty("--pixel", `${fitted / devicePixelRatio}px`);
}

/** @param {DataView} frame */
export function paint(frame) {
  for (let at = 1; at < frame.byteLength; ) {
    /** @param {number} n */
    const word = (n) => frame.getUint16(at + 2 * n, true);
    const image = new ImageData(word(2), word(3));
    const pixels = new Uint32Array(image.data.buffer);
    for (let n = 0; n < pixels.length; n++) pixels[n] = colours[frame.getUint8(at + 8 + n)] ?? 0;
    canvas.getContext("2d")?.putImageData(image, word(0), word(1));
    at += 8 + pixels.length;
  }
  frames++;
  arrivals = [...arrivals.slice(-63), performance.now()];
}

/** @param {{hotSpot: [number, number], shades: number[]}} pointer 16 by 16 shades: clear, white or black. */
export function setPointer({ hotSpot: [x, y], shades }) {
  const zoom = Math.min(2, Math.max(1, Math.round(scale / devicePixelRatio)));
  const form = Object.assign(document.createElement("canvas"), { width: 16 * zoom, height: 16 * zoom });
  const pen = form.getContext("2d");
  shades.forEach((shade, n) => {
    if (!pen || !shade) return;
    pen.fillStyle = shade === 1 ? "#fff" : "#000";
    pen.fillRect((n % 16) * zoom, (n >> 4) * zoom, zoom, zoom);
  });
  stage.style.cursor = `url(${form.toDataURL()}) ${x * zoom} ${y * zoom}, default`;
}

/** How many of the Atari's pixels make a CSS pixel. */
export function density() {
  return canvas.height / canvas.getBoundingClientRect().height || 1;
}

/** @param {MouseEvent} event */
export function placeOf(event) {
  const box = canvas.getBoundingClientRect();
  /** @type {(offset: number, size: number) => number} */
  const along = (offset, size) => Math.max(-1, Math.min(size, Math.floor(offset * density())));
  return {
    x: along(event.clientX - box.left, canvas.width),
    y: along(event.clientY - box.top, canvas.height),
  };
}
