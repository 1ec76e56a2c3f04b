/** Decides when to draw, and how sharply, so that a slow computer stays responsive. */

const IDLE_GAP_MS = { fast: 50, slow: 250 };
/** A picture that costs more than this has missed the display's beat. */
const SLOW_MS = 28;
/** Blur is worse than a low frame rate until pictures cost this much. */
const CRAWL_MS = 110;
const SAMPLES = 12;
const RATIOS = { most: 2, least: 0.6 };

export class Pacer {
  #painter;
  #ratio = Math.min(devicePixelRatio, RATIOS.most);
  /** @type {number[]} */
  #costs = [];
  #typicalMs = 0;
  #drawnAt = -Infinity;
  #measuring = false;
  #stale = true;
  #request = 0;

  /**
   * @param {object} painter
   * @param {(now: number) => void} painter.draw
   * @param {(now: number) => "busy" | "idle" | "still"} painter.activity
   * @param {(ratio: number) => void} painter.setPixelRatio
   */
  constructor(painter) {
    this.#painter = painter;
    painter.setPixelRatio(this.#ratio);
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
    const now = performance.now();
    // The browser holds back the next beat until the last picture is done.
    if (this.#measuring) this.#record(now - this.#drawnAt);
    this.#measuring = now - this.#drawnAt >= this.#gap(now);
    if (!this.#measuring) return;
    this.#stale = false;
    this.#drawnAt = now;
    this.#painter.draw(now);
  };

  /** @param {number} now */
  #gap(now) {
    const slow = this.#typicalMs > SLOW_MS;
    const activity = this.#stale ? "busy" : this.#painter.activity(now);
    // A slow computer rests between pictures, which leaves time for keys and messages.
    if (activity === "busy") return slow ? this.#typicalMs * 1.4 : 0;
    if (activity === "still") return Infinity;
    return slow ? Math.max(IDLE_GAP_MS.slow, this.#typicalMs * 5) : IDLE_GAP_MS.fast;
  }

  /** @param {number} costMs */
  #record(costMs) {
    if (this.#costs.push(costMs) < SAMPLES) return;
    this.#typicalMs = this.#costs.sort((a, b) => a - b)[SAMPLES / 2];
    this.#costs = [];
    const sharpest = Math.min(devicePixelRatio, 1);
    let ratio = this.#ratio;
    if (ratio > 1 && this.#typicalMs > SLOW_MS) ratio = Math.max(1, ratio - 0.5);
    else if (this.#typicalMs > CRAWL_MS) ratio = Math.max(RATIOS.least, ratio - 0.2);
    else if (ratio < sharpest && this.#typicalMs < CRAWL_MS / 2) ratio = Math.min(sharpest, ratio + 0.2);
    if (ratio === this.#ratio) return;
    this.#ratio = ratio;
    this.#painter.setPixelRatio(ratio);
    // Resizing clears the canvas, so this beat has to draw.
    this.#drawnAt = -Infinity;
    this.#stale = true;
  }
}
