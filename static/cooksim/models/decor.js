/** Ornaments for walls and corners. None of them may look like food or like a station. */
import { darker, fade, mix } from "../../scene/model.js";
import { QUARTER, circle, lathe, noise, slab, spots } from "../../scene/shapes.js";
import { BRASS, DARK_WOOD, IRON, LEAF, RED, STEEL, WHITE, WOOD } from "./palette.js";

/**
 * @import { Model } from "../../scene/model.js"
 * @import { Theme } from "./palette.js"
 * @typedef {(model: Model, theme: Theme) => void} Ornament
 */

/** @type {import("../../scene/shapes.js").Triple} */
const UPRIGHT = [QUARTER, 0, 0];

/** @type {Ornament} */
function plant(model) {
  model.add(
    0xc9683e,
    lathe(
      [
        [0.12, 0],
        [0.17, 0.2],
        [0.19, 0.2],
        [0.19, 0.26],
        [0.15, 0.26],
      ],
      10,
    ),
  );
  model.dot(0x4a2f20, 0.16, [0, 0.24, 0]);
  for (const { angle, out, index } of spots(11, 1)) {
    model.within({ at: [0, 0.22, 0], turn: [0.1 + out * 0.85, angle, 0] }, () => {
      model.ball(fade(0x245c3c, index % 2 ? 0x4f9f62 : 0x3b8756, -1, 0.6), [0.065, 0.24, 0.018], [0, 0.24, 0], {
        sides: 5,
      });
    });
  }
}

/** @type {Ornament} */
function flowers(model, theme) {
  model.add(
    theme.trim,
    lathe(
      [
        [0.1, 0],
        [0.16, 0.12],
        [0.08, 0.28],
        [0.1, 0.33],
        [0, 0.3],
      ],
      10,
    ),
  );
  for (const { angle, out, index } of spots(6, 1)) {
    model.within({ at: [0, 0.28, 0], turn: [out * 0.65, angle, 0] }, () => {
      model.rod(LEAF, 0.01, 0.32, [0, 0.16, 0], { sides: 3 });
      for (const { x, z } of circle(5, 0.052))
        model.rod([0xf58fb0, WHITE, 0xb99ae6][index % 3], 0.036, 0.012, [x, 0.32, z], { sides: 5 });
      model.ball(BRASS, 0.03, [0, 0.33, 0], { sides: 5 });
    });
  }
}

/** @type {Ornament} */
function radio(model, theme) {
  model.box(theme.trim, [0.52, 0.3, 0.22], [0, 0.15, 0], { bevel: 0.05 });
  model.dot(0xf3dfb4, 0.1, [-0.1, 0.15, 0.112], { turn: UPRIGHT, sides: 12 });
  model.panel(0xffe9a0, [0.15, 0.06], [0.12, 0.2, 0.112], { glow: true });
  for (const x of [0.08, 0.16]) model.rod(BRASS, 0.025, 0.03, [x, 0.11, 0.115], { turn: UPRIGHT, sides: 6 });
  model.rod(STEEL, 0.008, 0.36, [0.24, 0.44, 0], { sides: 3, turn: [0, 0, -0.4] });
}

/** @type {Ornament} */
function sleepingCat(model) {
  const [fur, stripe] = [0x8d8f9c, 0x62636f];
  model.rod(0xc85a6a, 0.36, 0.06, [0, 0.03, 0], { sides: 14, top: 0.33 });
  model.ball((point) => mix(fur, stripe, Math.sin(point.x * 9)), [0.25, 0.14, 0.19], [0.04, 0.17, -0.04], {
    sides: 12,
  });
  for (let joint = 0; joint < 6; joint++) {
    const angle = 1.5 - joint * 0.27;
    model.ball(joint === 5 ? WHITE : stripe, 0.052, [0.27 * Math.sin(angle), 0.11, 0.24 * Math.cos(angle)], {
      sides: 5,
    });
  }
  model.within({ at: [-0.14, 0.19, 0.12], turn: [-0.5, 0.2, 0.15] }, () => {
    model.ball(fur, [0.135, 0.11, 0.115], [0, 0, 0]);
    model.ball(WHITE, [0.055, 0.035, 0.035], [0, -0.035, 0.095], { sides: 6 });
    model.ball(0xf08a98, 0.015, [0, -0.015, 0.125], { sides: 4 });
    for (const side of [-1, 1]) {
      model.rod(stripe, 0.05, 0.1, [side * 0.08, 0.115, 0], { sides: 4, top: 0, turn: [0, 0, -side * 0.4] });
      model.box(IRON, [0.045, 0.011, 0.01], [side * 0.055, 0.015, 0.106]);
    }
  });
}

