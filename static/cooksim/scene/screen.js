/** What the participant sees on the stage. */
import { Pacer } from "../../scene/pacer.js";
import { Repainter } from "../../scene/repainter.js";
import { eyesCamera, overheadCamera } from "./cameras.js";
import { stationAhead } from "./grid.js";
import { drawArrow, drawConfetti, drawOutline } from "./marks.js";
import { Motion, settled } from "./motion.js";

/**
 * @import { Camera, WebGLRenderer } from "three"
 * @import { KitchenState } from "../types.js"
 * @import { Stations } from "../ui/stations.js"
 * @import { Kitchen, Viewpoint } from "./kitchen.js"
 * @import { Moment } from "./motion.js"
 */

const MARGIN = 0.04;

export class Screen {
  /** @type {Viewpoint} */
  viewpoint = "overhead";
  /** @type {string | null} The station under the tutorial's arrow. */
  pointedAt = null;
  /** @type {KitchenState | null} */
  state = null;
  /** @type {Motion | null} */
  #motion = null;
  #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  #size = { width: 0, height: 0 };
  #aspect = 0;
  #repainter;
  #overhead;
  #parts;

  /** @param {{renderer: WebGLRenderer, kitchen: Kitchen, stations: Stations, tickMs: number}} parts */
  constructor(parts) {
    this.#parts = parts;
    this.#overhead = overheadCamera(parts.kitchen.layout, 1, MARGIN);
    this.#repainter = new Repainter(parts.renderer, null);
    this.pacer = new Pacer({
      context: /** @type {WebGL2RenderingContext} */ (parts.renderer.getContext()),
      draw: (now) => this.#draw(now),
      activity: (now) => this.#activity(now),
      rescale: () => this.resize(this.#size),
    });
  }

  /**
   * @param {KitchenState} state
   * @param {boolean} animate
   */
  show(state, animate) {
    this.state = state;
    if (animate && this.#motion) this.#motion.moveTo(state, performance.now());
    else this.#motion = new Motion(state, this.#parts.tickMs);
    this.pacer.refresh();
  }

  /** @param {{width: number, height: number}} size */
  resize(size) {
    const { width, height } = (this.#size = size);
    this.#aspect = width && height ? width / height : 0;
    if (!this.#aspect) return;
    const { pixelRatio } = this.pacer;
    this.#parts.renderer.setSize(Math.ceil(width * pixelRatio), Math.ceil(height * pixelRatio), false);
    this.#overhead = overheadCamera(this.#parts.kitchen.layout, this.#aspect, MARGIN);
    this.lookFrom(this.viewpoint);
    // Resizing clears the canvas.
    this.#repainter.forget();
    this.#draw(performance.now());
  }

  /** @param {Viewpoint} viewpoint */
  lookFrom(viewpoint) {
    this.viewpoint = viewpoint;
    this.#parts.stations.placeMarkers(viewpoint === "overhead" ? this.#overhead : null);
    if (viewpoint === "overhead") this.#parts.stations.lookThrough(this.#overhead);
    this.pacer.refresh();
  }

  /** @param {number} now */
  #activity(now) {
    if (!this.#motion || !this.#aspect || this.#reducedMotion.matches) return "still";
    return this.#motion.isBusy(now) ? "busy" : "idle";
  }

  /** @param {number} now */
  #draw(now) {
    if (!this.#motion || !this.state || !this.#aspect) return;
    const { kitchen, stations } = this.#parts;
    const moment = this.#reducedMotion.matches ? settled(this.state) : this.#motion.at(now);
    const camera = this.viewpoint === "overhead" ? this.#overhead : eyesCamera(moment, this.#aspect);
    if (this.viewpoint === "eyes") stations.lookThrough(camera);
    kitchen.arrange(moment, this.viewpoint, camera);
    this.#mark(moment, camera);
    this.#repainter.paint(kitchen.scene, camera);
  }

  /**
   * @param {Moment} moment
   * @param {Camera} camera
   */
  #mark(moment, camera) {
    const { pool, layout } = this.#parts.kitchen;
    const { cook, ending } = moment.state;
    const faced = ending || moment.walking > 0.5 ? undefined : stationAhead(layout, cook);
    for (const fixture of layout.stations) {
      const pointed = fixture.id === this.pointedAt;
      if (pointed) drawArrow(pool, fixture, moment.seconds, camera, this.viewpoint === "overhead" ? 1 : 0.5);
      if (fixture === this.#parts.stations.hovered) drawOutline(pool, fixture, "hovered");
      else if (pointed) drawOutline(pool, fixture, "pointed");
      else if (fixture.id === cook.headingFor) drawOutline(pool, fixture, "goal");
      else if (fixture === faced) drawOutline(pool, fixture, "faced");
    }
    if (moment.cheering > 0.02) drawConfetti(pool, moment);
  }
}
