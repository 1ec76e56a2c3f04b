/** Food, drink and tableware, at life size. */
import { TorusGeometry } from "three";
import { darker, fade, mix } from "../../../scene/model.js";
import { QUARTER, lathe, lobed, slab, spots } from "../../../scene/shapes.js";
import { ACROSS, FORWARDS, block, disc, post } from "../joinery.js";
import { BLACK, BLUE, CREAM, GREEN, IRON, ORANGE, PINK, RED, SLATE, STEEL, WALNUT } from "../palette.js";
import { WHITE, YELLOW } from "../palette.js";

/** @import { Model } from "../../../scene/model.js" */

const GLASS = 0xb5e2f5;
const CRUST = 0xd0903f;

/**
 * @param {Model} model
 * @param {number} body
 * @param {number} gable
 * @param {() => void} label Draws on a side that faces forwards.
 */
function carton(model, body, gable, label) {
  block(model, body, [0.1, 0.19, 0.1], [0, 0, 0]);
  model.rod(gable, 0.058, 0.1, [0, 0.205, 0], { sides: 3, turn: [-QUARTER, QUARTER, 0], size: [1, 1, 0.6] });
  block(model, gable, [0.1, 0.02, 0.008], [0, 0.232, 0]);
  for (let side = 0; side < 4; side++) model.within({ turn: side * QUARTER }, label);
}

/**
 * @param {number} body
 * @param {number} cap
 * @returns {(model: Model) => void}
 */
export const bottle = (body, cap) => (model) => {
  const shape = lathe(
    [
      [0.04, 0],
      [0.04, 0.17],
      [0.015, 0.225],
      [0.015, 0.28],
    ],
    10,
  );
  model.add(body, shape);
  post(model, cap, 0.018, 0.05, [0, 0.26, 0]);
  post(model, CREAM, 0.0415, 0.08, [0, 0.05, 0], { sides: 10 });
  post(model, cap, 0.042, 0.018, [0, 0.08, 0], { sides: 10 });
};

