/** Common classes of VirtualHome that our own flats lack. */
import { darker, fade, mix } from "../../../scene/model.js";
import { circle } from "../../../scene/shapes.js";
import { ACROSS, FORWARDS, SIDES, block, carcass, disc, doubleDoors, front, knob, post } from "../joinery.js";
import { BLACK, BRASS, CREAM, GREEN, IRON, LIT, ORANGE, PINK, RED, RUNNING, SLATE, STEEL } from "../palette.js";
import { WHITE } from "../palette.js";

const GLASS = 0xa9d3e8;

/** @import { Design } from "../joinery.js" */

/** @type {Record<string, Design>} */
export const IMPORTED = {
  wallcabinet: {
    size: [0.76, 0.7, 0.4],
    leaves: doubleDoors({ size: [0.76, 0.7, 0.36], base: 0, handle: 0.15, colour: (theme) => theme.cabinet }),
    build: (model, { theme }) =>
      carcass(model, { outside: theme.cabinet, inside: CREAM, size: [0.76, 0.7, 0.36], shelves: [0.36] }),
  },
  mirrorcabinet: {
    size: [0.7, 0.75, 0.18],
    leaves: doubleDoors({ size: [0.7, 0.75, 0.16], base: 0, handle: 0.15, colour: () => WHITE }, (model, x) => {
      model.panel(fade(GLASS, WHITE, -0.3, 0.6), [0.27, 0.64], [x, 0.375, 0.028]);
      model.panel(WHITE, [0.025, 0.24], [x, 0.48, 0.03], { turn: [0, 0, -0.6] });
    }),
    build: (model, { theme }) =>
      carcass(model, { outside: WHITE, inside: mix(theme.tile, WHITE, 0.6), size: [0.7, 0.75, 0.16], shelves: [0.38] }),
  },
  sconce: {
    size: [0.16, 0.6, 0.13],
    build(model) {
      block(model, BRASS, [0.06, 0.3, 0.02], [0, 0.05, -0.055], 0.008);
      block(model, BRASS, [0.02, 0.02, 0.08], [0, 0.16, -0.02]);
      post(model, BRASS, 0.012, 0.14, [0, 0.16, 0.02], { sides: 6 });
      post(model, LIT, 0.1, 0.2, [0, 0.3, 0.03], { top: 0.06, glow: true });
    },
  },
  wallphone: {
    size: [0.1, 0.27, 0.03],
    build(model) {
      block(model, CREAM, [0.16, 0.24, 0.03], [0, 0.03, 0], 0.01);
      block(model, RED, [0.035, 0.2, 0.03], [-0.045, 0.05, 0.04], 0.01);
      for (const y of [0.04, 0.2]) block(model, RED, [0.055, 0.06, 0.045], [-0.045, y, 0.035], 0.015);
      for (let key = 0; key < 12; key++) {
        model.panel(IRON, [0.014, 0.018], [0.01 + (key % 3) * 0.022, 0.1 + Math.floor(key / 3) * 0.03, 0.017]);
      }
    },
  },
  shelf: {
    size: [1, 0.18, 0.27],
    build(model, { theme }) {
      block(model, theme.wood, [1, 0.035, 0.27], [0, 0.145, 0]);
      for (const side of SIDES) block(model, IRON, [0.02, 0.145, 0.12], [side * 0.38, 0, -0.07]);
    },
  },
  closetdrawer: {
    size: [0.9, 0.2, 0.5],
    build(model, { theme }) {
      block(model, darker(theme.wood, 0.2), [0.88, 0.19, 0.46], [0, 0, -0.02]);
      front(model, theme.wood, [0.9, 0.2], [0, 0, 0.21]);
      knob(model, [0, 0.1, 0.25]);
    },
  },
  toaster: {
    size: [0.32, 0.21, 0.2],
    build(model, { on }) {
      block(model, STEEL, [0.3, 0.2, 0.19], [0, 0.01, 0], 0.03);
      for (const side of SIDES) model.mat(on ? ORANGE : BLACK, [0.21, 0.03], [0, 0.212, side * 0.035], { glow: on });
      model.box(IRON, [0.04, 0.02, 0.04], [0.16, on ? 0.06 : 0.15, 0]);
      disc(model, on ? RUNNING : IRON, 0.025, [0, 0.07, 0.097], { glow: on });
    },
    whenOn: [{ kind: "steam", at: [0, 0.22, 0], size: 0.35 }],
  },
  coffeemaker: {
    size: [0.2, 0.36, 0.3],
    build(model, { on }) {
      block(model, IRON, [0.2, 0.03, 0.3], [0, 0, 0]);
      block(model, IRON, [0.2, 0.3, 0.1], [0, 0, -0.1]);
      block(model, RED, [0.2, 0.11, 0.28], [0, 0.25, 0], 0.02);
      post(model, 0x5b3320, 0.08, 0.15, [0, 0.03, 0.05], { top: 0.055, sides: 10 });
      model.panel(on ? RUNNING : BLACK, [0.12, 0.045], [0, 0.305, 0.142], { glow: on });
    },
    whenOn: [{ kind: "steam", at: [0, 0.36, 0], size: 0.35 }],
  },
  radio: {
    size: [0.45, 0.28, 0.2],
    build(model, { on }) {
      block(model, RED, [0.45, 0.24, 0.18], [0, 0, 0], 0.02);
      disc(model, IRON, 0.085, [-0.11, 0.12, 0.092]);
      model.panel(on ? RUNNING : BLACK, [0.17, 0.07], [0.1, 0.16, 0.092], { glow: on });
      for (const x of [0.06, 0.14]) model.rod(CREAM, 0.022, 0.02, [x, 0.065, 0.095], { turn: FORWARDS });
      model.rod(STEEL, 0.004, 0.25, [0.1, 0.33, -0.05], { turn: [0, 0, -0.7], sides: 4 });
    },
  },
  lightswitch: {
    size: [0.09, 0.09, 0.02],
    build(model, { on }) {
      block(model, WHITE, [0.11, 0.11, 0.02], [0, -0.01, 0]);
      model.box(on ? RUNNING : SLATE, [0.04, 0.06, 0.012], [0, 0.045, 0.012], { glow: on });
    },
  },
  powersocket: {
    size: [0.09, 0.14, 0.02],
    build(model) {
      block(model, WHITE, [0.09, 0.14, 0.02], [0, 0, 0]);
      for (const y of [0.04, 0.1]) disc(model, SLATE, 0.02, [0, y, 0.012], { sides: 8 });
    },
  },
  walllamp: {
    size: [0.4, 0.14, 0.1],
    build(model) {
      block(model, BRASS, [0.4, 0.05, 0.03], [0, 0.04, -0.035]);
      for (const side of SIDES) post(model, LIT, 0.04, 0.14, [side * 0.13, 0, 0.01], { top: 0.055, glow: true });
    },
  },
  towelrack: {
    size: [0.5, 0.03, 0.09],
    build(model) {
      model.rod(STEEL, 0.012, 0.5, [0, 0.015, 0.03], { turn: ACROSS, sides: 6 });
      for (const side of SIDES) block(model, SLATE, [0.025, 0.03, 0.09], [side * 0.24, 0, 0]);
    },
  },
  stall: {
    size: [1, 2.2, 1],
    build(model, { theme }) {
      block(model, WHITE, [1, 0.1, 1], [0, 0, 0], 0.02);
      model.mat(mix(theme.tile, WHITE, 0.5), [0.86, 0.86], [0, 0.102, 0]);
      for (const side of SIDES) {
        block(model, STEEL, [1, 0.025, 0.02], [0, 2.1, side * 0.49]);
        block(model, STEEL, [0.02, 0.025, 1], [side * 0.49, 2.1, 0]);
        for (const z of SIDES) block(model, STEEL, [0.02, 2.1, 0.02], [side * 0.49, 0, z * 0.49]);
      }
      // Frosted panes, below the eye so that the shower head shows.
      for (const side of SIDES) block(model, fade(GLASS, WHITE, -0.6, 1.4), [0.01, 1.05, 0.96], [side * 0.49, 0.1, 0]);
      model.rod(STEEL, 0.035, 0.03, [0, 1.1, -0.43], { turn: FORWARDS, sides: 10 });
      post(model, SLATE, 0.01, 1.9, [0, 0.1, -0.45], { sides: 6 });
      post(model, STEEL, 0.1, 0.06, [0, 1.94, -0.37], { top: 0.02, sides: 10 });
    },
  },
  orchid: {
    size: [0.3, 0.3, 0.3],
    build(model) {
      post(model, WHITE, 0.06, 0.11, [0, 0, 0], { top: 0.08 });
      for (const { x, z, angle, index } of circle(5, 0.08)) {
        model.ball(GREEN, [0.03, 0.012, 0.08], [x, 0.14, z], { turn: [-0.5, angle, 0], sides: 5 });
        model.ball(PINK, 0.032, [x * 0.6, 0.22 + (index % 2) * 0.04, z * 0.6], { sides: 5 });
      }
      post(model, GREEN, 0.004, 0.14, [0, 0.1, 0], { top: 0.03, sides: 4 });
    },
  },
};
