/** The pot, the pan and the fryer, as they look when off. */
import { fade } from "../../scene/model.js";
import { QUARTER, circle, lathe } from "../../scene/shapes.js";
import { carcass } from "./cabinet.js";
import { DARK_WOOD, IRON, RED, STEEL, TOP, WHITE } from "./palette.js";

/** @import { Workshop } from "./cabinet.js" */

const COPPER = 0xe0874a;

/**
 * @param {Workshop} workshop
 * @param {number} body
 * @param {number} top
 */
function range({ model, fronts }, body, top) {
  carcass(model, body, TOP - 0.05);
  model.box(top, [0.99, 0.07, 0.99], [0, TOP - 0.035, 0], { bevel: 0.022 });
  for (const turn of fronts) {
    model.within({ turn }, () => {
      model.box(body, [0.88, 0.29, 0.04], [0, 0.235, 0.485], { bevel: 0.014 });
      model.panel(fade(0x55505a, 0x2a272e, -0.08, 0.08), [0.62, 0.15], [0, 0.21, 0.507]);
      model.box(STEEL, [0.66, 0.026, 0.04], [0, 0.335, 0.525]);
      for (const x of [-0.3, -0.1, 0.1, 0.3])
        model.rod(x > 0.2 ? RED : IRON, 0.036, 0.05, [x, 0.445, 0.5], { sides: 6, turn: [QUARTER, 0, 0] });
    });
  }
}

/** @param {Workshop} workshop */
function hob(workshop) {
  const { model } = workshop;
  range(workshop, WHITE, 0x747b86);
  model.dot(0x4a4e58, 0.43, [0, TOP + 0.003, 0], { sides: 18 });
  for (const { x, z, angle } of circle(4, 0.36, QUARTER / 2))
    model.box(0x26262c, [0.05, 0.06, 0.26], [x, TOP + 0.03, z], { turn: angle });
}

/** @param {Workshop} workshop */
export function pot(workshop) {
  const { model } = workshop;
  hob(workshop);
  model.within({ at: [0, TOP + 0.06, 0] }, () => {
    model.add(
      fade(0xa8542a, COPPER, 0, 0.15),
      lathe(
        [
          [0.27, 0],
          [0.335, 0.04],
          [0.345, 0.25],
        ],
        18,
      ),
    );
    model.add(
      0xf6b27a,
      lathe(
        [
          [0.345, 0.24],
          [0.37, 0.26],
          [0.35, 0.28],
          [0.325, 0.265],
        ],
        18,
      ),
    );
    model.add(
      0x9aa6ae,
      lathe(
        [
          [0.325, 0.265],
          [0.32, 0.18],
        ],
        18,
      ),
    );
    model.dot((point) => (point.length() ? 0x6aaed0 : 0x9fd6ea), 0.325, [0, 0.19, 0], { sides: 18 });
    for (const side of [-1, 1])
      model.hoop(IRON, 0.065, 0.02, [side * 0.39, 0.21, 0], { sides: 8, size: [0.9, 1, 1.4] });
  });
}

/** @param {Workshop} workshop */
export function pan(workshop) {
  const { model } = workshop;
  hob(workshop);
  model.within({ at: [0, TOP + 0.06, 0] }, () => {
    model.add(
      0x2c2c33,
      lathe(
        [
          [0.29, 0],
          [0.375, 0.085],
        ],
        18,
      ),
    );
    model.add(
      STEEL,
      lathe(
        [
          [0.375, 0.085],
          [0.365, 0.1],
          [0.35, 0.088],
        ],
        18,
      ),
    );
    model.add(
      0x34343c,
      lathe(
        [
          [0.35, 0.088],
          [0.3, 0.025],
        ],
        18,
      ),
    );
    // Lighter than real iron, so that burnt food shows against it.
    model.dot((point) => (point.length() ? 0x53545e : 0x70727c), 0.302, [0, 0.025, 0], { sides: 18 });
    model.within({ turn: 0.8 }, () => {
      model.box(STEEL, [0.05, 0.025, 0.1], [0, 0.085, 0.4]);
      model.box(0xc47a3a, [0.085, 0.05, 0.27], [0, 0.1, 0.56], { bevel: 0.02 });
      model.dot(DARK_WOOD, 0.016, [0, 0.127, 0.65], { sides: 6 });
    });
  });
}

/** @param {Workshop} workshop */
export function fryer(workshop) {
  const { model } = workshop;
  range(workshop, STEEL, 0xaab4bc);
  model.within({ at: [0, TOP, 0] }, () => {
    for (const side of [-1, 1]) {
      model.box(0xe2e8ec, [0.06, 0.17, 0.74], [side * 0.39, 0.085, 0], { bevel: 0.015 });
      model.box(0xe2e8ec, [0.84, 0.17, 0.06], [0, 0.085, side * 0.34], { bevel: 0.015 });
    }
    model.mat(0x9a6a14, [0.74, 0.64], [0, 0.1, 0]);
    for (let line = -3; line <= 3; line++) {
      model.mat(0xcdb26a, [0.012, 0.6], [line * 0.105, 0.11, 0]);
      model.mat(0xcdb26a, [0.7, 0.012], [0, 0.11, line * 0.09]);
    }
    model.box(IRON, [0.03, 0.025, 0.16], [0, 0.185, 0.36]);
    model.box(RED, [0.085, 0.055, 0.18], [0, 0.19, 0.5], { bevel: 0.02 });
    model.box(0x8e99a3, [0.84, 0.26, 0.1], [0, 0.13, -0.42], { bevel: 0.02 });
  });
}