/** These stand on y = 0. */
export const CORNER_ORNAMENTS = [plant, radio, sleepingCat, flowers];

// The rest hang on a wall at z = 0, about their own middle.

/** @type {Ornament} */
export function casement(model, theme) {
  model.box(WHITE, [0.8, 0.64, 0.05], [0, 0, 0.015], { bevel: 0.012 });
  model.panel(fade(0xe4f5f4, 0x82c8ee, -0.2, 0.27), [0.7, 0.54], [0, 0, 0.043], { glow: true });
  const hills = slab(
    [
      [-0.35, 0.27],
      [-0.35, 0.1],
      [-0.2, 0.05],
      [-0.02, 0.12],
      [0.17, 0.08],
      [0.35, 0.14],
      [0.35, 0.27],
    ],
    0.003,
  );
  model.add(0x93cb7c, hills, { at: [0, 0, 0.044], turn: UPRIGHT, glow: true });
  for (const [x, radius] of [
    [0.09, 0.04],
    [0.15, 0.06],
    [0.22, 0.04],
  ])
    model.dot(WHITE, radius, [x, 0.09 + radius, 0.046], { turn: UPRIGHT, glow: true });
  model.panel(WHITE, [0.028, 0.56], [0, 0, 0.052]);
  model.panel(WHITE, [0.72, 0.028], [0, 0.02, 0.052]);
  model.box(WHITE, [0.88, 0.04, 0.12], [0, -0.32, 0.05]);
  for (let fold = 0; fold < 7; fold++) {
    model.rod(mix(theme.cabinet, WHITE, fold % 2 ? 0.5 : 0), 0.062, 0.02, [(fold - 3) * 0.12, 0.28, 0.07], {
      turn: UPRIGHT,
      size: [1, 1, 1.3],
    });
  }
  model.box(DARK_WOOD, [0.92, 0.035, 0.04], [0, 0.34, 0.075]);
}

/** @type {Ornament} */
export function shelf(model, theme) {
  for (const side of [-1, 1]) model.box(DARK_WOOD, [0.035, 0.1, 0.1], [side * 0.3, -0.22, 0.05]);
  model.box(WOOD, [0.86, 0.04, 0.18], [0, -0.15, 0.09], { bevel: 0.01 });
  for (const [index, colour] of [theme.trim, RED, 0x4583c4, BRASS].entries()) {
    const height = 0.2 + noise(index) * 0.08;
    model.box(colour, [0.055, height, 0.13], [index * 0.062 - 0.34, height / 2 - 0.13, 0.08]);
  }
  for (const [x, height] of [
    [0.05, 0.2],
    [0.25, 0.14],
  ]) {
    model.rod(WHITE, 0.07, height, [x, height / 2 - 0.13, 0.09]);
    model.rod(theme.trim, 0.075, 0.035, [x, height - 0.115, 0.09]);
  }
}

