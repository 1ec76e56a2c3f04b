/** Fish, meat and eggs. */
import { fade, mix } from "../../../scene/model.js";
import { lathe, lobed, slab, spots } from "../../../scene/shapes.js";
import { WHITE } from "../palette.js";
import { grillMarks } from "./pieces.js";

/**
 * @import { Model } from "../../../scene/model.js"
 * @import { Outline } from "../../../scene/shapes.js"
 * @import { Looks } from "./pieces.js"
 */

/**
 * @param {Model} model
 * @param {number} back
 * @param {number} belly
 * @param {number} fin
 */
function fishBody(model, back, belly, fin) {
  model.ball((point) => mix(back, belly, 0.55 + point.z * 0.9), [0.22, 0.07, 0.12], [-0.05, 0.07, 0]);
  model.add(
    fin,
    slab(
      [
        [0.12, 0],
        [0.29, -0.11],
        [0.25, 0],
        [0.29, 0.11],
      ],
      0.03,
    ),
    { at: [0, 0.055, 0] },
  );
}

/** @type {Looks} */
const fish = {
  raw(model) {
    fishBody(model, 0x3f7fb5, 0xdcebf2, 0x3a6f9f);
    model.add(
      0x3a6f9f,
      slab(
        [
          [-0.12, -0.09],
          [-0.02, -0.175],
          [0.07, -0.08],
        ],
        0.02,
      ),
      { at: [0, 0.06, 0] },
    );
    model.dot(WHITE, 0.03, [-0.18, 0.134, -0.01], { turn: [0, 0, 0.25] });
    model.dot(0x1d2630, 0.016, [-0.18, 0.138, -0.01], { turn: [0, 0, 0.25] });
  },
  cooked(model) {
    fishBody(model, 0xc9781e, 0xeaa63c, 0xb96a1a);
    for (const { x, z, dome, index } of spots(9, 1)) {
      model.ball(
        index % 2 ? 0xf6c25c : 0xbf6e1a,
        [0.032, 0.018, 0.026],
        [x * 0.2 - 0.05, 0.068 + dome * 0.068, z * 0.105],
        { sides: 5 },
      );
    }
  },
};

const pattyShape = () =>
  lobed(
    lathe(
      [
        [0.18, 0],
        [0.21, 0.03],
        [0.205, 0.065],
        [0.175, 0.09],
        [0, 0.09],
      ],
      14,
    ),
    7,
    0.015,
  );

/** @type {Looks} */
const patty = {
  raw(model) {
    model.add(fade(0xc9505a, 0xec7f82, 0, 0.09), pattyShape());
    for (const { x, z, index, angle } of spots(14, 0.16))
      model.mat(index % 2 ? 0xfac4bc : 0xcf5560, [0.04, 0.018], [x, 0.093, z], { turn: angle });
  },
  cooked(model) {
    model.add(fade(0x5e3018, 0x8f5129, 0, 0.09), pattyShape());
    grillMarks(model, 0.093, 0.32);
  },
};

/**
 * @param {Model} model
 * @param {number} meat
 * @param {number} fat
 */
function steakCut(model, meat, fat) {
  /** @type {Outline} */
  const cut = [
    [-0.25, 0],
    [-0.21, -0.11],
    [-0.09, -0.17],
    [0.07, -0.16],
    [0.21, -0.1],
    [0.26, 0],
    [0.21, 0.07],
    [0.08, 0.07],
    [-0.02, 0.14],
    [-0.13, 0.17],
    [-0.22, 0.11],
  ];
  model.add(fat, slab(cut, 0.07), { at: [0, 0, -0.012], size: [1.06, 1, 1.1] });
  model.add(meat, slab(cut, 0.082), { size: [0.94, 1, 0.92] });
  model.dot(0xfff3df, 0.04, [-0.12, 0.088, 0.02]);
}

/** @type {Looks} */
const steak = {
  raw(model) {
    steakCut(model, 0xc42a3a, 0xfbe3d4);
    for (const turn of [0.2, 1.3]) model.mat(0xf3b1ac, [0.22, 0.014], [0.03, 0.085, -0.04], { turn });
  },
  cooked(model) {
    steakCut(model, 0x84441f, 0xcd9048);
    model.within({ at: [0.02, 0, -0.04] }, () => grillMarks(model, 0.085, 0.23));
  },
};

/** @type {Looks} */
const egg = {
  raw(model) {
    const shape = lathe(
      [
        [0, -0.165],
        [0.06, -0.153],
        [0.115, -0.105],
        [0.14, -0.02],
        [0.125, 0.07],
        [0.085, 0.145],
        [0.04, 0.18],
        [0, 0.188],
      ],
      11,
    );
    model.add(0xfeeed6, shape, { at: [0, 0.145, 0], turn: [0, 0.5, -0.95] });
  },
  cooked(model) {
    model.add(
      fade(0xd99a48, 0xffffff, 0, 0.018),
      lobed(
        lathe(
          [
            [0.22, 0],
            [0.195, 0.025],
            [0, 0.04],
          ],
          20,
        ),
        5,
        0.05,
      ),
    );
    model.ball(fade(0xf59a10, 0xffc524, 0.2, 1), [0.085, 0.06, 0.085], [0.015, 0.035, 0]);
  },
};

export const MEAT = { fish, patty, steak, egg };
