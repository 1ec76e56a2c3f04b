/** Other things that are carried, at life size. */
import { ConeGeometry, SphereGeometry } from "three";
import { darker, fade, mix } from "../../../scene/model.js";
import { TURN, slab } from "../../../scene/shapes.js";
import { ACROSS, FORWARDS, SIDES, block, disc, post } from "../joinery.js";
import { BLACK, BLUE, BRASS, BRIGHTS, CREAM, GREEN, IRON, OAK, ORANGE, PINK, RED } from "../palette.js";
import { SLATE, STEEL, WALNUT, WATER, WHITE, YELLOW } from "../palette.js";

/** @import { Outline } from "../../../scene/shapes.js" */

/**
 * @param {Outline} right One half of an outline.
 * @returns {Outline}
 */
const mirrored = (right) => [
  ...right,
  ...right.toReversed().map(([x, z]) => /** @type {[number, number]} */ ([-x, z])),
];

/** @type {Record<string, (model: import("../../../scene/model.js").Model) => void>} */
export const BELONGINGS = {
  book(model) {
    block(model, CREAM, [0.16, 0.032, 0.226], [0.002, 0.004, 0]);
    for (const y of [0, 0.036]) block(model, 0x9c2a35, [0.17, 0.005, 0.24], [0, y, 0]);
    block(model, 0x7d1f2a, [0.016, 0.042, 0.24], [-0.08, 0, 0]);
    model.mat(BRASS, [0.1, 0.035], [0.005, 0.042, -0.05]);
    model.mat(BRASS, [0.06, 0.01], [0.005, 0.042, 0.06]);
  },
  newspaper(model) {
    model.box(darker(WHITE, 0.2), [0.22, 0.008, 0.3], [0.006, 0.004, 0], { turn: 0.06 });
    block(model, 0xeceae4, [0.22, 0.008, 0.3], [0, 0.008, 0]);
    model.mat(BLACK, [0.19, 0.035], [0, 0.017, -0.115]);
    model.mat(0x6f94b5, [0.09, 0.085], [-0.05, 0.017, -0.035]);
    for (let line = 0; line < 9; line++) {
      for (const x of line < 4 ? [0.052] : [-0.05, 0.052])
        model.mat(SLATE, [0.086, 0.009], [x, 0.017, line * 0.025 - 0.072]);
    }
  },
  remotecontrol(model) {
    block(model, IRON, [0.062, 0.024, 0.2], [0, 0, 0], 0.008);
    model.dot(RED, 0.011, [-0.013, 0.025, -0.08]);
    model.dot(STEEL, 0.02, [0, 0.025, -0.04]);
    for (let key = 0; key < 12; key++) {
      model.dot(
        key < 3 ? BRIGHTS[key + 1] : WHITE,
        0.006,
        [((key % 3) - 1) * 0.017, 0.025, Math.floor(key / 3) * 0.024],
        { sides: 5 },
      );
    }
  },
  cellphone(model) {
    block(model, BLACK, [0.084, 0.012, 0.165], [0, 0, 0], 0.005);
    model.mat((point) => mix(0x7a5be0, WATER, point.z * 7 + 0.5), [0.072, 0.145], [0, 0.013, 0], { glow: true });
    for (let app = 0; app < 9; app++) {
      const colour = [WHITE, YELLOW, GREEN, RED][app % 4];
      model.mat(colour, [0.014, 0.014], [((app % 3) - 1) * 0.022, 0.014, Math.floor(app / 3) * 0.025 - 0.05], {
        glow: true,
      });
    }
  },
  candle(model) {
    post(model, BRASS, 0.05, 0.014, [0, 0, 0], { sides: 12 });
    post(model, 0xfff0c8, 0.028, 0.12, [0, 0.012, 0], { sides: 10 });
    post(model, BLACK, 0.003, 0.012, [0, 0.132, 0], { sides: 4 });
    model.add(fade(YELLOW, ORANGE, -0.02, 0.02), new ConeGeometry(0.013, 0.042, 6), { at: [0, 0.162, 0], glow: true });
  },
  pillow(model) {
    block(model, 0xf2b5c8, [0.4, 0.1, 0.29], [0, 0.01, 0], 0.048);
    model.ball(0xf7c9d7, [0.19, 0.068, 0.135], [0, 0.064, 0]);
    model.dot(0xc45c82, 0.016, [0, 0.134, 0]);
    for (const x of SIDES) {
      for (const z of SIDES) model.ball(0xc45c82, 0.022, [x * 0.192, 0.06, z * 0.137], { sides: 5 });
    }
  },
  towel(model) {
    for (const y of [0, 0.036]) block(model, 0x25a9b5, [0.32, 0.04, 0.21], [0, y, 0], 0.018);
    model.rod(0x25a9b5, 0.038, 0.3, [0, 0.038, -0.075], { turn: ACROSS });
    for (const x of [-0.115, -0.085, 0.085, 0.115]) block(model, WHITE, [0.014, 0.074, 0.19], [x, 0.004, 0.011]);
  },
  clothesshirt(model) {
    const half = mirrored([
      [0.04, -0.16],
      [0.11, -0.18],
      [0.21, -0.1],
      [0.16, -0.035],
      [0.11, -0.07],
      [0.11, 0.18],
    ]);
    model.add(0x3fa34d, slab(half, 0.03));
    model.dot(darker(GREEN, 0.5), 0.045, [0, 0.031, -0.145], { size: [1, 1, 0.55], sides: 10 });
    for (const z of [-0.02, 0.04, 0.1]) model.mat(WHITE, [0.22, 0.022], [0, 0.031, z]);
  },
  clothespants(model) {
    const half = mirrored([
      [0.09, -0.2],
      [0.12, 0.2],
      [0.03, 0.2],
      [0.002, -0.06],
    ]);
    model.add(0x3b5f94, slab(half, 0.03));
    model.mat(WALNUT, [0.18, 0.022], [0, 0.031, -0.18]);
  },
  clothespile(model) {
    for (const [layer, colour] of [0x3b5f94, CREAM, 0xc9604f].entries()) {
      model.box(colour, [0.28, 0.04, 0.24], [0, 0.02 + layer * 0.038, 0], { bevel: 0.017, turn: layer * 0.12 });
    }
  },
  hanger(model) {
    block(model, OAK, [0.36, 0.012, 0.012], [0, 0, 0.06]);
    for (const side of SIDES) model.box(OAK, [0.2, 0.012, 0.018], [side * 0.09, 0.006, 0.02], { turn: -side * 0.42 });
    model.hoop(STEEL, 0.024, 0.004, [0, 0.006, -0.05], { sides: 8 });
  },
  sock(model) {
    const colour = 0x8a4fc4;
    block(model, colour, [0.07, 0.026, 0.17], [-0.04, 0, -0.025], 0.012);
    model.box(colour, [0.13, 0.026, 0.068], [0.005, 0.013, 0.063], { bevel: 0.012, turn: -0.45 });
    model.ball(YELLOW, [0.036, 0.016, 0.035], [0.058, 0.014, 0.089], { sides: 8 });
    model.ball(YELLOW, [0.028, 0.016, 0.03], [-0.052, 0.014, 0.05], { sides: 8 });
    for (const z of [-0.098, -0.065, -0.032])
      block(model, z < -0.09 ? WHITE : YELLOW, [0.072, 0.028, 0.016], [-0.04, 0, z]);
  },
  shoe(model) {
    block(model, WHITE, [0.28, 0.028, 0.105], [0, 0, 0], 0.013);
    block(model, RED, [0.13, 0.09, 0.092], [-0.068, 0.02, 0], 0.025);
    model.ball(RED, [0.115, 0.06, 0.047], [0.015, 0.03, 0]);
    model.ball(WHITE, [0.045, 0.03, 0.046], [0.095, 0.03, 0], { sides: 8 });
    model.dot(BLACK, 0.03, [-0.075, 0.111, 0], { size: [1.4, 1, 1] });
    for (const lace of [0, 1, 2])
      model.box(WHITE, [0.009, 0.008, 0.055], [0.008 + lace * 0.023, 0.09 - lace * 0.005, 0]);
  },
  teddybear(model) {
    const [fur, pale] = [0xb0733a, 0xeccb9a];
    model.ball(fur, [0.075, 0.09, 0.065], [0, 0.09, -0.01]);
    model.ball(pale, [0.048, 0.058, 0.03], [0, 0.085, 0.033], { sides: 8 });
    model.ball(fur, 0.066, [0, 0.22, 0]);
    model.ball(pale, [0.03, 0.024, 0.025], [0, 0.205, 0.054], { sides: 8 });
    model.ball(BLACK, 0.01, [0, 0.213, 0.078], { sides: 5 });
    for (const side of SIDES) {
      model.ball(fur, [0.028, 0.028, 0.016], [side * 0.052, 0.274, 0], { sides: 7 });
      model.ball(BLACK, 0.008, [side * 0.025, 0.238, 0.057], { sides: 5 });
      model.ball(fur, [0.052, 0.026, 0.028], [side * 0.085, 0.125, 0.015], { sides: 7, turn: [0, 0, -side * 0.6] });
      model.ball(fur, [0.032, 0.032, 0.058], [side * 0.055, 0.032, 0.055], { sides: 7, turn: side * 0.4 });
      model.ball(RED, [0.022, 0.014, 0.01], [side * 0.02, 0.16, 0.045], { sides: 5 });
    }
  },
  ball(model) {
    for (const [index, colour] of [RED, WHITE, BLUE, YELLOW, WHITE, GREEN].entries()) {
      const gore = new SphereGeometry(0.1, 3, 8, (index * TURN) / 6, TURN / 6);
      model.add(colour, gore, { at: [0, 0.1, 0], turn: [0.7, 0, 0.4] });
    }
  },
  toothbrush(model) {
    block(model, 0x1fb5a0, [0.2, 0.014, 0.02], [0, 0, 0], 0.006);
    block(model, BLUE, [0.08, 0.018, 0.024], [-0.045, 0, 0], 0.007);
    block(model, WHITE, [0.045, 0.022, 0.018], [0.074, 0.014, 0]);
    block(model, WATER, [0.012, 0.023, 0.019], [0.074, 0.014, 0]);
  },
  toothpaste(model) {
    model.rod(WHITE, 0.022, 0.14, [0, 0.02, 0], { turn: ACROSS, top: 0.016 });
    model.rod(RED, 0.021, 0.05, [0, 0.02, 0], { turn: ACROSS });
    model.rod(BLUE, 0.012, 0.025, [-0.08, 0.02, 0], { turn: ACROSS });
  },
  barsoap(model) {
    block(model, PINK, [0.08, 0.115, 0.06], [0, 0, 0], 0.018);
    post(model, WHITE, 0.012, 0.045, [0, 0.112, 0], { sides: 6 });
    block(model, WHITE, [0.055, 0.014, 0.022], [-0.014, 0.155, 0]);
    disc(model, WHITE, 0.021, [0, 0.055, 0.031]);
    disc(model, WATER, 0.011, [0, 0.055, 0.032]);
  },
  toiletpaper(model) {
    post(model, WHITE, 0.056, 0.11, [0, 0, 0], { sides: 14 });
    model.dot(OAK, 0.025, [0, 0.111, 0], { sides: 10 });
    model.dot(WALNUT, 0.019, [0, 0.112, 0], { sides: 10 });
    block(model, darker(WHITE, 0.06), [0.09, 0.106, 0.004], [0.045, 0.002, 0.055]);
  },
  washingsponge(model) {
    block(model, YELLOW, [0.12, 0.03, 0.08], [0, 0, 0], 0.008);
    block(model, GREEN, [0.12, 0.014, 0.08], [0, 0.028, 0], 0.005);
  },
  keyboard(model) {
    block(model, IRON, [0.42, 0.018, 0.14], [0, 0, 0], 0.005);
    for (let key = 0; key < 36; key++) {
      model.mat(STEEL, [0.026, 0.028], [((key % 12) - 5.5) * 0.033, 0.019, (Math.floor(key / 12) - 1) * 0.038]);
    }
  },
  mouse(model) {
    model.ball(IRON, [0.034, 0.024, 0.056], [0, 0.012, 0], { sides: 8 });
    model.box(STEEL, [0.007, 0.01, 0.018], [0, 0.032, -0.02]);
  },
  box(model) {
    block(model, OAK, [0.26, 0.15, 0.2], [0, 0, 0]);
    block(model, CREAM, [0.05, 0.152, 0.202], [0, 0, 0]);
  },
  cat(model) {
    const fur = 0xdd8f3e;
    model.ball(fur, [0.085, 0.12, 0.11], [0, 0.11, -0.02]);
    model.ball(fur, [0.07, 0.06, 0.06], [0, 0.255, 0.035]);
    model.ball(PINK, 0.009, [0, 0.245, 0.095], { sides: 5 });
    model.hoop(fur, 0.05, 0.015, [0.1, 0.07, -0.07], { turn: FORWARDS });
    for (const side of SIDES) {
      post(model, fur, 0.026, 0.055, [side * 0.042, 0.29, 0.03], { top: 0, sides: 4 });
      model.ball(BLACK, 0.009, [side * 0.027, 0.267, 0.087], { sides: 5 });
      post(model, WHITE, 0.02, 0.12, [side * 0.035, 0, 0.075], { sides: 6 });
    }
  },
};
