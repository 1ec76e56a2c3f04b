/** Machines. Each shows from across a room whether it runs. */
import { ConeGeometry, Path, Shape, ShapeGeometry, TorusGeometry } from "three";
import { darker, fade, mix } from "../../../scene/model.js";
import { QUARTER, TURN, circle, lathe, noise, spots } from "../../../scene/shapes.js";
import { ACROSS, FORWARDS, SIDES, block, carcass, disc, hinged, post } from "../joinery.js";
import { BLACK, BLUE, IRON, LIT, OAK, ORANGE, RED, RUNNING, SLATE, STEEL, WATER, WHITE, YELLOW } from "../palette.js";

/**
 * @import { Model } from "../../../scene/model.js"
 * @import { Triple } from "../../../scene/shapes.js"
 * @import { Design } from "../joinery.js"
 */

const ENAMEL = 0xf1f5f6;
const CHILL = 0xe2f5ff;
const DARK_GLASS = 0x2b333f;

/**
 * @param {Model} model
 * @param {boolean} on
 * @param {[number, number]} size
 * @param {Triple} at
 */
function display(model, on, size, at) {
  model.panel(on ? RUNNING : BLACK, size, at, { glow: on });
}

/**
 * @param {Model} model
 * @param {number} colour
 * @param {number} radius
 * @param {Triple} at
 */
function dial(model, colour, radius, at) {
  model.rod(colour, radius, 0.025, at, { turn: FORWARDS });
}

/**
 * Foam on water, behind a window.
 * @param {Model} model
 * @param {[number, number]} reach
 * @param {Triple} at
 */
function suds(model, [across, up], [x, y, z]) {
  for (const spot of spots(11, 1)) {
    const radius = 0.012 + 0.018 * noise(spot.index);
    disc(model, WHITE, radius, [x + spot.x * across, y + spot.z * up, z], { sides: 8, glow: true });
  }
}

/** @param {Model} model */
function fridgeDoor(model) {
  block(model, ENAMEL, [0.75, 1.24, 0.06], [0.375, 0.56, 0.03], 0.022);
  block(model, SLATE, [0.03, 0.42, 0.04], [0.68, 0.8, 0.08], 0.01);
  model.panel(SLATE, [0.16, 0.025], [0.375, 1.71, 0.062]);
  model.panel(0xfff0a8, [0.15, 0.19], [0.22, 1.38, 0.062], { turn: [0, 0, 0.1] });
  disc(model, RED, 0.022, [0.21, 1.46, 0.064]);
  disc(model, BLUE, 0.025, [0.42, 1.25, 0.064]);
  for (const { angle } of circle(3, 1)) model.panel(WATER, [0.014, 0.13], [0.5, 1.52, 0.062], { turn: [0, 0, angle] });
  for (const y of [0.68, 1.05, 1.42]) block(model, 0xbfe0f0, [0.58, 0.08, 0.07], [0.375, y, -0.035]);
}

