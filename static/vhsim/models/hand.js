import { darker } from "../../scene/model.js";
import { FORWARDS } from "./joinery.js";
import { WHITE } from "./palette.js";

const SKIN = 0xdfa47a;
const SLEEVE = 0x4a6690;
const TROUSERS = 0x3d5a85;

/**
 * An open hand under the origin, palm up, with its arm running back along z.
 * @param {import("../../scene/model.js").Model} model
 * @param {number} side 1 for the right hand.
 */
export function hand(model, side) {
  model.box(SKIN, [0.085, 0.028, 0.095], [0, -0.018, 0.02], { bevel: 0.013 });
  for (const [finger, length] of [0.055, 0.07, 0.076, 0.068].entries()) {
    model.within(
      { at: [side * (finger - 1.5) * 0.021, -0.018, -0.02], turn: [0.3, side * (1.5 - finger) * 0.1, 0] },
      () => model.box(SKIN, [0.019, 0.02, length], [0, 0, -length / 2], { bevel: 0.009 }),
    );
  }
  model.box(SKIN, [0.024, 0.024, 0.07], [side * 0.055, -0.002, 0.02], { bevel: 0.011, turn: [0.5, -side * 0.6, 0] });
  model.within({ at: [0, -0.02, 0.06], turn: [0.3, side * 0.2, 0] }, () => {
    model.rod(darker(SKIN, 0.06), 0.028, 0.07, [0, 0, 0.025], { turn: FORWARDS, size: [1.1, 1, 0.75] });
    model.rod(WHITE, 0.038, 0.02, [0, 0, 0.06], { turn: FORWARDS, sides: 10 });
    model.rod(SLEEVE, 0.04, 0.6, [0, 0, 0.37], { turn: FORWARDS, top: 0.062, sides: 10 });
  });
}

/**
 * Two thighs and knees, as they are seen from the origin by somebody who sits and looks along -z.
 * @param {import("../../scene/model.js").Model} model
 */
export function lap(model) {
  for (const side of [-1, 1]) {
    model.within({ at: [side * 0.135, -0.335, -0.66], turn: [0.12, -side * 0.1, 0] }, () => {
      model.ball(TROUSERS, 0.092, [0, 0, 0], { sides: 14 });
      model.rod(TROUSERS, 0.092, 0.6, [0, 0, 0.3], { turn: FORWARDS, top: 0.125, sides: 14 });
    });
  }
}
