import { socketUrl } from "../pages/dom.js";

// The close codes of studies/live/consumers.py. After these, only a click tries again.
/** @type {Record<number, "taken" | "flooded" | "unavailable">} */
const FINAL_CODES = { 4001: "taken", 4002: "flooded", 4003: "unavailable" };
const PING_MS = 1500;
const LONGEST_SILENCE_MS = 10_000;
const LONGEST_OPENING_MS = 20_000;
const LONGEST_RETRY_MS = 5000;

/** The live socket, which reconnects by itself and keeps an estimate of the server's play time. */
export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  #retries = 0;
  #running = false;
  #serverMs = 0;
  #serverMsAt = 0;
  /** When the socket was opened or pinged, while nothing has come of it. @type {number | null} */
  #askedAt = null;
  /** @type {number | null} */
  #roundTripMs = null;
  #greeted = false;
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
    setInterval(() => this.#ping(), PING_MS);
    addEventListener("offline", () => this.#socket && this.#closed(0));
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
    this.#askedAt = performance.now();
    this.#greeted = false;
    socket.binaryType = "arraybuffer";
    socket.onmessage = ({ data, timeStamp }) =>
      this.#receive(typeof data === "string" ? JSON.parse(data) : { type: "audio", data }, timeStamp);
    socket.onclose = (event) => this.#closed(event.code);
  }

  /**
   * @param {any} message
   * @param {number} arrivedAt
   */
  #receive(message, arrivedAt) {
    if (message.type === "pong") {
      this.#roundTripMs = Math.round(Math.max(0, arrivedAt - (this.#askedAt ?? arrivedAt)));
      this.#askedAt = null;
      return;
    }
    if (message.type === "hello") [this.#greeted, this.#askedAt, this.#retries] = [true, null, 0];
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

  /** A connection can die without closing. Both ends learn of that from the pings. */
  #ping() {
    if (!this.#socket) return;
    if (this.#askedAt === null) {
      this.#askedAt = performance.now();
      this.send({ type: "ping", round_trip_ms: this.#roundTripMs });
    } else if (performance.now() - this.#askedAt > (this.#greeted ? LONGEST_SILENCE_MS : LONGEST_OPENING_MS)) {
      this.#closed(0);
    }
  }
}
