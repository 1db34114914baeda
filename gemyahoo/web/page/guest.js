// A terminal for the Atari: it shows pixels and plays sounds, and sends back the pointer and the keys.
// The other end is gemyahoo/web: messages.py reads what is sent here, browser.py and speaker.py answer.

/**
 * @typedef {{type: "screen", width: number, height: number, scale: number, palette: number[]}} NewScreen
 * @typedef {{type: "pointer", hotSpot: [number, number], shades: number[]}} NewPointer
 * @typedef {{type: "state", title: string, summary: string, onTurn: boolean, over: boolean, muted: boolean}} State
 * @typedef {NewScreen | NewPointer | State | {type: "ask-name", name: string}
 *   | {type: "play", sound: number, channel: number} | {type: "hush"} | {type: "beat"}} Message
 * @typedef {{heading: string, words: string, button?: string, retry?: boolean}} Notice
 */

const HOLD_MS = 450;
const MOVE_MS = 25;
const RESIZE_MS = 150;
const SILENCE_MS = 12000;
const RETRY_MS = 1000;
const MAX_SIDE = 16384;

/** @type {Notice} */
const CONNECTING = { heading: "Connecting", words: "Looking for the table..." };
/** @type {Notice} */
const RECONNECTING = {
  heading: "Reconnecting",
  words: "The table can't be reached just now. Your seat is kept for when your host has the game open.",
};
/** @type {Notice} */
const ENDED = {
  heading: "Game Over",
  words: "The game is over, or your host has put it away.",
  button: "TRY AGAIN",
};
/** @type {Record<number, Notice>} By close code. After these the page connects by itself only to `retry`. */
const FAREWELLS = {
  4000: {
    heading: "No Seat",
    words: "This link is no longer good. Ask your host for a new one.",
    button: "TRY AGAIN",
  },
  4001: { ...ENDED, retry: true },
  4005: { heading: "Link Withdrawn", words: "Your host has withdrawn this link. Ask for a new one." },
  4002: { heading: "Seat Taken", words: "This link has been opened somewhere else.", button: "PLAY HERE" },
  4003: {
    heading: "Waiting",
    words: "Your seat is kept. The game goes on here as soon as your host opens it.",
    retry: true,
  },
  4004: {
    heading: "Bombs",
    words: "A bug has struck this screen. The game goes on, and your seat is kept.",
    button: "TRY AGAIN",
  },
};

