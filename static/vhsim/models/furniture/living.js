/** The living room and the study. */
import { CircleGeometry, CylinderGeometry } from "three";
import { darker, fade, mix } from "../../../scene/model.js";
import { noise } from "../../../scene/shapes.js";
import { SIDES, block, carcass, disc, doubleDoors, front, knob, legs, post } from "../joinery.js";
import { BLACK, BLUE, BRASS, BRIGHTS, CREAM, GREEN, IRON, LIT, SLATE, STEEL, WALNUT } from "../palette.js";
import { WHITE, YELLOW } from "../palette.js";

/**
 * @import { Model } from "../../../scene/model.js"
 * @import { Triple } from "../../../scene/shapes.js"
 * @import { Design } from "../joinery.js"
 */

/**
 * @param {Model} model
 * @param {number} colour
 * @param {number} width
 * @param {number} seats
 */
function upholstery(model, colour, width, seats) {
  const [between, cushion] = [width - 0.36, mix(colour, WHITE, 0.14)];
  legs(model, WALNUT, [width - 0.2, 0.12, 0.68], 0.04);
  block(model, darker(colour, 0.15), [width - 0.06, 0.2, 0.82], [0, 0.11, 0], 0.03);
  block(model, colour, [width - 0.1, 0.66, 0.18], [0, 0.14, -0.34], 0.05);
  for (const side of SIDES) block(model, colour, [0.19, 0.5, 0.86], [side * (width / 2 - 0.095), 0.12, 0], 0.06);
  for (let seat = 0; seat < seats; seat++) {
    const x = ((seat + 0.5) / seats - 0.5) * between;
    block(model, cushion, [between / seats, 0.16, 0.68], [x, 0.3, 0.1], 0.045);
    model.box(cushion, [between / seats, 0.42, 0.16], [x, 0.65, -0.22], { bevel: 0.06, turn: [-0.2, 0, 0] });
  }
}

/**
 * Hills under a sun, for screens, pictures and windows.
 * @param {Model} model
 * @param {[number, number]} size
 * @param {Triple} at
 * @param {[sky: number, horizon: number, hills: number]} colours
 */
export function landscape(model, [width, height], at, [sky, horizon, hills]) {
  model.within({ at }, () => {
    model.panel(fade(horizon, sky, -height / 3, height / 2), [width, height], [0, 0, 0], { glow: true });
    disc(model, YELLOW, Math.min(width, height) * 0.12, [width * 0.27, height * 0.24, 0.001], { glow: true });
    for (const side of SIDES) {
      model.add(mix(hills, horizon, side < 0 ? 0.3 : 0), new CircleGeometry(1, 8, 0, Math.PI), {
        at: [side * width * 0.17, -height / 2, side < 0 ? 0.002 : 0.003],
        size: [width * 0.33, height * (side < 0 ? 0.45 : 0.28), 1],
        glow: true,
      });
    }
  });
}

/**
 * A screen that is off.
 * @param {Model} model
 * @param {[number, number]} size
 * @param {Triple} at
 */
function darkScreen(model, [width, height], at) {
  model.panel((point) => mix(BLACK, 0x444c5a, point.y / height - point.x / width), [width, height], at);
}

/**
 * @param {Model} model
 * @param {boolean} on
 * @param {number} radius
 * @param {number} height
 * @param {number} base
 */
export function lampShade(model, on, radius, height, base) {
  const paint = on ? fade(0xffffe6, LIT, -height / 2, height / 2) : 0x9d9488;
  const shade = new CylinderGeometry(radius * 0.62, radius, height, 12);
  model.add(paint, shade, { at: [0, base + height / 2, 0], glow: on });
}

/**
 * @param {Model} model
 * @param {number} y
 * @param {number} from
 * @param {number} to
 */
function bookRow(model, y, from, to) {
  for (let x = from; x < to - 0.04;) {
    const seed = x * 13 + y * 7;
    const [thick, tall] = [0.04 + noise(seed) * 0.03, 0.19 + noise(seed + 1) * 0.08];
    const colour = mix(BRIGHTS[Math.floor(noise(seed + 2) * BRIGHTS.length)], WALNUT, 0.25);
    block(model, colour, [thick - 0.004, tall, 0.18], [x + thick / 2, y, 0.04]);
    model.panel(CREAM, [thick * 0.6, 0.02], [x + thick / 2, y + tall * 0.75, 0.132]);
    x += thick;
  }
}

