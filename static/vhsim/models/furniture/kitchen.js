/** The kitchen's cupboards, table and sink. */
import { TorusGeometry } from "three";
import { darker, fade, mix } from "../../../scene/model.js";
import { QUARTER, lathe } from "../../../scene/shapes.js";
import { SIDES, block, boarding, carcass, disc, doubleDoors, legs, post } from "../joinery.js";
import { BLUE, CREAM, GREEN, IRON, OAK, RED, SLATE, STEEL, WATER, WHITE } from "../palette.js";

/**
 * @import { Model } from "../../../scene/model.js"
 * @import { Design } from "../joinery.js"
 */

/**
 * A base unit up to the underside of its worktop.
 * @param {Model} model
 * @param {number} colour
 * @param {number} width
 * @param {number} [solidTo] How high the body is filled.
 */
function baseUnit(model, colour, width, solidTo = 0.85) {
  block(model, darker(colour, 0.6), [width, 0.1, 0.5], [0, 0, -0.05]);
  block(model, darker(colour, 0.2), [width, solidTo - 0.1, 0.57], [0, 0.1, -0.02]);
  block(model, darker(colour, 0.2), [width, 0.75, 0.02], [0, 0.1, 0.275]);
  boarding(model, colour, [width, 0.75], [0, 0.1, 0.285]);
}

/**
 * A steel bowl whose rim is at a given height.
 * @param {Model} model
 * @param {number} rim
 */
function basin(model, rim) {
  const bowl = lathe(
    [
      [1.06, 0.004],
      [0.96, 0.004],
      [0.86, -0.13],
      [0, -0.13],
    ],
    4,
  ).rotateY(QUARTER / 2);
  model.add(fade(SLATE, STEEL, -0.2, 0), bowl, { at: [0, rim, 0.05], size: [0.48, 1, 0.3] });
  model.dot(IRON, 0.03, [0, rim - 0.127, 0.02]);
}

