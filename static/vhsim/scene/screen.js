/** What the participant sees on the stage. */
import { Pacer } from "../../scene/pacer.js";
import { Repainter } from "../../scene/repainter.js";
import { Motion, settled } from "./motion.js";
import { paint } from "./picture.js";

/**
 * @import { WebGLRenderer } from "three"
 * @import { FlatState } from "../types.js"
 * @import { Flat } from "./flat.js"
 * @import { Moment } from "./motion.js"
 * @import { Picture } from "./picture.js"
 */

export class Screen {
  /** @type {Motion | null} */
  #motion = null;
  #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  #size = { width: 0, height: 0 };
  #repainter;
  #parts;

  /** @param {{renderer: WebGLRenderer, flat: Flat, tickMs: number, drawn: (picture: Picture, moment: Moment) => void}} parts */
  constructor(parts) {
    this.#parts = parts;
    this.#repainter = new Repainter(parts.renderer, null);
    this.pacer = new Pacer({
      context: /** @type {WebGL2RenderingContext} */ (parts.renderer.getContext()),
      draw: (now) => this.#draw(now),
      activity: (now) =>
        !this.#isShown || this.#reducedMotion.matches ? "still" : this.#motion?.isBusy(now) ? "busy" : "idle",
      rescale: () => this.resize(this.#size),
    });
  }

  get state() {
    return this.#motion?.state;
  }

  get #isShown() {
    return this.#size.width > 0 && this.#size.height > 0;
  }

  /**
   * @param {FlatState} state
   * @param {boolean} animate
   */
  show(state, animate) {
    if (animate && this.#motion) this.#motion.moveTo(state, performance.now());
    else this.#motion = new Motion(state, this.#parts.tickMs);
    this.pacer.refresh();
  }

  /** @param {{width: number, height: number}} size */
  resize(size) {
    const [{ width, height }, { pixelRatio }] = [(this.#size = size), this.pacer];
    if (!this.#isShown) return;
    this.#parts.renderer.setSize(Math.ceil(width * pixelRatio), Math.ceil(height * pixelRatio), false);
    // Resizing clears the canvas.
    this.#repainter.forget();
    this.#draw(performance.now());
  }

  /** @param {number} now */
  #draw(now) {
    if (!this.#motion || !this.#isShown) return;
    const moment = this.#reducedMotion.matches ? settled(this.#motion.state) : this.#motion.at(now);
    const picture = this.#parts.flat.picture(moment, this.#size.width / this.#size.height);
    paint(this.#repainter, picture);
    this.#parts.drawn(picture, moment);
  }
}
