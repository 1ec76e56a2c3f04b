/** A passage in a wall that runs along x through the origin. */
import { mix } from "../../scene/model.js";
import { SIDES, block, front } from "./joinery.js";
import { BRASS, WALL, WHITE } from "./palette.js";

/**
 * @import { Model } from "../../scene/model.js"
 * @import { Theme } from "./palette.js"
 */

/**
 * @param {Model} model
 * @param {number} width
 * @param {Theme} theme
 */
export function addDoorFrame(model, width, theme) {
  const depth = WALL.thickness + 0.05;
  for (const side of SIDES) block(model, WHITE, [0.09, WALL.doorway, depth], [side * (width / 2 + 0.025), 0, 0]);
  block(model, WHITE, [width + 0.18, 0.1, depth + 0.02], [0, WALL.doorway - 0.02, 0]);
  block(model, theme.wood, [width, 0.012, depth], [0, 0, 0]);
}

/**
 * A door that slides towards +x, into the wall, where it cannot hide what the user is known to see.
 * @param {Model} model
 * @param {number} width
 * @param {Theme} theme
 */
export function addDoor(model, width, theme) {
  const colour = mix(theme.wood, WHITE, 0.12);
  block(model, colour, [width, WALL.doorway, 0.03], [0, 0, 0]);
  for (const turn of [0, Math.PI]) {
    model.within({ turn }, () => {
      for (const side of SIDES) {
        front(model, colour, [width * 0.4, 0.75], [side * width * 0.2, 0.14, -0.004]);
        front(model, colour, [width * 0.4, 1], [side * width * 0.2, 0.94, -0.004]);
      }
    });
  }
  model.box(BRASS, [0.03, 0.22, 0.075], [0.075 - width / 2, 1.05, 0], { bevel: 0.01 });
}
