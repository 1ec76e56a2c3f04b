import { socketUrl } from "../pages/dom.js";

// The close codes of studies/live/consumers.py. After these, only a reload tries again.
/** @type {Record<number, string>} */
const FINAL_CODES = { 4001: "taken", 4002: "flooded", 4003: "unavailable" };
const LONGEST_SILENCE_MS = 10_000;
const LONGEST_RETRY_MS = 4000;

/** A console's socket. It answers the server's pings, and reconnects by itself. */
export class Socket {
  /** @type {WebSocket | null} */
  #socket = null;
  #retries = 0;
  #silence = 0;
  #path;
  #onMessage;
  #onClose;

  /**
   * @param {string} path
   * @param {(message: any) => void} onMessage
   * @param {(why: string) => void} onClose "offline", or one of `FINAL_CODES`.
   */
  constructor(path, onMessage, onClose) {
    this.#path = path;
    this.#onMessage = onMessage;
    this.#onClose = onClose;
    this.#open();
  }

  /** @param {object} message */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /** @param {string} name */
  signal(name) {
    this.send({ type: "signal", name });
  }

  #open() {
    this.#socket = new WebSocket(socketUrl(this.#path));
    this.#socket.onclose = ({ code }) => this.#closed(code);
    this.#socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      this.#awaitMore();
      if (message.type === "ping") return this.signal("pong");
      this.#retries = 0;
      this.#onMessage(message);
    };
    this.#awaitMore();
  }

  /** A connection can die without closing. */
  #awaitMore() {
    clearTimeout(this.#silence);
    this.#silence = setTimeout(() => this.#closed(0), LONGEST_SILENCE_MS);
  }

  /** @param {number} code */
  #closed(code) {
    clearTimeout(this.#silence);
    if (this.#socket) this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket?.close();
    this.#socket = null;
    this.#onClose(FINAL_CODES[code] ?? "offline");
    if (!(code in FINAL_CODES)) setTimeout(() => this.#open(), Math.min(LONGEST_RETRY_MS, 250 * 2 ** this.#retries++));
  }
}
