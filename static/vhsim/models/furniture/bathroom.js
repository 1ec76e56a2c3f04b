/** The bathroom and the hall. */
import { darker, fade, mix } from "../../../scene/model.js";
import { QUARTER, lathe, warp } from "../../../scene/shapes.js";
import { FORWARDS, SIDES, block, boarding, carcass, doubleDoors, post } from "../joinery.js";
import { BRASS, IRON, OAK, RED, SLATE, STEEL, WHITE } from "../palette.js";

/** @import { Outline } from "../../../scene/shapes.js" */

const GLAZE = 0xc4dde8;

/**
 * A turned shape that is pushed out towards a square.
 * @param {Outline} profile
 */
function squarish(profile) {
  return warp(lathe(profile, 20), (point, angle) => {
    const swell = (Math.sin(angle) ** 4 + Math.cos(angle) ** 4) ** -0.25;
    point.set(point.x * swell, point.y, point.z * swell);
  });
}

/** @type {Record<string, import("../joinery.js").Design>} */
export const BATHROOM = {
  toilet: {
    size: [0.4, 0.8, 0.68],
    build(model) {
      block(model, WHITE, [0.4, 0.38, 0.18], [0, 0.38, -0.25], 0.03);
      block(model, WHITE, [0.42, 0.04, 0.2], [0, 0.76, -0.245], 0.015);
      model.box(SLATE, [0.07, 0.018, 0.02], [-0.14, 0.72, -0.15]);
      block(model, WHITE, [0.22, 0.38, 0.3], [0, 0, -0.16], 0.03);
      model.within({ at: [0, 0, 0.1], size: [1, 1, 1.25] }, () => {
        const bowl = lathe([
          [0.13, 0],
          [0.11, 0.16],
          [0.18, 0.32],
          [0.185, 0.4],
          [0.14, 0.4],
          [0.08, 0.3],
        ]);
        model.add(WHITE, bowl);
        model.dot(0x8fd0ec, 0.11, [0, 0.33, 0], { sides: 12 });
        model.hoop(OAK, 0.165, 0.03, [0, 0.41, 0], { sides: 14, size: [1, 0.6, 1] });
      });
      model.rod(OAK, 0.17, 0.02, [0, 0.6, -0.14], { turn: FORWARDS, sides: 14, size: [1, 1, 1.1] });
    },
  },
  bathtub: {
    size: [1.7, 0.58, 0.75],
    build(model, { theme }) {
      model.within({ size: [0.85, 1, 0.375] }, () => {
        const outside = squarish([
          [0.6, 0.1],
          [0.84, 0.2],
          [0.95, 0.53],
        ]);
        model.add(darker(theme.tile, 0.35), outside);
        const inside = squarish([
          [0.95, 0.52],
          [1, 0.55],
          [0.97, 0.58],
          [0.88, 0.57],
          [0.76, 0.32],
          [0, 0.31],
        ]);
        model.add(fade(GLAZE, WHITE, 0.3, 0.56), inside);
      });
      for (const x of SIDES) {
        for (const z of SIDES) model.ball(BRASS, [0.05, 0.09, 0.05], [x * 0.55, 0.08, z * 0.22], { sides: 6 });
      }
      post(model, SLATE, 0.014, 1.45, [-0.5, 0.56, -0.35], { sides: 6 });
      model.rod(SLATE, 0.014, 0.3, [-0.5, 2, -0.21], { turn: FORWARDS, sides: 6 });
      post(model, STEEL, 0.11, 0.06, [-0.5, 1.94, -0.06], { top: 0.02, sides: 10 });
    },
  },
  bathroomcounter: {
    size: [1.2, 0.85, 0.5],
    build(model, { theme }) {
      block(model, darker(theme.wood, 0.5), [1.1, 0.1, 0.38], [0, 0, -0.04]);
      block(model, darker(theme.wood, 0.2), [1.16, 0.71, 0.45], [0, 0.1, -0.02]);
      boarding(model, theme.wood, [1.16, 0.69], [0, 0.11, 0.205]);
      block(model, 0x66727e, [1.2, 0.04, 0.5], [0, 0.81, 0], 0.01);
      const bowl = lathe([
        [0.1, 0],
        [0.185, 0.11],
        [0.17, 0.11],
        [0.1, 0.03],
        [0, 0.025],
      ]);
      model.add(fade(GLAZE, WHITE, 0.02, 0.1), bowl, { at: [-0.39, 0.85, 0.03] });
      model.dot(IRON, 0.018, [-0.39, 0.88, 0.03]);
      post(model, STEEL, 0.016, 0.22, [-0.39, 0.85, -0.2], { sides: 6 });
      model.box(STEEL, [0.03, 0.022, 0.15], [-0.39, 1.06, -0.14]);
    },
  },
  bathroomcabinet: {
    size: [0.6, 1.7, 0.38],
    leaves: doubleDoors({ size: [0.6, 1.7, 0.36], base: 0.08, handle: 1, colour: () => WHITE }, (model, x) => {
      // Each door has half of a red cross.
      model.panel(RED, [0.105, 0.07], [x * 1.65, 1.38, 0.028]);
      model.panel(RED, [0.035, 0.21], [x * 1.88, 1.38, 0.028]);
    }),
    build(model, { theme }) {
      const inside = mix(theme.tile, WHITE, 0.6);
      carcass(model, { outside: WHITE, inside, size: [0.6, 1.7, 0.36], base: 0.08, shelves: [0.38, 0.7, 1.02, 1.34] });
      block(model, SLATE, [0.56, 0.08, 0.32], [0, 0, 0]);
    },
  },
  laundrybasket: {
    size: [0.5, 0.5, 0.4],
    build(model) {
      model.within({ size: [0.25, 1, 0.2] }, () => {
        for (let course = 0; course < 7; course++) {
          const [radius, y] = [0.78 + course * 0.025, course * 0.06];
          const weave = squarish([
            [radius, y],
            [radius + 0.05, y + 0.06],
          ]).toNonIndexed();
          let vertex = 0;
          model.add(() => darker(OAK, (Math.floor(vertex++ / 6) + course) % 2 ? 0.25 : 0), weave);
        }
        const lining = squarish([
          [0.99, 0.41],
          [1.02, 0.5],
          [0.93, 0.5],
          [0.85, 0.38],
          [0, 0.37],
        ]);
        model.add(fade(darker(WHITE, 0.3), WHITE, 0.36, 0.45), lining);
      });
      for (const side of SIDES) model.hoop(OAK, 0.06, 0.012, [side * 0.25, 0.5, 0], { turn: [0, 0, QUARTER] });
    },
  },
  shoerack: {
    size: [0.9, 0.45, 0.34],
    build(model, { theme }) {
      for (const x of SIDES) {
        for (const z of SIDES) block(model, darker(theme.wood, 0.2), [0.035, 0.47, 0.035], [x * 0.43, 0, z * 0.15]);
      }
      for (const y of [0.06, 0.43]) {
        for (const z of [-0.13, -0.045, 0.045, 0.13]) block(model, theme.wood, [0.86, 0.02, 0.065], [0, y, z]);
      }
      // Boots, which cannot be taken for the trainers that are carried.
      for (const [x, colour] of [-0.3, -0.17, 0.13, 0.26].map((x) => [x, x < 0 ? 0x3f7048 : 0xe9b52c])) {
        post(model, colour, 0.045, 0.25, [x, 0.1, -0.03], { top: 0.052 });
        block(model, colour, [0.095, 0.08, 0.24], [x, 0.08, 0.04], 0.03);
      }
    },
  },
};
