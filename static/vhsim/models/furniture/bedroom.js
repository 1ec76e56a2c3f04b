import { darker, mix } from "../../../scene/model.js";
import { lathe } from "../../../scene/shapes.js";
import { ACROSS, SIDES, block, carcass, disc, doubleDoors, front, knob, legs, post } from "../joinery.js";
import { BLUE, BRASS, BRIGHTS, CREAM, RED, STEEL, WALNUT, WHITE, YELLOW } from "../palette.js";
import { lampShade } from "./living.js";

/** @type {Record<string, import("../joinery.js").Design>} */
export const BEDROOM = {
  bed: {
    size: [1.5, 0.55, 2.05],
    build(model, { theme }) {
      legs(model, WALNUT, [1.36, 0.14, 1.9], 0.045);
      block(model, theme.wood, [1.5, 0.18, 2.03], [0, 0.12, 0], 0.02);
      block(model, theme.wood, [1.54, 0.95, 0.07], [0, 0.12, -0.99], 0.025);
      for (const x of [-0.48, 0, 0.48])
        block(model, mix(theme.bedding, CREAM, 0.6), [0.46, 0.46, 0.05], [x, 0.55, -0.95], 0.022);
      block(model, WHITE, [1.42, 0.22, 1.94], [0, 0.29, 0], 0.05);
      block(model, theme.bedding, [1.5, 0.29, 1.42], [0, 0.255, 0.3], 0.06);
      block(model, mix(theme.bedding, WHITE, 0.75), [1.52, 0.28, 0.24], [0, 0.275, -0.36], 0.06);
      for (const z of [0.62, 0.72, 0.82]) model.mat(mix(theme.bedding, WHITE, 0.45), [1.38, 0.04], [0, 0.547, z]);
      // A bolster, since pillows are things to carry.
      model.box(WHITE, [1.3, 0.17, 0.36], [0, 0.6, -0.74], { bevel: 0.075, turn: [0.3, 0, 0] });
    },
  },
  nightstand: {
    size: [0.6, 0.55, 0.42],
    leaves: [
      {
        hinge: [0, 0.32, 0.19],
        slide: [0, 0, 0.3],
        build(model) {
          front(model, CREAM, [0.54, 0.19], [0, 0, 0]);
          knob(model, [0, 0.095, 0.04]);
          block(model, darker(CREAM, 0.2), [0.48, 0.03, 0.34], [0, 0.01, -0.17]);
        },
      },
    ],
    build(model, { theme }) {
      legs(model, WALNUT, [0.46, 0.13, 0.28], 0.028);
      block(model, darker(theme.wood, 0.1), [0.56, 0.4, 0.38], [0, 0.12, 0]);
      block(model, theme.wood, [0.6, 0.03, 0.42], [0, 0.52, 0], 0.008);
      front(model, CREAM, [0.54, 0.19], [0, 0.13, 0.19]);
      knob(model, [0, 0.225, 0.23]);
    },
  },
  tablelamp: {
    size: [0.24, 0.42, 0.24],
    build(model, { theme, on }) {
      const foot = lathe(
        [
          [0.045, 0],
          [0.075, 0.07],
          [0.06, 0.14],
          [0.015, 0.19],
        ],
        10,
      );
      model.add(theme.cabinet, foot);
      post(model, BRASS, 0.012, 0.08, [0, 0.17, 0], { sides: 6 });
      lampShade(model, on, 0.135, 0.19, 0.23);
    },
    whenOn: [{ kind: "halo", at: [0, 0.32, 0], size: 0.48 }],
  },
  closet: {
    size: [1.2, 2, 0.6],
    leaves: doubleDoors(
      { size: [1.16, 1.94, 0.56], base: 0.1, handle: 1.05, colour: (theme) => theme.wood },
      (model, x) => {
        for (let y = 1.3; y < 1.8; y += 0.06) model.panel(WALNUT, [0.36, 0.014], [x, y, 0.028]);
      },
    ),
    build(model, { theme }) {
      carcass(model, {
        outside: theme.wood,
        inside: CREAM,
        size: [1.16, 1.94, 0.56],
        base: 0.12,
        shelves: [0.4, 0.72, 1.12],
      });
      block(model, darker(theme.wood, 0.35), [1.18, 0.12, 0.56], [0, 0, 0]);
      block(model, darker(theme.wood, 0.15), [1.24, 0.06, 0.64], [0, 1.94, 0.02], 0.02);
      model.rod(STEEL, 0.012, 1.1, [0, 1.8, 0.05], { turn: ACROSS, sides: 6 });
      for (const x of [-0.35, -0.12, 0.3]) {
        model.within({ at: [x, 1.66, 0.05], turn: 0.7 }, () => {
          model.box(STEEL, [0.008, 0.08, 0.008], [0, 0.1, 0]);
          model.box(WALNUT, [0.36, 0.012, 0.012], [0, -0.02, 0]);
          for (const side of SIDES)
            model.box(WALNUT, [0.2, 0.016, 0.012], [side * 0.09, 0.02, 0], { turn: [0, 0, -side * 0.42] });
        });
      }
    },
  },
  toybox: {
    size: [0.7, 0.4, 0.45],
    build(model) {
      block(model, darker(CREAM, 0.3), [0.64, 0.28, 0.4], [0, 0, 0]);
      for (const side of SIDES) {
        block(model, BLUE, [0.7, 0.38, 0.03], [0, 0, side * 0.21]);
        block(model, RED, [0.04, 0.4, 0.46], [side * 0.335, 0, 0], 0.01);
      }
      block(model, YELLOW, [0.7, 0.34, 0.025], [0, 0.38, -0.21], 0.01);
      for (const [index, x] of [-0.22, -0.075, 0.075, 0.22].entries())
        disc(model, BRIGHTS[(index * 3) % 7], 0.05, [x, 0.57, -0.195]);
      // T, O, Y, S, in strokes of x, y, length and slant.
      const [upright, level] = [0, Math.PI / 2];
      const strokes = [
        [[0, 0, 0.14, upright], [0, 0.06, 0.11, level]],
        [[-0.04, 0, 0.13, upright], [0.04, 0, 0.13, upright], [0, 0.06, 0.08, level], [0, -0.06, 0.08, level]],
        [[0, -0.035, 0.07, upright], [-0.025, 0.03, 0.09, 0.6], [0.025, 0.03, 0.09, -0.6]],
        [[0, 0.06, 0.09, level], [0, 0, 0.08, level], [0, -0.06, 0.09, level], [-0.035, 0.03, 0.06, upright], [0.035, -0.03, 0.06, upright]],
      ]; // prettier-ignore
      for (const [index, letter] of strokes.entries()) {
        for (const [x, y, length, slant] of letter) {
          model.panel(WHITE, [0.024, length], [x + (index - 1.5) * 0.14, 0.2 + y, 0.227], { turn: [0, 0, slant] });
        }
      }
    },
  },
};