/** @type {Record<string, Design>} */
export const KITCHEN = {
  kitchencounter: {
    size: [1.6, 0.9, 0.62],
    stretches: true,
    build(model, { theme, width }) {
      baseUnit(model, theme.cabinet, width);
      block(model, OAK, [width, 0.05, 0.62], [0, 0.85, 0], 0.008);
    },
  },
  sink: {
    size: [0.8, 0.9, 0.62],
    build(model, { theme }) {
      baseUnit(model, theme.cabinet, 0.8, 0.76);
      for (const side of SIDES) block(model, OAK, [0.06, 0.14, 0.57], [side * 0.37, 0.76, -0.025]);
      block(model, OAK, [0.68, 0.05, 0.15], [0, 0.85, -0.235]);
      block(model, OAK, [0.8, 0.05, 0.05], [0, 0.85, 0.285]);
      basin(model, 0.9);
    },
  },
  faucet: {
    size: [0.1, 0.32, 0.25],
    build(model, { on }) {
      post(model, SLATE, 0.04, 0.04, [0, 0, -0.07]);
      post(model, STEEL, 0.02, 0.22, [0, 0.02, -0.07]);
      model.add(STEEL, new TorusGeometry(0.1, 0.02, 6, 8, Math.PI), { at: [0, 0.24, 0.03], turn: QUARTER });
      post(model, SLATE, 0.025, 0.04, [0, 0.2, 0.13]);
      for (const side of SIDES) {
        post(model, STEEL, 0.018, 0.05, [side * 0.09, 0, -0.07], { sides: 6 });
        model.ball(side < 0 ? RED : BLUE, [0.03, 0.018, 0.03], [side * 0.09, 0.06, -0.07], { sides: 6 });
      }
      if (!on) return;
      post(model, fade(WATER, 0xd5f3ff, -0.1, 0.3), 0.036, 0.33, [0, -0.125, 0.13], { top: 0.02, glow: true });
      model.dot(WATER, 0.17, [0, -0.11, 0.2], { size: [1.6, 1, 1], sides: 12, glow: true });
    },
    whenOn: [{ kind: "bubbles", at: [0, -0.1, 0.16], size: 0.3 }],
  },
  kitchencabinet: {
    size: [0.9, 1.9, 0.5],
    leaves: doubleDoors({ size: [0.9, 1.85, 0.48], base: 0.1, handle: 1.05, colour: (theme) => theme.cabinet }),
    build(model, { theme }) {
      const shelves = [0.4, 0.75, 1.1, 1.45];
      carcass(model, { outside: theme.cabinet, inside: CREAM, size: [0.9, 1.85, 0.48], base: 0.1, shelves });
      block(model, darker(theme.cabinet, 0.6), [0.86, 0.1, 0.42], [0, 0, -0.02]);
      block(model, OAK, [0.94, 0.05, 0.54], [0, 1.85, 0.02], 0.012);
    },
  },
  kitchentable: {
    size: [1.4, 0.75, 0.9],
    build(model, { theme }) {
      legs(model, theme.wood, [1.2, 0.7, 0.7], 0.045);
      block(model, darker(theme.wood, 0.2), [1.24, 0.08, 0.74], [0, 0.63, 0]);
      block(model, theme.wood, [1.4, 0.045, 0.9], [0, 0.703, 0], 0.012);
      const runner = mix(theme.cabinet, WHITE, 0.35);
      model.mat(runner, [1.4, 0.36], [0, 0.75, 0]);
      for (const side of SIDES) model.mat(WHITE, [1.4, 0.02], [0, 0.751, side * 0.14]);
    },
  },
  chair: {
    size: [0.45, 0.9, 0.5],
    build(model, { theme }) {
      legs(model, theme.wood, [0.36, 0.43, 0.4], 0.024);
      block(model, theme.wood, [0.44, 0.035, 0.46], [0, 0.42, 0]);
      block(model, theme.accent, [0.39, 0.035, 0.39], [0, 0.45, 0.02], 0.016);
      for (const x of [-0.19, -0.065, 0.065, 0.19]) block(model, theme.wood, [0.03, 0.38, 0.025], [x, 0.45, -0.215]);
      block(model, theme.wood, [0.45, 0.09, 0.035], [0, 0.81, -0.215], 0.012);
    },
  },
  garbagecan: {
    size: [0.4, 0.6, 0.4],
    build(model) {
      post(model, IRON, 0.17, 0.05, [0, 0, 0], { sides: 14 });
      const drum = lathe([
        [0.16, 0.04],
        [0.195, 0.56],
      ]);
      model.add(0x8f9ba6, drum);
      const liner = lathe([
        [0.195, 0.5],
        [0.208, 0.6],
        [0.185, 0.6],
        [0.17, 0.49],
        [0, 0.49],
      ]);
      model.add(IRON, liner);
      model.box(IRON, [0.11, 0.02, 0.07], [0, 0.04, 0.19]);
      model.within({ at: [0, 0.3, 0.183], turn: [0.07, 0, 0] }, () => {
        disc(model, GREEN, 0.075, [0, 0, 0]);
        model.panel(WHITE, [0.055, 0.065], [0, -0.012, 0.002]);
        model.panel(WHITE, [0.08, 0.012], [0, 0.033, 0.002]);
      });
      model.rod(0x8f9ba6, 0.19, 0.02, [0, 0.76, -0.19], { turn: [QUARTER, 0, 0], sides: 14 });
    },
  },
  stovefan: {
    size: [0.7, 0.9, 0.45],
    build(model) {
      block(model, STEEL, [0.7, 0.06, 0.45], [0, 0, 0], 0.008);
      const funnel = lathe(
        [
          [0.7, 0.06],
          [0.28, 0.3],
          [0.28, 0.9],
        ],
        4,
      ).rotateY(QUARTER / 2);
      const faceted = funnel.toNonIndexed();
      faceted.computeVertexNormals();
      model.add(darker(STEEL, 0.06), faceted, { size: [0.7, 1, 0.45] });
      model.panel(IRON, [0.2, 0.025], [0, 0.03, 0.227]);
    },
  },
};