/** @type {Record<string, string>} */
const KEYS = {
  " ": "space",
  Enter: "return",
  Escape: "escape",
  Tab: "tab",
  Insert: "insert",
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
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 */
function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${id}`);
  return found;
}

const canvas = element("screen", HTMLCanvasElement);
const notice = element("notice", HTMLDialogElement);
const again = element("again", HTMLButtonElement);
const naming = element("naming", HTMLDialogElement);
const nameField = element("name", HTMLInputElement);

// The line

/** @type {WebSocket | undefined} */
let socket;
let timer = 0;
let state = { onTurn: false, over: false, muted: false };
try {
  state.muted = sessionStorage.muted === "true";
} catch {
  // Storage is turned off: the mute then lasts until a reload.
}

/** @param {object} message */
function send(message) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

function connect() {
  hangUp();
  const address = new URL("socket", location.href);
  address.protocol = location.protocol.replace("http", "ws");
  socket = new WebSocket(address);
  socket.binaryType = "arraybuffer";
  socket.onopen = () => {
    sounds.clear();
    send({
      type: "hello",
      secret: location.hash.slice(1, 100).toLowerCase(),
      ...windowSize(),
      muted: state.muted,
    });
    if (matchMedia("(pointer: coarse)").matches) send({ type: "touchscreen" });
    if (audio) send({ type: "listen" });
  };
  socket.onmessage = (event) => {
    expectWord();
    receive(event.data);
  };
  socket.onclose = (event) => lose(FAREWELLS[event.code]);
  expectWord();
}

function hangUp() {
  clearTimeout(timer);
  if (!socket) return;
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
  socket = undefined;
}

/** A lost Wi-Fi closes nothing; only the silence shows it. */
function expectWord() {
  clearTimeout(timer);
  timer = setTimeout(lose, SILENCE_MS);
}

/** @param {Notice} [farewell] */
function lose(farewell) {
  hangUp();
  show(farewell ?? (state.over ? ENDED : RECONNECTING));
  if (!farewell || farewell.retry) timer = setTimeout(connect, RETRY_MS);
}

/** @param {Notice} shown */
function show({ heading, words, button }) {
  element("heading", HTMLHeadingElement).textContent = document.title = heading;
  element("words", HTMLParagraphElement).textContent = words;
  again.textContent = button ?? "";
  again.hidden = !button;
  naming.close();
  if (!notice.open) notice.showModal();
}

/** @param {string | ArrayBuffer} data */
function receive(data) {
  if (typeof data !== "string") {
    const view = new DataView(data);
    (String.fromCharCode(view.getUint8(0)) === "P" ? paint : keepSound)(view);
    return;
  }
  /** @type {Message} */
  const message = JSON.parse(data);
  if (message.type === "screen") setScreen(message);
  else if (message.type === "pointer") setPointer(message);
  else if (message.type === "state") setState(message);
  else if (message.type === "ask-name") askName(message.name);
  else if (message.type === "play") play(message.sound, message.channel);
  else if (message.type === "hush") for (const source of playing.values()) source.stop();
}

/** @param {State} next */
function setState(next) {
  if (next.onTurn && !state.onTurn && audio && !next.muted) navigator.vibrate?.(120);
  state = next;
  document.title = next.title;
  canvas.ariaLabel = next.summary;
  try {
    sessionStorage.muted = next.muted;
  } catch {
    // As above.
  }
}

/** @param {string} name */
function askName(name) {
  nameField.value = name;
  if (!naming.open) naming.showModal();
  nameField.select();
}

// The screen

/** Red, green, blue and alpha for each VDI colour. */
let colours = new Uint32Array(256);
let scale = 1;

function windowSize() {
  /** @param {number} length */
  const pixels = (length) => Math.min(MAX_SIDE, Math.max(1, Math.round(length * devicePixelRatio)));
  return { width: pixels(innerWidth), height: pixels(innerHeight) };
}

/** @param {NewScreen} screen */
function setScreen(screen) {
  const { width, height, palette } = screen;
  const bytes = Uint8Array.from({ length: 1024 }, (_, n) =>
    n % 4 === 3 ? 255 : (palette[n - (n >> 2)] ?? 0),
  );
  colours = new Uint32Array(bytes.buffer);
  Object.assign(canvas, { width, height });
  scale = screen.scale;
  place();
  notice.close();
}

/** On whole device pixels. Only a window that is too small for any layout shrinks the picture. */
function place() {
  const room = windowSize();
  const fitted = Math.min(scale, room.width / canvas.width, room.height / canvas.height);
  const [width, height] = [canvas.width * fitted, canvas.height * fitted];
  const pixels = { width, height, left: (room.width - width) >> 1, top: (room.height - height) >> 1 };
  for (const [name, length] of Object.entries(pixels)) {
    canvas.style.setProperty(name, `${length / devicePixelRatio}px`);
  }
}

/** @param {DataView} frame */
function paint(frame) {
  for (let at = 1; at < frame.byteLength; ) {
    /** @param {number} n */
    const word = (n) => frame.getUint16(at + 2 * n, true);
    const image = new ImageData(word(2), word(3));
    const pixels = new Uint32Array(image.data.buffer);
    for (let n = 0; n < pixels.length; n++) pixels[n] = colours[frame.getUint8(at + 8 + n)] ?? 0;
    canvas.getContext("2d")?.putImageData(image, word(0), word(1));
    at += 8 + pixels.length;
  }
}

/** @param {NewPointer} pointer 16 by 16 shades: clear, white or black. */
function setPointer({ hotSpot: [x, y], shades }) {
  const zoom = Math.min(2, Math.max(1, Math.round(scale / devicePixelRatio)));
  const form = Object.assign(document.createElement("canvas"), { width: 16 * zoom, height: 16 * zoom });
  const pen = form.getContext("2d");
  shades.forEach((shade, n) => {
    if (!pen || !shade) return;
    pen.fillStyle = shade === 1 ? "#fff" : "#000";
    pen.fillRect((n % 16) * zoom, (n >> 4) * zoom, zoom, zoom);
  });
  canvas.style.cursor = `url(${form.toDataURL()}) ${x * zoom} ${y * zoom}, default`;
}

// Sound

/** @type {AudioContext | undefined} */
let audio;
/** @type {Map<number, AudioBuffer>} */
const sounds = new Map();
/** @type {Map<number, AudioBufferSourceNode>} By channel. */
const playing = new Map();

/** A browser allows sound only after a tap or a key, and a locked phone takes it away again. */
function allowSound() {
  if (!audio) {
    audio = new AudioContext();
    send({ type: "listen" });
  }
  if (audio.state !== "running") void audio.resume();
}

/** @param {DataView} data */
function keepSound(data) {
  const sides = data.getUint8(1);
  const length = (data.byteLength - 8) / 2 / sides;
  const sound = new AudioBuffer({ numberOfChannels: sides, length, sampleRate: data.getUint32(4, true) });
  for (let side = 0; side < sides; side++) {
    const values = sound.getChannelData(side);
    for (let n = 0; n < length; n++) values[n] = data.getInt16(8 + 2 * (n * sides + side), true) / 32768;
  }
  sounds.set(data.getUint16(2, true), sound);
}

/**
 * @param {number} sound
 * @param {number} channel
 */
function play(sound, channel) {
  if (audio?.state !== "running") return;
  playing.get(channel)?.stop();
  const source = new AudioBufferSourceNode(audio, { buffer: sounds.get(sound) ?? null });
  source.connect(audio.destination);
  source.start();
  playing.set(channel, source);
}

// The hands

let holding = 0;
let moving = 0;
let lastPlace = { x: -1, y: -1 };

/** @param {PointerEvent} event */
function placeOf(event) {
  const box = canvas.getBoundingClientRect();
  /** @type {(offset: number, shown: number, size: number) => number} */
  const along = (offset, shown, size) => Math.max(-1, Math.min(size, Math.floor((offset / shown) * size)));
  return {
    x: along(event.clientX - box.left, box.width, canvas.width),
    y: along(event.clientY - box.top, box.height, canvas.height),
  };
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

canvas.addEventListener("pointerdown", (event) => {
  if (!event.isPrimary || event.button === 1) return;
  const touch = event.pointerType !== "mouse";
  const press = { type: "press", ...placeOf(event), right: event.button === 2, mods: modsOf(event), touch };
  canvas.setPointerCapture(event.pointerId);
  send(press);
  // A finger that stays is the right button.
  if (touch) {
    holding = setTimeout(() => {
      send({ ...press, right: true });
      send({ ...press, right: true, type: "release" });
    }, HOLD_MS);
  }
});
canvas.addEventListener("pointerup", (event) => {
  if (!event.isPrimary) return;
  clearTimeout(holding);
  // Of two buttons that were down together, only the last one's release is told.
  for (const right of [false, true]) send({ type: "release", ...placeOf(event), right });
  allowSound();
});
canvas.addEventListener("pointermove", (event) => {
  if (event.pointerType !== "mouse") return;
  lastPlace = placeOf(event);
  if (moving) return;
  moving = setTimeout(() => {
    moving = 0;
    send({ type: "move", ...lastPlace });
  }, MOVE_MS);
});
canvas.addEventListener("pointercancel", letGo);
canvas.addEventListener("contextmenu", (event) => event.preventDefault());
addEventListener("blur", letGo);

function letGo() {
  clearTimeout(holding);
  send({ type: "blur" });
}

addEventListener("keydown", (event) => {
  if (notice.open || naming.open) return;
  const name = keyName(event);
  if (!name) {
    send({ type: "mods", mods: modsOf(event) });
    return;
  }
  event.preventDefault();
  allowSound();
  send({ type: "key", name, mods: modsOf(event), repeat: event.repeat });
});
addEventListener("keyup", (event) => send({ type: "mods", mods: modsOf(event) }));

// The page

let resizing = 0;

function resize() {
  clearTimeout(resizing);
  // A phone's keyboard takes room only for a moment.
  if (naming.open) return;
  place();
  resizing = setTimeout(() => send({ type: "size", ...windowSize() }), RESIZE_MS);
}

addEventListener("resize", resize);
naming.addEventListener("close", resize);
element("cancel", HTMLButtonElement).addEventListener("click", () => naming.close());
element("form", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  send({ type: "name", text: nameField.value });
  naming.close();
});
notice.addEventListener("cancel", (event) => event.preventDefault());
again.addEventListener("click", connect);
addEventListener("hashchange", connect);
// A phone that wakes may hold a dead line, and a new one costs next to nothing.
for (const occasion of ["visibilitychange", "online"]) {
  addEventListener(occasion, () => {
    if (socket && !document.hidden) connect();
  });
}
show(CONNECTING);
connect();