/** @type {Record<string, Design>} */
export const APPLIANCES = {
  fridge: {
    size: [0.75, 1.8, 0.7],
    leaves: [{ hinge: [-0.375, 0, 0.29], swing: [0, -1.72, 0], build: fridgeDoor }],
    build(model) {
      model.within({ at: [0, 0, -0.03] }, () => {
        carcass(model, {
          outside: ENAMEL,
          inside: CHILL,
          size: [0.75, 1.8, 0.64],
          base: 0.575,
          shelves: [0.9, 1.2, 1.5],
        });
        model.panel(fade(0xa9dcf5, WHITE, -0.6, 0.7), [0.7, 1.18], [0, 1.19, -0.28], { glow: true });
        block(model, ENAMEL, [0.75, 0.53, 0.64], [0, 0.045, 0]);
        block(model, IRON, [0.71, 0.06, 0.62], [0, 0, 0]);
      });
      model.panel(SLATE, [0.74, 0.05], [0, 0.55, 0.292]);
      block(model, ENAMEL, [0.75, 0.48, 0.06], [0, 0.06, 0.32], 0.022);
      block(model, SLATE, [0.03, 0.2, 0.04], [0.305, 0.28, 0.37], 0.01);
    },
  },
  stove: {
    size: [0.62, 0.9, 0.62],
    leaves: [
      {
        hinge: [0, 0.16, 0.285],
        swing: [1.45, 0, 0],
        build(model, { on }) {
          block(model, ENAMEL, [0.6, 0.56, 0.025], [0, 0, 0.012]);
          model.panel(on ? fade(RED, YELLOW, -0.2, 0.2) : DARK_GLASS, [0.46, 0.32], [0, 0.25, 0.027], { glow: on });
          for (const y of [0.19, 0.3]) model.panel(SLATE, [0.44, 0.008], [0, y, 0.029]);
          model.rod(SLATE, 0.013, 0.5, [0, 0.49, 0.05], { turn: ACROSS, sides: 6 });
        },
      },
    ],
    build(model, { on }) {
      block(model, ENAMEL, [0.615, 0.87, 0.59], [0, 0, -0.015]);
      model.panel(BLACK, [0.54, 0.5], [0, 0.44, 0.282]);
      block(model, IRON, [0.62, 0.025, 0.62], [0, 0.87, 0], 0.008);
      block(model, STEEL, [0.6, 0.12, 0.03], [0, 0.74, 0.29]);
      for (const x of [-0.22, -0.11, 0.11, 0.22]) dial(model, on ? RED : IRON, 0.026, [x, 0.8, 0.315]);
      for (const { x, z } of circle(4, 0.2, QUARTER / 2)) {
        model.dot(on ? RED : SLATE, 0.105, [x, 0.897, z], { sides: 12, glow: on });
        model.dot(on ? ORANGE : BLACK, 0.07, [x, 0.899, z], { sides: 12, glow: on });
        for (const flame of on ? circle(7, 0.075) : []) {
          const tongue = new ConeGeometry(0.028, 0.12, 4);
          model.add(fade(YELLOW, RED, -0.06, 0.08), tongue, { at: [x + flame.x, 0.955, z + flame.z], glow: true });
        }
      }
    },
  },
  dishwasher: {
    size: [0.62, 0.9, 0.62],
    leaves: [
      {
        hinge: [0, 0.2, 0.28],
        swing: [1.5, 0, 0],
        build(model, { on }) {
          block(model, STEEL, [0.6, 0.64, 0.03], [0, 0, 0.015], 0.008);
          model.panel(IRON, [0.58, 0.11], [0, 0.575, 0.032]);
          display(model, on, [0.26, 0.07], [0.12, 0.575, 0.034]);
          for (const x of [-0.23, -0.16, -0.09]) disc(model, on ? RUNNING : STEEL, 0.018, [x, 0.575, 0.034]);
          model.rod(SLATE, 0.013, 0.48, [0, 0.48, 0.055], { turn: ACROSS, sides: 6 });
          // Plates in a rack under a spray, as a sign of what the machine is.
          model.panel(on ? fade(BLUE, WATER, -0.2, 0.1) : SLATE, [0.46, 0.34], [0, 0.25, 0.032], { glow: on });
          for (const [index, x] of [-0.11, 0, 0.11].entries()) {
            disc(model, IRON, 0.082, [x, 0.2, 0.033 + index * 0.002], { size: [0.7, 1, 1] });
            disc(model, WHITE, 0.075, [x, 0.2, 0.034 + index * 0.002], { size: [0.7, 1, 1] });
            model.panel(CHILL, [0.01, 0.07], [x * 0.7, 0.35, 0.034], { turn: [0, 0, x * 5] });
          }
          model.panel(IRON, [0.38, 0.018], [0, 0.135, 0.04]);
          if (on) suds(model, [0.21, 0.13], [0, 0.26, 0.042]);
        },
      },
      {
        hinge: [0, 0.4, 0],
        slide: [0, 0, 0.54],
        build(model) {
          model.mat(0x8fa3b3, [0.52, 0.5], [0, 0, 0]);
          for (const y of [0.01, 0.09]) {
            for (const side of SIDES) {
              model.box(WHITE, [0.54, 0.012, 0.012], [0, y, side * 0.25]);
              model.box(WHITE, [0.012, 0.012, 0.5], [side * 0.265, y, 0]);
            }
          }
          for (let x = -0.26; x < 0.27; x += 0.065) {
            model.mat(WHITE, [0.008, 0.5], [x, 0.003, 0]);
            model.panel(WHITE, [0.008, 0.09], [x, 0.05, 0.25]);
          }
        },
      },
    ],
    build(model) {
      carcass(model, { outside: STEEL, inside: SLATE, size: [0.615, 0.85, 0.56], base: 0.2 });
      block(model, darker(STEEL, 0.25), [0.615, 0.2, 0.56], [0, 0, 0]);
      block(model, OAK, [0.62, 0.05, 0.62], [0, 0.85, 0], 0.008);
    },
    whenOn: [{ kind: "bubbles", at: [0, 0.8, 0.36], size: 0.45 }],
  },
  microwave: {
    size: [0.55, 0.33, 0.4],
    leaves: [
      hinged(-1, [-0.275, 0.02, 0.18], (model, { on, broken }) => {
        block(model, broken ? BLACK : ENAMEL, [0.41, 0.31, 0.02], [0.205, 0, 0.01]);
        model.panel(IRON, [0.33, 0.24], [0.19, 0.155, 0.021]);
        model.panel(on ? fade(ORANGE, LIT, -0.2, 0.05) : DARK_GLASS, [0.3, 0.21], [0.19, 0.155, 0.023], { glow: on });
        block(model, SLATE, [0.02, 0.22, 0.03], [0.385, 0.045, 0.035]);
        for (const { angle } of broken ? circle(5, 1, 0.3) : []) {
          model.panel(WHITE, [0.005, 0.2], [0.19, 0.155, 0.025], { turn: [0, 0, angle] });
        }
      }),
    ],
    build(model, { on, broken }) {
      const shell = broken ? 0x554a44 : ENAMEL;
      model.within({ at: [-0.07, 0, -0.01] }, () =>
        carcass(model, { outside: shell, inside: broken ? BLACK : 0xfff3cf, size: [0.41, 0.33, 0.38], base: 0.02 }),
      );
      block(model, shell, [0.14, 0.31, 0.4], [0.205, 0.02, 0]);
      block(model, IRON, [0.5, 0.02, 0.34], [0, 0, 0]);
      model.panel(IRON, [0.115, 0.28], [0.205, 0.175, 0.201]);
      display(model, on, [0.095, 0.05], [0.205, 0.275, 0.203]);
      for (let key = 0; key < 9; key++) {
        model.panel(STEEL, [0.022, 0.018], [0.173 + (key % 3) * 0.032, 0.22 - Math.floor(key / 3) * 0.03, 0.203]);
      }
      dial(model, STEEL, 0.028, [0.205, 0.09, 0.21]);
    },
    whenOn: [{ kind: "halo", at: [-0.08, 0.17, 0.25], size: 0.36 }],
  },
  kettle: {
    size: [0.24, 0.26, 0.18],
    build(model, { on }) {
      post(model, on ? RUNNING : IRON, 0.1, 0.03, [0, 0, 0], { sides: 12, glow: on });
      const body = lathe([
        [0.098, 0.03],
        [0.095, 0.1],
        [0.068, 0.22],
        [0.04, 0.245],
        [0, 0.25],
      ]);
      model.add(RED, body);
      model.ball(IRON, 0.018, [0, 0.26, 0], { sides: 6 });
      model.rod(STEEL, 0.03, 0.12, [-0.105, 0.18, 0], { top: 0.014, turn: [0, 0, 0.75] });
      model.add(IRON, new TorusGeometry(0.07, 0.014, 5, 8, 3.6), { at: [0.085, 0.14, 0], turn: [0, 0, -1.6] });
      model.box(on ? WATER : IRON, [0.035, 0.11, 0.01], [0, 0.13, 0.088], { turn: [-0.2, 0, 0], glow: on });
    },
    whenOn: [{ kind: "steam", at: [-0.15, 0.23, 0], size: 0.5 }],
  },
  washingmachine: {
    size: [0.62, 0.88, 0.62],
    leaves: [
      hinged(-1, [-0.25, 0.41, 0.33], (model, { on }) => {
        model.hoop(SLATE, 0.22, 0.03, [0.25, 0, 0.01], { turn: FORWARDS, sides: 18 });
        const glass = on ? fade(WATER, BLUE, -0.02, 0.02) : DARK_GLASS;
        model.rod(glass, 0.21, 0.02, [0.25, 0, 0.01], { turn: FORWARDS, sides: 18, glow: on });
        model.box(WHITE, [0.035, 0.11, 0.03], [0.47, 0, 0.04]);
        if (on) suds(model, [0.16, 0.16], [0.25, 0, 0.023]);
        else model.panel(mix(DARK_GLASS, WHITE, 0.3), [0.025, 0.2], [0.17, 0.06, 0.023], { turn: [0, 0, -0.7] });
      }),
    ],
    build(model, { on }) {
      carcass(model, { outside: ENAMEL, inside: SLATE, size: [0.62, 0.88, 0.62] });
      const face = new Shape().moveTo(-0.31, 0).lineTo(0.31, 0).lineTo(0.31, 0.88).lineTo(-0.31, 0.88);
      face.holes.push(new Path().absarc(0, 0.41, 0.215, 0, TURN));
      model.add(ENAMEL, new ShapeGeometry(face, 9), { at: [0, 0, 0.312] });
      const drum = lathe([
        [0.215, 0],
        [0.2, -0.3],
        [0, -0.3],
      ]);
      model.add(fade(IRON, STEEL, -0.4, 0), drum, { at: [0, 0.41, 0.31], turn: FORWARDS });
      model.panel(STEEL, [0.6, 0.13], [0, 0.795, 0.314]);
      model.panel(WHITE, [0.15, 0.08], [-0.2, 0.795, 0.316]);
      dial(model, IRON, 0.04, [-0.03, 0.795, 0.325]);
      display(model, on, [0.2, 0.07], [0.16, 0.795, 0.316]);
    },
    whenOn: [{ kind: "bubbles", at: [0, 0.75, 0.36], size: 0.45 }],
  },
};
