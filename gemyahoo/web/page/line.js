// The connection to the table, and what the guest is told while there is none.

import { showNotice } from "./boxes.js";

const SILENCE_MS = 12000;
const PROBE_MS = 4000;
const RETRY_MS = 1000;
/** So many sockets in a row that fail while the table answers are no accident. */
const MOST_REFUSALS = 3;

/** @type {Record<number, string>} The notice for each close code of connection.py's `Farewell`. */
const FAREWELLS = {
  4000: "unknown",
  4001: "over",
  4002: "elsewhere",
  4003: "waiting",
  4004: "bug",
  4005: "revoked",
};
/** After these the page keeps asking, and gets back in by itself. */
const PASSING = ["over", "waiting"];

/**
 * @typedef {object} Listener
 * @property {() => boolean} isOver Whether the game had ended when the table was last heard.
 * @property {() => void} opened
 * @property {(data: string | ArrayBuffer) => void} heard
 * @property {(farewell: string | undefined) => void} lost
 */

export class Line {
  /** @param {Listener} listener */
  constructor(listener) {
    this.listener = listener;
    /** @type {WebSocket | undefined} */
    this.socket = undefined;
    /** @type {AbortController | undefined} */
    this.probe = undefined;
    /** @type {string | undefined} The table's last word, which stands until it has another. */
    this.farewell = undefined;
    this.refusals = 0;
    this.timer = 0;
  }

  /** @param {object} message */
  send(message) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  start() {
    this.farewell = undefined;
    showNotice("connecting");
    void this.knock();
  }

  /** A phone that wakes may hold a dead line, and a new one costs next to nothing. */
  refresh() {
    if (this.isTrying()) void this.knock();
  }

  isTrying() {
    return !this.farewell || PASSING.includes(this.farewell);
  }

  /** Firefox makes a socket wait for up to a minute after failed ones, so none is tried in vain. */
  async knock() {
    this.hangUp();
    const probe = new AbortController();
    this.probe = probe;
    this.timer = setTimeout(() => this.lose(), PROBE_MS);
    const reply = await fetch("probe", { cache: "no-store", signal: probe.signal }).catch(() => undefined);
    if (probe.signal.aborted) return;
    if (reply?.ok) this.connect();
    else this.lose();
  }

  connect() {
    const address = new URL("socket", location.href);
    address.protocol = location.protocol.replace("http", "ws");
    this.refusals++;
    try {
      this.socket = new WebSocket(address.href);
    } catch {
      this.lose();
      return;
    }
    this.socket.binaryType = "arraybuffer";
    this.socket.onopen = () => {
      this.refusals = 0;
      this.listener.opened();
    };
    this.socket.onmessage = (event) => {
      this.farewell = undefined;
      this.expectWord();
      this.listener.heard(event.data);
    };
    this.socket.onclose = (event) => this.lose(FAREWELLS[event.code]);
    this.expectWord();
  }

  /** A lost Wi-Fi closes nothing; only the silence shows it. */
  expectWord() {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.lose(), SILENCE_MS);
  }

  hangUp() {
    clearTimeout(this.timer);
    this.probe?.abort();
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = undefined;
  }

  /** @param {string} [farewell] */
  lose(farewell) {
    this.hangUp();
    this.farewell = farewell ?? this.farewell ?? (this.listener.isOver() ? "over" : undefined);
    showNotice(this.farewell ?? (this.refusals < MOST_REFUSALS ? "reconnecting" : "refused"));
    this.listener.lost(this.farewell);
    if (this.isTrying()) this.timer = setTimeout(() => this.knock(), RETRY_MS);
  }
}
