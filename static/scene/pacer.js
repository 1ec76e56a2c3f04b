/** Decides when to draw, and how sharply, so that a slow computer stays responsive. */

/**
 * @typedef {object} Painter
 * @property {WebGL2RenderingContext} context
 * @property {(now: number) => void} draw
 * @property {(now: number) => "busy" | "idle" | "still"} activity
 * @property {() => void} rescale Called when `pixelRatio` has changed.
 */

const IDLE_GAP_MS = 80;
/** A picture that costs more than this has missed two beats of the display. */
const SLOW_MS = 40;
/** Blur is worse than a low frame rate until pictures cost this much. */
const CRAWL_MS = 110;
const SAMPLES = 8;
const RATIOS = { most: 2, least: 0.6 };

export class Pacer {
  pixelRatio = Math.min(devicePixelRatio, RATIOS.most);
  #painter;
  /** @type {number[]} */
  #costs = [];
  #typicalMs = 0;
  #wasCrawling = false;
  #drawnAt = -Infinity;
  /** @type {{fence: WebGLSync, since: number} | null} A picture that is still being drawn. */
  #pending = null;
  #stale = true;
  #request;

  /** @param {Painter} painter */
  constructor(painter) {
    this.#painter = painter;
    this.#request = requestAnimationFrame(this.#beat);
  }

  /** Asks for a new picture soon. */
  refresh() {
    this.#stale = true;
  }

  stop() {
    cancelAnimationFrame(this.#request);
  }

  #beat = () => {
    this.#request = requestAnimationFrame(this.#beat);
    const [now, gl] = [performance.now(), this.#painter.context];
    if (this.#pending && gl.getSyncParameter(this.#pending.fence, gl.SYNC_STATUS) === gl.SIGNALED) {
      gl.deleteSync(this.#pending.fence);
      this.#record(now - this.#pending.since);
      this.#pending = null;
    }
    // Pictures that queue up would delay the assistant's frames and the answer to a key.
    if (this.#pending && Math.max(this.#typicalMs, now - this.#pending.since) > SLOW_MS / 2) return;
    if (now - this.#drawnAt < this.#gap(now)) return;
    this.#stale = false;
    this.#drawnAt = now;
    this.#painter.draw(now);
    const fence = this.#pending ? null : gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    if (fence) this.#pending = { fence, since: now };
    // A picture with no change sends nothing, and a fence that is not sent never signals.
    gl.flush();
  };

  /** @param {number} now */
  #gap(now) {
    const activity = this.#stale ? "busy" : this.#painter.activity(now);
    // A slow computer rests between pictures, which leaves time for the rest of the page.
    if (activity === "busy") return this.#typicalMs > SLOW_MS ? this.#typicalMs * 1.2 : 0;
    return activity === "idle" ? Math.max(IDLE_GAP_MS, this.#typicalMs * 4) : Infinity;
  }

  /** @param {number} costMs */
  #record(costMs) {
    if (this.#costs.push(costMs) < SAMPLES) return;
    this.#typicalMs = this.#costs.sort((a, b) => a - b)[SAMPLES / 2];
    this.#costs = [];
    const ratio = this.#fittingRatio();
    this.#wasCrawling = this.#typicalMs > CRAWL_MS;
    if (ratio === this.pixelRatio) return;
    this.pixelRatio = ratio;
    this.#painter.rescale();
  }

  #fittingRatio() {
    const [ratio, cost] = [this.pixelRatio, this.#typicalMs];
    if (ratio > 1) return cost > SLOW_MS ? Math.max(1, ratio - 0.5) : ratio;
    // One bad spell, as while the page loads, is not worth a blurred picture.
    if (cost > CRAWL_MS && this.#wasCrawling) return Math.max(RATIOS.least, ratio - 0.2);
    return cost < CRAWL_MS / 2 ? Math.max(ratio, Math.min(devicePixelRatio, 1, ratio + 0.2)) : ratio;
  }
}
