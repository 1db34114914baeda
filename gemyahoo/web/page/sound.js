// Plays what speaker.py sends. Without Web Audio the page never asks for any, and the game is silent.

const HEADER = 16;
/** A sound that had to wait longer than this for the browser's leave is dropped. */
const STALE_MS = 1000;

/** @type {typeof AudioContext | undefined} */
const Context = Reflect.get(window, "AudioContext") ?? Reflect.get(window, "webkitAudioContext");

/** @type {AudioContext | undefined} */
let audio;
/** @type {Map<number, AudioBuffer>} */
const sounds = new Map();
/** @type {Map<number, AudioBufferSourceNode>} By channel. */
const playing = new Map();

export const hasSound = () => audio !== undefined;

/** A browser allows sound only from a tap or a key. */
export function allowSound() {
  try {
    if (Context && (!audio || audio.state === "closed")) audio = new Context();
  } catch {
    // There is no device to play on.
  }
  void wakeSound();
}

/** A locked phone takes the sound away. */
export async function wakeSound() {
  if (audio?.state !== "running") await audio?.resume().catch(() => {});
}

/** @param {DataView} piece */
export function keepSound(piece) {
  const [sides, number] = [piece.getUint8(1), piece.getUint16(2, true)];
  const start = piece.getUint32(12, true);
  if (audio && start === 0) {
    sounds.set(number, audio.createBuffer(sides, piece.getUint32(8, true), piece.getUint32(4, true)));
  }
  const length = (piece.byteLength - HEADER) / 2 / sides;
  for (let side = 0; side < sides; side++) {
    const values = sounds.get(number)?.getChannelData(side) ?? [];
    for (let n = 0; n < length; n++) {
      values[start + n] = piece.getInt16(HEADER + 2 * (n * sides + side), true) / 32768;
    }
  }
}

/**
 * @param {number} sound
 * @param {number} channel
 */
export async function play(sound, channel) {
  const asked = performance.now();
  await wakeSound();
  if (audio?.state !== "running" || performance.now() > asked + STALE_MS) return;
  playing.get(channel)?.stop();
  const source = audio.createBufferSource();
  source.buffer = sounds.get(sound) ?? null;
  source.connect(audio.destination);
  source.start();
  playing.set(channel, source);
}

export function hush() {
  for (const source of playing.values()) source.stop();
  playing.clear();
}
