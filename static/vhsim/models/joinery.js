/** What a design for furniture consists of, and the parts that many designs share. */
import { darker, mix } from "../../scene/model.js";
import { QUARTER } from "../../scene/shapes.js";
import { BRASS } from "./palette.js";

/**
 * A design stands on the origin and faces +z. It is scaled from its own size to the furniture's.
 * Where things lie on it or in it is in simulators/worlds/vhsim/data/berths.yaml.
 *
 * @import { Model, Options, Paint } from "../../scene/model.js"
 * @import { Triple } from "../../scene/shapes.js"
 * @import { Theme } from "./palette.js"
 *
 * @typedef {object} Look
 * @property {Theme} theme
 * @property {boolean} on
 * @property {boolean} broken
 * @property {number} width The furniture's own, for a design that `stretches`.
 * @property {number} variant A whole number that differs between two of a kind.
 * @typedef {(model: Model, look: Look) => void} Build
 *
 * @typedef {object} Leaf A part that moves as the furniture opens.
 * @property {Triple} hinge The origin of `build`.
 * @property {Triple} [swing]
 * @property {Triple} [slide]
 * @property {Build} build
 *
 * @typedef {{kind: "steam" | "smoke" | "sparks" | "bubbles" | "halo", at: Triple, size: number}} Effect
 *
 * @typedef {object} Design
 * @property {Triple} size
 * @property {Build} build
 * @property {boolean} [stretches] It is built to the furniture's width.
 * @property {Leaf[]} [leaves]
 * @property {Effect[]} [whenOn]
 */

export const SIDES = [-1, 1];
const SWING = 1.85;
const BOARD = 0.025;

/**
 * A box that is placed by the middle of its base.
 * @param {Model} model
 * @param {Paint} paint
 * @param {Triple} size
 * @param {Triple} base
 * @param {number} [bevel]
 */
export function block(model, paint, size, [x, y, z], bevel) {
  model.box(paint, size, [x, y + size[1] / 2, z], { bevel });
}

/**
 * An upright cylinder that is placed by the middle of its base.
 * @param {Model} model
 * @param {Paint} paint
 * @param {number} radius
 * @param {number} height
 * @param {Triple} base
 * @param {Options & {top?: number}} [options]
 */
export function post(model, paint, radius, height, [x, y, z], options) {
  model.rod(paint, radius, height, [x, y + height / 2, z], options);
}

/** @type {Triple} Makes a part that faces up face forwards. */
export const FORWARDS = [QUARTER, 0, 0];
/** @type {Triple} Lays an upright rod from left to right. */
export const ACROSS = [0, 0, QUARTER];

/**
 * A disc that faces forwards.
 * @param {Model} model
 * @param {Paint} paint
 * @param {number} radius
 * @param {Triple} at
 * @param {Options} [options]
 */
export function disc(model, paint, radius, at, options) {
  model.dot(paint, radius, at, { turn: FORWARDS, sides: 14, ...options });
}

/**
 * @param {Model} model
 * @param {number} colour
 * @param {Triple} span Between the legs' centres, and their height.
 * @param {number} [radius]
 */
export function legs(model, colour, [width, height, depth], radius = 0.03) {
  for (const x of SIDES) {
    for (const z of SIDES) {
      post(model, colour, radius * 0.65, height, [(x * width) / 2, 0, (z * depth) / 2], { top: radius, sides: 6 });
    }
  }
}

/**
 * A cupboard with no doors.
 * @param {Model} model
 * @param {{outside: number, inside: number, size: Triple, base?: number, shelves?: number[]}} parts
 */
export function carcass(model, { outside, inside, size: [width, height, depth], base = 0, shelves = [] }) {
  const [tall, wide, deep] = [height - base, width - 2 * BOARD, depth - BOARD];
  /** @type {Paint} */
  const lining = ({ x }) => darker(inside, x > 0 ? 0.04 : 0.16);
  for (const side of SIDES) {
    block(model, outside, [BOARD, tall, depth], [(side * (width - BOARD)) / 2, base, 0]);
    model.panel(lining, [depth, tall], [side * (wide / 2 - 0.002), base + tall / 2, 0], { turn: -side * QUARTER });
  }
  block(model, outside, [wide, tall, BOARD], [0, base, -deep / 2]);
  model.panel(darker(inside, 0.18), [wide, tall], [0, base + tall / 2, BOARD + 0.002 - depth / 2]);
  block(model, outside, [wide, BOARD, deep], [0, height - BOARD, BOARD / 2]);
  for (const y of [base + BOARD, ...shelves]) block(model, inside, [wide, BOARD, deep], [0, y - BOARD, BOARD / 2]);
}

/**
 * A door or drawer front with a sunken field, seen from both sides.
 * @param {Model} model
 * @param {number} colour
 * @param {[number, number]} size
 * @param {Triple} base
 */
export function front(model, colour, [width, height], [x, y, z]) {
  block(model, colour, [width - 0.012, height - 0.012, 0.024], [x, y + 0.006, z + 0.012]);
  const margin = Math.min(0.13, height * 0.4);
  /** @type {Paint} */
  const field = (point) => (point.y > 0 ? darker(colour, 0.17) : mix(colour, 0xffffff, 0.06));
  model.panel(field, [width - margin, height - margin], [x, y + height / 2, z + 0.026]);
}

/**
 * Upright boards with no handle, for a front that does not open and must not look as if it did.
 * @param {Model} model
 * @param {number} colour
 * @param {[number, number]} size
 * @param {Triple} base
 */
export function boarding(model, colour, [width, height], [x, y, z]) {
  const count = Math.max(1, Math.round(width / 0.1));
  for (let i = 0; i < count; i++) {
    const at = x + ((i + 0.5) / count - 0.5) * width;
    model.panel(darker(colour, 0.04 * (i % 2)), [width / count - 0.008, height], [at, y + height / 2, z + 0.004]);
  }
}

/**
 * @param {Model} model
 * @param {Triple} at
 */
export const knob = (model, at) => model.ball(BRASS, 0.02, at, { sides: 6 });

/**
 * A door with its hinge on one side.
 * @param {number} side -1 for the left.
 * @param {Triple} hinge
 * @param {Build} build
 * @returns {Leaf}
 */
export const hinged = (side, hinge, build) => ({ hinge, swing: [0, side * SWING, 0], build });

/**
 * Two panelled doors that meet in the middle.
 * @param {{size: Triple, base: number, handle: number, colour: (theme: Theme) => number}} cupboard
 * @param {(model: Model, middle: number) => void} [adorn]
 */
export function doubleDoors({ size: [width, height, depth], base, handle, colour }, adorn) {
  return SIDES.map((side) =>
    hinged(side, [(side * width) / 2, 0, depth / 2], (model, { theme }) => {
      front(model, colour(theme), [width / 2, height - base], [(-side * width) / 4, base, 0]);
      // Closes the crack between the doors.
      block(
        model,
        darker(colour(theme), 0.5),
        [0.02, height - base, 0.004],
        [-side * (width / 2 - 0.008), base, 0.004],
      );
      model.box(BRASS, [0.018, 0.16, 0.03], [-side * (width / 2 - 0.04), handle, 0.04]);
      adorn?.(model, (-side * width) / 4);
    }),
  );
}
