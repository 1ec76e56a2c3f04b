/** Where each portion lies on a plate. */
import { cached } from "../../scene/model.js";
import { circle } from "../../scene/shapes.js";
import { thingGeometry } from "./food.js";
import { bunBase, bunLid } from "./foods/grains.js";

/**
 * @import { BufferGeometry } from "three"
 * @import { Thing } from "../types.js"
 * @import { Triple } from "../../scene/shapes.js"
 * @typedef {Pick<Thing, "name" | "state">} Food
 * @typedef {{geometry: BufferGeometry, at: Triple, size: number}} Portion
 */

const WELL = 0.03;
/** How large each of so many portions can be, side by side. */
const SIZES = [1.15, 0.88, 0.78, 0.7, 0.62, 0.56];

/** @param {BufferGeometry} geometry */
const heightOf = (geometry) => geometry.boundingBox?.max.y ?? 0;

/**
 * @param {Food[]} foods
 * @param {number} y
 * @returns {Portion[]}
 */
function sideBySide(foods, y) {
  const size = SIZES[Math.min(foods.length, SIZES.length) - 1];
  return circle(foods.length, foods.length > 1 ? 0.33 - size * 0.2 : 0, -1.9).map(({ x, z, index }) => ({
    geometry: thingGeometry(foods[index]),
    at: [x, y + index * 0.006, z],
    size,
  }));
}

/**
 * Each layer is smaller than the last and a little to one side, so that all show from above.
 * @param {Food[]} foods
 * @param {number} y
 * @param {{size: number, taper: number, drift: number}} shape
 * @returns {Portion[]}
 */
function stacked(foods, y, { size, taper, drift }) {
  return foods.map((food, layer) => {
    const geometry = thingGeometry(food);
    /** @type {Portion} */
    const portion = { geometry, at: [layer && (layer % 2 ? drift : -drift), y, 0.04 - layer * 0.025], size };
    y += heightOf(geometry) * size * (food.name === "patty" ? 1.05 : 0.75);
    size *= taper;
    return portion;
  });
}

/** The lid leans at the back, since on top it would hide what has been plated. */
const openBun = () =>
  cached("open bun", (model) => {
    model.within({ at: [0, 0, 0.035] }, () => bunBase(model));
    model.within({ at: [0.12, 0.17, -0.2], turn: [0.75, -0.5, 0], size: 0.88 }, () => bunLid(model));
  });

/**
 * @param {Food[]} foods From the bottom up.
 * @param {boolean} ordered
 * @returns {Portion[]} One for each food.
 */
export function plating(foods, ordered) {
  const [base, ...rest] = foods;
  if (base?.name === "bun" && rest.length) {
    const filling = stacked(rest, WELL + 0.08, { size: 1.15, taper: 0.86, drift: 0.025 });
    return [{ geometry: openBun(), at: [0, WELL, 0], size: 1.15 }, ...filling];
  }
  if (base?.name === "tortilla") {
    return [{ geometry: thingGeometry(base), at: [0, WELL + 0.01, 0], size: 1.25 }, ...sideBySide(rest, WELL + 0.045)];
  }
  return ordered && foods.length <= 3
    ? stacked(foods, WELL, { size: 1.3, taper: 0.68, drift: 0.04 })
    : sideBySide(foods, WELL);
}
