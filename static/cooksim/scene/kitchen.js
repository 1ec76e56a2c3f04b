/** The whole scene. It keeps nothing between pictures, so the screen and the frames share it. */
import { Scene } from "three";
import { Pool } from "../../scene/pool.js";
import { Cook } from "./cook.js";
import { drawHeat } from "./heat.js";
import { CONTACT } from "./motion.js";
import { buildRoom } from "./room.js";
import { drawThings } from "./things.js";

/**
 * @import { Camera } from "three"
 * @import { Layout } from "../types.js"
 * @import { Moment } from "./motion.js"
 * @typedef {"overhead" | "eyes"} Viewpoint
 */

export class Kitchen {
  scene = new Scene();
  /** Marks that are drawn here last until the next `arrange`. */
  pool = new Pool();
  #cook = new Cook();
  #room;

  /** @param {Layout} layout */
  constructor(layout) {
    this.layout = layout;
    this.#room = buildRoom(layout);
    this.scene.add(...Object.values(this.#room), this.#cook.root, this.pool.root);
  }

  /**
   * @param {Moment} moment
   * @param {Viewpoint} viewpoint
   * @param {Camera} camera
   */
  arrange(moment, viewpoint, camera) {
    this.#room.overhead.visible = viewpoint === "overhead";
    this.#room.eyes.visible = viewpoint === "eyes";
    this.#cook.pose(moment, viewpoint);
    this.pool.clear();
    drawThings(this.pool, this.layout, moment, this.#cook.grip);
    const { stations } = moment.share < CONTACT ? moment.before : moment.state;
    for (const fixture of this.layout.stations) {
      const { heat } = stations[fixture.id];
      if (heat) drawHeat(this.pool, fixture, heat, moment, camera);
    }
  }
}