/** @type {Record<string, Design>} */
export const LIVING = {
  sofa: {
    size: [2, 0.85, 0.9],
    build: (model, { theme }) => upholstery(model, theme.fabric, 2, 3),
  },
  armchair: {
    size: [0.9, 0.85, 0.85],
    build: (model, { theme }) => upholstery(model, theme.accent, 0.9, 1),
  },
  coffeetable: {
    size: [1.1, 0.42, 0.6],
    build(model, { theme }) {
      legs(model, darker(theme.wood, 0.25), [0.94, 0.38, 0.46], 0.035);
      block(model, darker(theme.wood, 0.2), [0.94, 0.02, 0.44], [0, 0.14, 0]);
      block(model, theme.wood, [1.1, 0.05, 0.6], [0, 0.37, 0], 0.018);
    },
  },
  tvstand: {
    size: [1.6, 0.5, 0.42],
    build(model, { theme }) {
      legs(model, WALNUT, [1.4, 0.12, 0.3]);
      const inside = darker(theme.wood, 0.3);
      carcass(model, { outside: theme.wood, inside, size: [1.6, 0.5, 0.4], base: 0.12, shelves: [0.32] });
      block(model, IRON, [0.36, 0.06, 0.24], [0, 0.32, 0.05]);
    },
  },
  tv: {
    size: [1.15, 0.75, 0.2],
    build(model, { on }) {
      block(model, IRON, [0.45, 0.02, 0.2], [0, 0, 0]);
      block(model, IRON, [0.1, 0.1, 0.03], [0, 0, -0.02]);
      block(model, BLACK, [1.15, 0.67, 0.04], [0, 0.08, 0], 0.008);
      if (!on) return darkScreen(model, [1.09, 0.61], [0, 0.415, 0.022]);
      landscape(model, [1.09, 0.61], [0, 0.415, 0.022], [0x1f9bff, 0xc8f4ff, 0x25c94a]);
      model.panel(0xe8262b, [1.09, 0.085], [0, 0.19, 0.027], { glow: true });
      model.panel(WHITE, [0.7, 0.03], [-0.12, 0.19, 0.029], { glow: true });
    },
  },
  bookshelf: {
    size: [1, 1.8, 0.35],
    build(model, { theme }) {
      const inside = mix(theme.wood, CREAM, 0.45);
      carcass(model, { outside: theme.wood, inside, size: [1, 1.8, 0.35], base: 0.04, shelves: [0.37, 0.68, 1, 1.46] });
      block(model, darker(theme.wood, 0.3), [1, 0.04, 0.33], [0, 0, 0]);
      // The shelf at hand height stays clear, so that what is put there stands out.
      bookRow(model, 0.065, -0.46, 0.3);
      bookRow(model, 0.37, -0.2, 0.45);
      bookRow(model, 0.68, -0.46, 0.2);
      bookRow(model, 1.46, -0.46, 0.45);
    },
  },
  cabinet: {
    size: [1.2, 0.9, 0.45],
    leaves: doubleDoors({ size: [1.16, 0.86, 0.42], base: 0.14, handle: 0.58, colour: (theme) => theme.accent }),
    build(model, { theme }) {
      legs(model, WALNUT, [1.04, 0.14, 0.3], 0.035);
      carcass(model, { outside: theme.wood, inside: CREAM, size: [1.16, 0.86, 0.42], base: 0.14, shelves: [0.52] });
      block(model, theme.wood, [1.2, 0.04, 0.45], [0, 0.86, 0], 0.01);
    },
  },
  floorlamp: {
    size: [0.4, 1.6, 0.4],
    build(model, { on }) {
      post(model, IRON, 0.16, 0.03, [0, 0, 0], { sides: 12, top: 0.13 });
      post(model, BRASS, 0.016, 1.3, [0, 0, 0], { sides: 6 });
      lampShade(model, on, 0.22, 0.32, 1.28);
    },
    whenOn: [{ kind: "halo", at: [0, 1.42, 0], size: 0.7 }],
  },
  desk: {
    size: [1.4, 0.75, 0.7],
    build(model, { theme }) {
      block(model, theme.wood, [1.4, 0.04, 0.7], [0, 0.71, 0], 0.01);
      for (const z of SIDES) block(model, IRON, [0.04, 0.71, 0.04], [-0.64, 0, z * 0.29]);
      block(model, IRON, [0.04, 0.04, 0.58], [-0.64, 0.15, 0]);
      block(model, darker(CREAM, 0.1), [0.42, 0.71, 0.6], [0.46, 0, -0.02]);
      for (const y of [0.04, 0.26, 0.48]) {
        front(model, CREAM, [0.42, 0.22], [0.46, y, 0.28]);
        knob(model, [0.46, y + 0.11, 0.32]);
      }
    },
  },
  computer: {
    size: [0.55, 0.45, 0.2],
    build(model, { on }) {
      block(model, STEEL, [0.2, 0.012, 0.14], [0, 0, -0.03]);
      block(model, STEEL, [0.06, 0.14, 0.02], [0, 0, -0.06]);
      block(model, STEEL, [0.55, 0.35, 0.025], [0, 0.1, -0.04], 0.006);
      block(model, WHITE, [0.38, 0.016, 0.11], [-0.04, 0, 0.11]);
      for (const z of [0.08, 0.11, 0.14]) model.mat(SLATE, [0.35, 0.018], [-0.04, 0.018, z]);
      model.ball(WHITE, [0.028, 0.02, 0.045], [0.22, 0.005, 0.11], { sides: 8 });
      if (!on) return darkScreen(model, [0.52, 0.3], [0, 0.285, -0.026]);
      model.panel(fade(0x59d8ff, BLUE, -0.15, 0.15), [0.52, 0.3], [0, 0.285, -0.026], { glow: true });
      model.panel(WHITE, [0.32, 0.21], [0.04, 0.285, -0.024], { glow: true });
      for (const [row, colour] of [GREEN, SLATE, SLATE, SLATE].entries()) {
        model.panel(colour, [0.26, 0.016], [0.04, 0.35 - row * 0.042, -0.022], { glow: true });
      }
    },
  },
};