/** @type {Ornament} */
export function picture(model, theme) {
  model.box(DARK_WOOD, [0.52, 0.42, 0.03], [0, 0, 0.015]);
  model.panel(WHITE, [0.46, 0.36], [0, 0, 0.032]);
  model.panel(fade(0xffdca0, 0xf7a98a, -0.1, 0.14), [0.38, 0.28], [0, 0, 0.035]);
  model.dot(0xfff6d0, 0.05, [0.08, 0.04, 0.038], { turn: UPRIGHT, glow: true, sides: 10 });
  model.add(
    theme.trim,
    slab(
      [
        [-0.19, 0.14],
        [-0.19, 0.04],
        [-0.08, -0.05],
        [0.04, 0.07],
        [0.11, 0.03],
        [0.19, 0.09],
        [0.19, 0.14],
      ],
      0.003,
    ),
    { at: [0, 0, 0.039], turn: UPRIGHT },
  );
}

/** @type {Ornament} */
export function utensils(model) {
  model.box(BRASS, [0.7, 0.025, 0.03], [0, 0.18, 0.03]);
  for (const [index, colour] of [WOOD, STEEL, DARK_WOOD, STEEL].entries()) {
    const x = (index - 1.5) * 0.16;
    model.box(colour, [0.022, 0.26, 0.015], [x, 0.05, 0.035]);
    if (index % 2) model.box(darker(colour, 0.15), [0.09, 0.12, 0.015], [x, -0.13, 0.035]);
    else model.ball(colour, [0.05, 0.07, 0.015], [x, -0.13, 0.035], { sides: 7 });
  }
}

/** @type {Ornament} */
export function wallCupboard(model, theme) {
  model.box(darker(theme.cabinet, 0.15), [0.9, 0.54, 0.16], [0, 0.05, 0.08]);
  for (const side of [-1, 1]) {
    model.box(mix(theme.cabinet, WHITE, 0.12), [0.42, 0.49, 0.03], [side * 0.218, 0.05, 0.17], { bevel: 0.012 });
    model.panel(fade(0xb5d3d6, 0xe9f5f2, -0.18, 0.18), [0.27, 0.35], [side * 0.23, 0.05, 0.187]);
    model.box(BRASS, [0.024, 0.09, 0.03], [side * 0.05, -0.04, 0.195], { glow: true });
  }
}

/** @type {Ornament} */
export function hood(model) {
  model.rod(fade(0xc97440, 0xeb9d60, -0.12, 0.12), 0.58, 0.24, [0, 0.05, 0.02], {
    sides: 4,
    top: 0.25,
    turn: QUARTER / 2,
  });
  model.box(0xf6b27a, [0.85, 0.05, 0.44], [0, -0.09, 0.22], { bevel: 0.012 });
  model.box(0xdd8a50, [0.35, 0.26, 0.19], [0, 0.28, 0.1]);
}

/**
 * The dining room, as it is seen through the serving hatch.
 * @type {Ornament}
 */
export function diningRoom(model) {
  model.panel(fade(0x7a3f2c, 0xd98f4e, -0.45, 0.45), [0.9, 0.9], [0, 0, 0.022], { glow: true });
  for (const [x, y, size] of [
    [-0.2, -0.12, 1],
    [0.22, -0.05, 0.75],
  ]) {
    model.within({ at: [x, y, 0.026], size: [size, size, 1] }, () => {
      model.panel(0x4a2a1e, [0.03, 0.2], [0, -0.14, 0], { glow: true });
      model.panel(0xfbe9cf, [0.32, 0.08], [0, -0.02, 0.002], { glow: true });
      model.panel(0x4a2a1e, [0.008, 0.26], [0, 0.4, 0], { glow: true });
      model.dot(0xffe9a0, 0.055, [0, 0.25, 0.002], { turn: UPRIGHT, glow: true, sides: 10 });
    });
  }
}

/**
 * Hangs from y = 0.
 * @type {Ornament}
 */
export function lamp(model, theme) {
  model.rod(IRON, 0.008, 0.2, [0, -0.1, 0], { sides: 3 });
  model.add(
    theme.trim,
    lathe(
      [
        [0.2, -0.36],
        [0.15, -0.25],
        [0.03, -0.19],
      ],
      12,
    ),
  );
  model.ball(0xfff3c0, [0.18, 0.05, 0.18], [0, -0.36, 0], { glow: true, sides: 8 });
}
