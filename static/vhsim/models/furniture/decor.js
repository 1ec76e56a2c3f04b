/** What furnishes a room and is never used. */
import { SphereGeometry } from "three";
import { darker, fade, mix } from "../../../scene/model.js";
import { QUARTER, circle, noise, spots } from "../../../scene/shapes.js";
import { ACROSS, FORWARDS, SIDES, block, disc, post } from "../joinery.js";
import { BRASS, BRIGHTS, CREAM, GREEN, IRON, OAK, RED, WALNUT, WHITE } from "../palette.js";
import { landscape } from "./living.js";

/**
 * @import { Model } from "../../../scene/model.js"
 * @import { Build, Design } from "../joinery.js"
 */

/** @type {Build[]} Each fills 0.62 by 0.42 about the origin. */
const PAINTINGS = [
  (model) => landscape(model, [0.62, 0.42], [0, 0, 0], [0xe0785c, 0xf7d9a0, 0x6a4a7a]),
  (model, { theme }) => {
    disc(model, theme.accent, 0.16, [-0.12, 0.02, 0]);
    model.panel(theme.fabric, [0.24, 0.3], [0.12, -0.03, 0.001]);
    disc(model, BRASS, 0.07, [0.04, 0.1, 0.002]);
  },
  (model) => {
    model.panel(0xc9e0e6, [0.62, 0.42], [0, 0, 0]);
    model.panel(0x3f7399, [0.62, 0.14], [0, -0.14, 0.001]);
    disc(model, WHITE, 0.13, [0.02, 0.02, 0.002], { sides: 3, size: [0.8, 1, 1] });
    model.panel(RED, [0.22, 0.04], [0.03, -0.11, 0.003]);
  },
  (model, { theme }) => {
    for (const [index, x] of [-0.18, 0, 0.18].entries()) {
      const y = 0.03 + (index % 2) * 0.06;
      model.panel(GREEN, [0.012, 0.2 + y], [x, y / 2 - 0.1, 0]);
      for (const petal of circle(5, 0.045))
        disc(model, theme.bedding, 0.032, [x + petal.x, y + petal.z, 0.001], { sides: 7 });
      disc(model, BRASS, 0.025, [x, y, 0.002], { sides: 7 });
    }
  },
];

/**
 * @param {Model} model
 * @param {number} colour
 * @param {number} x
 * @param {number} base
 * @param {number} height
 */
function curtain(model, colour, x, base, height) {
  for (const fold of [-1, 0, 1]) {
    post(model, darker(colour, fold ? 0 : 0.15), 0.045, height, [x + fold * 0.07, base, 0.03], {
      sides: 5,
      top: 0.038,
    });
  }
}

