/** The cupboard under a worktop. Like all furniture, it is centred on its cell and faces along z. */
import { darker, fade, mix } from "../../scene/model.js";
import { BRASS, TOP, WHITE, WORKTOP } from "./palette.js";

/**
 * @import { Model } from "../../scene/model.js"
 * @import { Theme } from "./palette.js"
 *
 * @typedef {object} Workshop What a piece of furniture is built with.
 * @property {Model} model
 * @property {Model} shadows
 * @property {Theme} theme
 * @property {number[]} fronts The turns at which a side can be seen.
 * @property {number} south The turn at which a sign reads upright from above.
 */

/**
 * @param {Model} model
 * @param {number} colour
 * @param {number} height
 */
export function carcass(model, colour, height) {
  model.box(darker(colour, 0.65), [0.9, 0.08, 0.9], [0, 0.04, 0]);
  const half = (height - 0.07) / 2;
  model.box(fade(darker(colour, 0.24), darker(colour, 0.14), -half, half), [0.97, 2 * half, 0.97], [0, 0.07 + half, 0]);
}

/**
 * @param {Model} model
 * @param {number} colour
 * @param {number} height
 */
function doors(model, colour, height) {
  const [tall, y] = [height - 0.13, height / 2 + 0.035];
  for (const side of [-1, 1]) {
    model.box(
      fade(darker(colour, 0.04), mix(colour, WHITE, 0.16), -tall / 2, tall / 2),
      [0.44, tall, 0.04],
      [side * 0.23, y, 0.485],
      { bevel: 0.014 },
    );
    model.panel(fade(colour, darker(colour, 0.16), -tall / 2, tall / 2), [0.29, tall - 0.13], [side * 0.24, y, 0.507]);
    model.box(BRASS, [0.026, 0.11, 0.035], [side * 0.052, y + 0.04, 0.52], { glow: true });
  }
}

/**
 * @param {Workshop} workshop
 * @param {number} height
 */
export function cupboard({ model, theme, fronts }, height) {
  carcass(model, theme.cabinet, height);
  for (const turn of fronts) model.within({ turn }, () => doors(model, theme.cabinet, height));
}

/**
 * @param {Workshop} workshop
 * @param {number} [top]
 */
export function counter(workshop, top = WORKTOP) {
  const { model, theme } = workshop;
  cupboard(workshop, TOP - 0.07);
  model.box(theme.cabinet, [1, 0.06, 1], [0, TOP - 0.055, 0], { bevel: 0.015 });
  model.box((point) => darker(top, 0.03 - point.z * 0.07), [0.93, 0.05, 0.93], [0, TOP - 0.025, 0], { bevel: 0.02 });
}