/** @type {Record<string, (model: Model) => void>} */
export const FOOD = {
  mug(model) {
    post(model, RED, 0.045, 0.105, [0, 0, 0], { top: 0.05, sides: 12 });
    model.hoop(WHITE, 0.046, 0.006, [0, 0.105, 0]);
    model.dot(0x4a2a18, 0.044, [0, 0.107, 0], { sides: 12 });
    model.hoop(RED, 0.03, 0.009, [0.058, 0.055, 0], { turn: FORWARDS, sides: 10 });
  },
  waterglass(model) {
    const tumbler = lathe([
      [0.034, 0],
      [0.046, 0.15],
      [0.042, 0.15],
      [0.038, 0.1],
      [0, 0.1],
    ]);
    model.add(fade(0x4aa8e0, GLASS, 0, 0.14), tumbler);
    model.hoop(WHITE, 0.044, 0.003, [0, 0.15, 0]);
    model.box(WHITE, [0.007, 0.1, 0.004], [-0.014, 0.075, 0.039], { turn: [0.08, 0, 0], glow: true });
  },
  wineglass(model) {
    const goblet = lathe([
      [0.035, 0],
      [0.005, 0.01],
      [0.005, 0.08],
      [0.042, 0.115],
      [0.036, 0.19],
      [0.033, 0.19],
      [0, 0.12],
    ]);
    model.add(GLASS, goblet);
  },
  plate(model) {
    const dish = lathe(
      [
        [0.08, 0],
        [0.13, 0.025],
        [0.11, 0.023],
      ],
      18,
    );
    model.add(BLUE, dish);
    model.dot(WHITE, 0.112, [0, 0.0235, 0], { sides: 18 });
    model.dot(darker(WHITE, 0.08), 0.078, [0, 0.025, 0], { sides: 18 });
    model.rod(BLUE, 0.08, 0.004, [0, 0.002, 0], { sides: 18 });
  },
  dishbowl(model) {
    const outside = lathe([
      [0.04, 0],
      [0.08, 0.04],
      [0.095, 0.09],
      [0.087, 0.09],
    ]);
    const inside = lathe([
      [0.087, 0.09],
      [0.068, 0.04],
      [0, 0.02],
    ]);
    model.add(0x23a39a, outside);
    model.add(fade(darker(WHITE, 0.2), WHITE, 0.02, 0.09), inside);
  },
  cutleryfork(model) {
    block(model, SLATE, [0.02, 0.012, 0.13], [0, 0, 0.045], 0.005);
    block(model, STEEL, [0.052, 0.01, 0.028], [0, 0.002, -0.03], 0.004);
    for (const x of [-0.022, -0.007, 0.007, 0.022]) block(model, SLATE, [0.007, 0.008, 0.07], [x, 0.004, -0.075]);
  },
  fryingpan(model) {
    const pan = lathe([
      [0, 0],
      [0.105, 0],
      [0.13, 0.05],
      [0.122, 0.05],
      [0.1, 0.012],
      [0, 0.012],
    ]);
    model.add(fade(BLACK, SLATE, 0, 0.07), pan, { at: [-0.08, 0, 0] });
    // A black pan alone would vanish on the black hob.
    model.hoop(STEEL, 0.127, 0.008, [-0.08, 0.05, 0], { sides: 14 });
    block(model, RED, [0.17, 0.022, 0.034], [0.125, 0.035, 0], 0.008);
  },
  cookingpot(model) {
    post(model, STEEL, 0.11, 0.12, [0, 0, 0], { sides: 14 });
    post(model, SLATE, 0.115, 0.025, [0, 0.12, 0], { sides: 14, top: 0.03 });
    model.ball(IRON, 0.018, [0, 0.155, 0], { sides: 6 });
    model.box(IRON, [0.3, 0.014, 0.05], [0, 0.1, 0]);
  },
  tin(model) {
    post(model, STEEL, 0.044, 0.12, [0, 0, 0], { sides: 12 });
    post(model, GREEN, 0.0455, 0.084, [0, 0.018, 0], { sides: 12 });
    model.hoop(SLATE, 0.043, 0.004, [0, 0.12, 0]);
    model.hoop(SLATE, 0.012, 0.003, [0, 0.122, 0.015], { sides: 8 });
    disc(model, CREAM, 0.026, [0, 0.06, 0.046]);
    disc(model, RED, 0.018, [0, 0.06, 0.047]);
  },
  milk: (model) =>
    carton(model, WHITE, BLUE, () => {
      model.panel(BLUE, [0.1, 0.045], [0, 0.023, 0.051]);
      for (const { x, z, index } of spots(4, 0.04)) {
        disc(model, BLACK, 0.012 + (index % 2) * 0.006, [x * 0.8, 0.115 + z * 1.4, 0.051], { sides: 7 });
      }
    }),
  juice: (model) =>
    carton(model, ORANGE, GREEN, () => {
      disc(model, WHITE, 0.04, [0, 0.1, 0.051]);
      disc(model, 0xffab2e, 0.033, [0, 0.1, 0.052]);
      for (const slant of [0, 1.05, 2.1]) model.panel(WHITE, [0.003, 0.068], [0, 0.1, 0.053], { turn: [0, 0, slant] });
    }),
  wine: bottle(0x24502f, 0x8f1d35),
  cheese(model) {
    const wedge = slab(
      [
        [-0.085, 0.05],
        [0.085, 0.05],
        [0.085, 0],
        [0.06, -0.06],
      ],
      0.08,
    );
    model.add(YELLOW, wedge);
    const hole = darker(YELLOW, 0.3);
    for (const { x, z } of spots(4, 0.06)) disc(model, hole, 0.011, [x, 0.04 + z * 0.45, 0.051], { sides: 8 });
    for (const { x, z } of spots(3, 0.035)) model.dot(hole, 0.011, [0.035 + x, 0.081, 0.012 + z]);
  },
  breadslice(model) {
    model.ball(fade(0xe8bf7c, 0xb56c28, -0.3, 1), [0.135, 0.07, 0.068], [0, 0.05, 0], { sides: 12 });
    for (const x of [-0.06, 0, 0.06]) {
      model.ball(CREAM, [0.011, 0.02, 0.048], [x, 0.103 - Math.abs(x) * 0.13, 0], { turn: 0.4, sides: 6 });
    }
  },
  pie(model) {
    post(model, WHITE, 0.085, 0.04, [0, 0, 0], { top: 0.105, sides: 14 });
    model.dot(0xa81f3a, 0.1, [0, 0.046, 0], { sides: 14 });
    model.add(CRUST, lobed(new TorusGeometry(0.1, 0.013, 4, 24).rotateX(QUARTER), 12, 0.04), { at: [0, 0.046, 0] });
    for (const offset of [-0.055, 0, 0.055]) {
      const length = offset ? 0.16 : 0.2;
      model.box(mix(CRUST, CREAM, 0.3), [length, 0.008, 0.02], [0, 0.05, offset]);
      model.box(mix(CRUST, CREAM, 0.3), [0.02, 0.008, length], [offset, 0.052, 0]);
    }
  },
  cupcake(model) {
    post(model, CRUST, 0.03, 0.045, [0, 0, 0], { top: 0.045 });
    model.ball(PINK, [0.047, 0.035, 0.047], [0, 0.055, 0], { sides: 8 });
    model.ball(RED, 0.012, [0, 0.095, 0], { sides: 6 });
  },
  cereal(model) {
    block(model, YELLOW, [0.2, 0.29, 0.07], [0, 0, 0]);
    for (const turn of [0, Math.PI]) {
      model.within({ turn }, () => {
        model.panel(RED, [0.2, 0.07], [0, 0.235, 0.036]);
        model.panel(WHITE, [0.14, 0.022], [0, 0.235, 0.037]);
        for (const { x, z } of spots(9, 0.06)) disc(model, CRUST, 0.016, [x, 0.125 + z * 0.4, 0.036], { sides: 6 });
        model.add(BLUE, lathe([[0.035, 0], [0.08, 0.08]], 4), { at: [0, 0.03, 0.035], size: [1, 1, 0.05] }); // prettier-ignore
      });
    }
  },
  apple(model) {
    model.ball(fade(0xb81f22, 0xf04a35, -1, 1), [0.047, 0.043, 0.047], [0, 0.043, 0]);
    post(model, WALNUT, 0.004, 0.025, [0, 0.08, 0], { sides: 4 });
    model.ball(GREEN, [0.02, 0.005, 0.011], [0.018, 0.095, 0], { turn: [0, 0, 0.5], sides: 6 });
  },
  bananas(model) {
    const curve = new TorusGeometry(0.1, 0.021, 6, 8, 2);
    model.within({ at: [0, 0.108, -0.05], turn: [-0.55, 0, 0] }, () => {
      model.add(YELLOW, curve, { turn: [0, 0, -QUARTER - 1] });
      for (const side of [-1, 1]) {
        model.ball(YELLOW, 0.021, [side * 0.084, -0.054, 0], { sides: 6 });
        model.rod(WALNUT, 0.007, 0.03, [side * 0.096, -0.034, 0], { turn: [0, 0, -side * 0.55], sides: 5 });
      }
    });
  },
  mincedmeat(model) {
    block(model, WHITE, [0.24, 0.02, 0.17], [0, 0, 0], 0.008);
    for (const z of [-0.045, -0.015, 0.015, 0.045]) model.rod(0xc9524f, 0.019, 0.19, [0, 0.03, z], { turn: ACROSS });
  },
};
