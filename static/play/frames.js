const SHORTEST_GAP_MS = 450;

/** @param {string} base64 */
function bytesOf(base64) {
  const text = atob(base64);
  // Uint8Array.from would take 5 ms.
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** Streams the assistant's frames up. Every game does, so the traffic tells no assistant apart. */
export class FrameSender {
  #lastTick = -1;
  #lastAt = -Infinity;
  #busy = false;
  #connection;

  /** @param {import("./connection.js").Connection} connection */
  constructor(connection) {
    this.#connection = connection;
  }

  /**
   * Sends a frame of the state that the view was last shown, unless that would queue up.
   * @param {import("./view.js").View} view
   * @param {number} tick
   */
  async offer(view, tick) {
    const tooSoon = performance.now() - this.#lastAt < SHORTEST_GAP_MS || tick <= this.#lastTick;
    if (!view.frame || tooSoon || this.#busy || this.#connection.congested) return;
    this.#busy = true;
    this.#lastTick = tick;
    this.#lastAt = performance.now();
    const stamp = new DataView(new ArrayBuffer(8));
    stamp.setUint32(0, tick);
    stamp.setUint32(4, this.#connection.playMs);
    try {
      this.#connection.sendRaw(new Blob([stamp, bytesOf(await view.frame())]));
    } catch {
      // Drawing fails when the graphics are lost, which the view reports by itself.
    } finally {
      this.#busy = false;
    }
  }
}
