/** Forms that several foods share. A portion stands on y = 0 and is about 0.45 across. */
import { darker, fade, mix } from "../../../scene/model.js";
import { lathe, lobed, noise, spots } from "../../../scene/shapes.js";

/**
 * @import { Model } from "../../../scene/model.js"
 * @typedef {(model: Model) => void} Build
 * @typedef {{raw: Build, chopped?: Build, cooked?: Build}} Looks
 */

/**
 * Three overlapping slices.
 * @param {Model} model
 * @param {() => void} slice
 */
export function fan(model, slice) {
  for (const step of [-1, 0, 1]) {
    const z = step ? -0.035 : 0.05;
    model.within({ at: [step * 0.115, 0.045, z], turn: [0.1, step * 0.3, 0.28] }, slice);
  }
}

/**
 * @param {Model} model
 * @param {number} count
 * @param {number} radius
 * @param {(index: number) => void} piece
 * @param {number} [height]
 */
export function heap(model, count, radius, piece, height = 0.09) {
  for (const { x, z, out, index } of spots(count, radius)) {
    const tilt = (noise(index + 40) - 0.5) * 0.6;
    const y = 0.025 + height * (1 - out);
    model.within({ at: [x, y, z], turn: [tilt, noise(index) * 6, tilt / 2] }, () => piece(index));
  }
}

/**
 * @param {Model} model
 * @param {number} colour
 */
export function puddle(model, colour) {
  const shape = lobed(
    lathe(
      [
        [0.22, 0],
        [0.205, 0.035],
        [0.12, 0.07],
        [0, 0.08],
      ],
      20,
    ),
    5,
    0.07,
  );
  model.add(fade(darker(colour, 0.2), colour, 0, 0.05), shape);
}

/**
 * @param {number} colour
 * @returns {Build}
 */
export const batons = (colour) => (model) => {
  for (const [layer, count] of [5, 3].entries()) {
    for (let i = 0; i < count; i++) {
      const x = (i - (count - 1) / 2) * 0.085;
      const length = 0.38 - Math.abs(x) * 0.6;
      const paint = darker(colour, layer ? 0 : 0.08);
      model.box(paint, [0.058, 0.058, length], [x, 0.03 + layer * 0.06, 0], { turn: 0.2 + layer * 0.25 });
    }
  }
};

/**
 * @param {number} colour
 * @param {number} crust
 * @param {number} count Fewer chips are thicker.
 * @returns {Build}
 */
export const chips = (colour, crust, count) => (model) =>
  heap(
    model,
    count,
    0.15,
    (index) => {
      model.box(
        (point) => mix(colour, crust, noise(index) * 0.5 + point.z * 3),
        [0.65 / count, 0.05, 0.3],
        [0, 0.02, 0],
      );
    },
    0.15,
  );

/**
 * @param {number} colour
 * @param {number} [side]
 * @returns {Build}
 */
export const dice =
  (colour, side = 0.1) =>
  (model) =>
    heap(model, 9, 0.18, (index) =>
      model.box(darker(colour, noise(index) * 0.14), [side, side * 0.8, side], [0, 0.02, 0]),
    );

/**
 * @param {Model} model
 * @param {number} y
 * @param {number} length
 */
export function grillMarks(model, y, length) {
  model.within({ turn: 0.6 }, () => {
    for (const x of [-0.085, 0, 0.085]) model.mat(0x48220f, [0.03, length - Math.abs(x)], [x, y, 0]);
  });
}
