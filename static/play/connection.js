import { socketUrl } from "../pages/dom.js";

// The close codes of studies/episodes/consumers.py. After these, only a click tries again.
/** @type {Record<number, "taken" | "flooded" | "unavailable">} */
const FINAL_CODES = { 4001: "taken", 4002: "flooded", 4003: "unavailable" };
const ALIVE_MS = 1500;
const LONGEST_SILENCE_MS = 12_000;
const LONGEST_RETRY_MS = 5000;

/** The live socket, which reconnects by itself and keeps an estimate of the server's play time. */
export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  #retries = 0;
  #running = false;
  #serverMs = 0;
  #serverMsAt = 0;
  #path;
  #onMessage;
  #onClose;

  /**
   * @param {string} episode
   * @param {(message: any) => void} onMessage
   * @param {(why: "taken" | "flooded" | "unavailable" | "offline") => void} onClose
   */
  constructor(episode, onMessage, onClose) {
    this.#path = `/ws/play/${episode}/`;
    this.#onMessage = onMessage;
    this.#onClose = onClose;
    this.#open();
    setInterval(() => this.#checkAlive(), ALIVE_MS);
  }

  get playMs() {
    return Math.round(this.#serverMs + (this.#running ? performance.now() - this.#serverMsAt : 0));
  }

  /** Whether earlier data is still on its way out, so that a frame would hold commands up. */
  get congested() {
    return (this.#socket?.bufferedAmount ?? 0) > 0;
  }

  /** @param {object} message */
  send(message) {
    this.sendRaw(JSON.stringify(message));
  }

  /** @param {string | Blob} data */
  sendRaw(data) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(data);
  }

  #open() {
    const socket = (this.#socket = new WebSocket(socketUrl(this.#path)));
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data), event.timeStamp);
    socket.onclose = (event) => this.#closed(event.code);
  }

  /**
   * @param {any} message
   * @param {number} arrivedAt
   */
  #receive(message, arrivedAt) {
    this.#retries = 0;
    if (typeof message.ms === "number") [this.#serverMs, this.#serverMsAt] = [message.ms, arrivedAt];
    if (message.type === "resumed") this.#running = true;
    if (message.type === "paused" || message.type === "end") this.#running = false;
    this.#onMessage(message);
  }

  /** @param {number} code */
  #closed(code) {
    if (this.#socket) {
      this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = null;
    this.#running = false;
    this.#onClose(FINAL_CODES[code] ?? "offline");
    if (!(code in FINAL_CODES)) {
      setTimeout(() => this.#open(), Math.min(LONGEST_RETRY_MS, 500 * 2 ** this.#retries++));
    }
  }

  #checkAlive() {
    if (!this.#running) return;
    // A running game sends ticks, so silence means that the connection died without closing.
    if (performance.now() - this.#serverMsAt > LONGEST_SILENCE_MS) this.#closed(0);
    else this.send({ type: "signal", name: "alive" });
  }
}