/** @type {Record<string, Design>} */
export const DECOR = {
  plant: {
    size: [0.5, 1.1, 0.5],
    build(model, { variant }) {
      const pot = [0xc9703f, WHITE, 0x4f7f9c][variant % 3];
      post(model, pot, 0.13, 0.3, [0, 0, 0], { top: 0.18, sides: 10 });
      model.dot(WALNUT, 0.16, [0, 0.302, 0], { sides: 10 });
      for (const { angle, out, index } of spots(13, 1)) {
        const [length, green] = [0.8 - out * 0.32, mix(0x2c7040, 0x6cb84e, noise(index))];
        model.within({ at: [0, 0.28, 0], turn: [out * 0.5, angle, 0] }, () => {
          post(model, 0x2c7040, 0.007, length * 0.6, [0, 0, 0], { sides: 3 });
          const leaf = new SphereGeometry(1, 4, 4);
          model.add(green, leaf, { at: [0, length * 0.75, 0.03], size: [0.085, 0.19, 0.015], turn: [0.25, 0, 0] });
        });
      }
    },
  },
  rug: {
    size: [2.2, 0.01, 1.5],
    build(model, { theme, variant }) {
      const colour = mix([theme.bedding, theme.fabric, theme.cabinet][variant % 3], CREAM, 0.15);
      const bands = [colour, CREAM, darker(colour, 0.15), mix(colour, CREAM, 0.25)];
      for (const [index, band] of bands.entries()) {
        model.mat(band, [2.2 - index * 0.13, 1.5 - index * 0.13], [0, 0.003 + index * 0.0012, 0]);
      }
      for (const x of [-0.58, 0, 0.58]) {
        model.dot(CREAM, 0.28, [x, 0.008, 0], { sides: 4, size: [1, 1, 1.5] });
        model.dot(theme.accent, 0.16, [x, 0.0095, 0], { sides: 4, size: [1, 1, 1.5] });
      }
    },
  },
  wallpictureframe: {
    size: [0.8, 0.6, 0.04],
    build(model, look) {
      block(model, look.variant % 2 ? WALNUT : OAK, [0.8, 0.6, 0.03], [0, 0, -0.005]);
      model.panel(WHITE, [0.73, 0.53], [0, 0.3, 0.012]);
      model.within({ at: [0, 0.3, 0.014] }, () => PAINTINGS[look.variant % PAINTINGS.length](model, look));
    },
  },
  window: {
    size: [1.3, 1.2, 0.06],
    build(model, { theme, variant }) {
      model.panel(fade(0xeaf8ff, 0x86c8f5, -0.4, 0.6), [1.2, 1.1], [0, 0.6, -0.024], { glow: true });
      for (let i = 0; i < 5; i++) {
        const [x, tall] = [(i - 2) * 0.24, 0.22 + noise(i + variant * 5) * 0.3];
        model.panel(mix(0xa9c3dc, 0xe6c3b0, noise(i * 3 + variant)), [0.24, tall], [x, 0.05 + tall / 2, -0.022], {
          glow: true,
        });
        disc(model, mix(0x74b862, 0xa5d27c, noise(i)), 0.1, [x * 0.9 + 0.03, 0.12, -0.02 + i * 0.0005], {
          glow: true,
          size: [1.3, 1, 1],
          sides: 9,
        });
      }
      for (const x of [-0.1, 0, 0.11])
        disc(model, WHITE, x ? 0.055 : 0.08, [x - 0.28, x ? 0.92 : 0.94, -0.022], {
          glow: true,
          size: [1.4, 1, 1],
          sides: 9,
        });
      for (const x of [-0.62, 0, 0.62]) block(model, WHITE, [x ? 0.06 : 0.035, 1.2, 0.04], [x, 0, 0]);
      for (const y of [0.78, 1.14]) block(model, WHITE, [1.2, y > 1 ? 0.06 : 0.025, 0.036], [0, y, 0]);
      block(model, WHITE, [1.1, 0.05, 0.1], [0, 0, 0.02]);
      model.rod(WALNUT, 0.014, 1.6, [0, 1.26, 0.03], { turn: ACROSS, sides: 5 });
      for (const side of SIDES) curtain(model, mix(theme.accent, CREAM, 0.25), side * 0.66, -0.06, 1.32);
    },
  },
  curtains: {
    size: [0.25, 2.3, 0.1],
    build: (model, { theme }) => curtain(model, theme.accent, 0, 0, 2.3),
  },
  wallshelf: {
    size: [1.1, 0.35, 0.2],
    build(model, { theme }) {
      block(model, theme.wood, [1.1, 0.03, 0.2], [0, 0, 0]);
      for (const side of SIDES) model.box(IRON, [0.02, 0.12, 0.08], [side * 0.42, -0.06, -0.06]);
      for (let jar = 0; jar < 8; jar++) {
        const [x, tall] = [(jar - 3.5) * 0.125, 0.09 + (jar % 3) * 0.02];
        post(model, mix(BRIGHTS[(jar * 2) % 5], OAK, 0.55), 0.035, tall, [x, 0.03, -0.03], { sides: 6 });
        post(model, WALNUT, 0.03, 0.025, [x, 0.03 + tall, -0.03], { sides: 6 });
      }
    },
  },
  mirror: {
    size: [0.8, 0.8, 0.04],
    build(model) {
      model.rod(BRASS, 0.4, 0.03, [0, 0.4, -0.005], { turn: FORWARDS, sides: 24 });
      disc(model, (point) => mix(0xe9f6fb, 0xa5c9da, 0.5 + point.z + point.x), 0.37, [0, 0.4, 0.012], {
        sides: 24,
        glow: true,
      });
      for (const x of [-0.12, -0.03]) {
        model.panel(WHITE, [x < -0.1 ? 0.045 : 0.018, 0.42], [x, 0.45, 0.014], { turn: [0, 0, -0.7], glow: true });
      }
    },
  },
  clock: {
    size: [0.36, 0.36, 0.05],
    build(model) {
      model.rod(IRON, 0.18, 0.04, [0, 0.18, -0.005], { turn: FORWARDS, sides: 18 });
      disc(model, WHITE, 0.16, [0, 0.18, 0.017], { sides: 18, glow: true });
      for (const { x, z, angle } of circle(12, 0.135))
        model.panel(IRON, [0.008, 0.025], [x, 0.18 + z, 0.019], { turn: [0, 0, -angle] });
      model.panel(IRON, [0.012, 0.12], [0, 0.235, 0.02]);
      model.panel(IRON, [0.016, 0.09], [0.035, 0.16, 0.02], { turn: [0, 0, QUARTER * 0.7] });
    },
  },
  coatrack: {
    size: [0.9, 0.95, 0.14],
    build(model, { theme }) {
      block(model, theme.wood, [0.9, 0.1, 0.025], [0, 0.85, -0.055]);
      for (const x of [-0.28, 0, 0.28]) model.ball(BRASS, 0.025, [x, 0.9, 0], { sides: 6 });
      for (const [x, colour, length] of [
        [-0.28, 0xb5834f, 0.8],
        [0.28, 0x35507a, 0.62],
      ]) {
        post(model, colour, 0.17, length, [x, 0.82 - length, 0], { top: 0.12, size: [1, 1, 0.4] });
        model.ball(darker(colour, 0.2), [0.1, 0.07, 0.06], [x, 0.82, 0], { sides: 8 });
        for (const side of SIDES) {
          model.rod(darker(colour, 0.12), 0.04, 0.5, [x + side * 0.15, 0.55, 0.01], {
            turn: [0, 0, side * 0.16],
            sides: 6,
          });
        }
        for (const y of [0.65, 0.52, 0.39]) disc(model, CREAM, 0.012, [x, y, 0.068], { sides: 6 });
      }
    },
  },
  radiator: {
    size: [1, 0.6, 0.08],
    build(model) {
      for (let rib = 0; rib < 11; rib++) post(model, WHITE, 0.038, 0.5, [(rib - 5) * 0.09, 0.1, 0], { sides: 6 });
      for (const y of [0.16, 0.54]) model.rod(darker(WHITE, 0.2), 0.02, 1, [0, y, 0], { turn: ACROSS, sides: 5 });
      for (const side of SIDES) post(model, BRASS, 0.012, 0.16, [side * 0.49, 0, 0], { sides: 5 });
    },
  },
  ceilinglamp: {
    size: [0.5, 0.4, 0.5],
    build(model, { theme }) {
      post(model, IRON, 0.008, 0.25, [0, 0.15, 0], { sides: 4 });
      post(model, WHITE, 0.06, 0.025, [0, 0.375, 0]);
      post(model, theme.accent, 0.24, 0.17, [0, 0.02, 0], { top: 0.06, sides: 12 });
      model.ball(CREAM, [0.16, 0.05, 0.16], [0, 0.02, 0], { glow: true });
    },
  },
};
