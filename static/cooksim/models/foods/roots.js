/** What grows in the ground, each decoy after its twin. */
import { SphereGeometry } from "three";
import { darker, fade, mix } from "../../../scene/model.js";
import { QUARTER, circle, lathe, lobed, noise, ribs, slab, spots, warp } from "../../../scene/shapes.js";
import { batons, chips, dice, heap } from "./pieces.js";

/**
 * @import { Outline } from "../../../scene/shapes.js"
 * @import { Build, Looks } from "./pieces.js"
 */

/**
 * @param {number} flesh
 * @param {number} skin
 * @returns {Build}
 */
const rings = (flesh, skin) => (model) =>
  heap(
    model,
    5,
    0.15,
    (index) => {
      const radius = 0.075 + noise(index) * 0.03;
      model.hoop(
        (point) => (Math.hypot(point.x, point.z) > radius + 0.01 ? skin : flesh),
        radius,
        0.024,
        [0, 0.01, 0],
        { sides: 10 },
      );
    },
    0.07,
  );

/** @type {Looks} */
const onion = {
  raw(model) {
    const shape = lathe(
      [
        [0.05, 0],
        [0.15, 0.05],
        [0.19, 0.15],
        [0.15, 0.26],
        [0.05, 0.33],
        [0.02, 0.39],
      ],
      16,
    );
    model.add((point) => mix(0xf0b75c, 0xc47a2c, ribs(point, 8) * 0.8), shape);
    for (const lean of [-0.35, 0.3])
      model.rod(0x8fbb4a, 0.02, 0.12, [-lean * 0.07, 0.42, 0], { sides: 4, top: 0.004, turn: [0, 0, lean] });
  },
  chopped: rings(0xfff8e4, 0xe2b45e),
  cooked: rings(0xcf8630, 0x8c4a18),
};

/** @type {Looks} */
const garlic = {
  raw(model) {
    const shape = lobed(
      lathe(
        [
          [0.05, 0],
          [0.15, 0.04],
          [0.175, 0.13],
          [0.12, 0.22],
          [0.035, 0.28],
          [0.022, 0.38],
          [0, 0.38],
        ],
        14,
      ),
      7,
      0.1,
    );
    model.add((point) => mix(0xfff9ea, 0xc7a6a8, ribs(point, 7) * 0.85), shape);
  },
  chopped: dice(0xf7edc8, 0.06),
  cooked: dice(0xd09a3c, 0.06),
};

/**
 * @param {number} flesh
 * @param {number} cap
 * @returns {Build}
 */
const mushroomSlices = (flesh, cap) => (model) => {
  /** @type {Outline} */
  const dome = [
    [-0.11, 0.01],
    [-0.09, -0.06],
    [-0.035, -0.095],
    [0.035, -0.095],
    [0.09, -0.06],
    [0.11, 0.01],
  ];
  for (const { x, z, angle, index } of circle(3, 0.12, 0.9)) {
    model.within({ at: [x, 0.012 * index, z], turn: angle * 0.25 - 0.7 }, () => {
      model.add(cap, slab(dome, 0.035), { size: [1.14, 1, 1.18] });
      model.add(flesh, slab(dome, 0.04), { size: [0.85, 1, 0.8] });
      model.box(flesh, [0.065, 0.042, 0.12], [0, 0.021, 0.05]);
    });
  }
};

/** @type {Looks} */
const mushroom = {
  raw: (model) =>
    model.within({ at: [0, 0.05, 0.12], turn: [-0.85, 0, 0] }, () => {
      model.rod(0xfbf0da, 0.08, 0.2, [0, 0.09, 0], { top: 0.06 });
      model.add(
        fade(0xe6c8a2, 0xb57a4c, 0.16, 0.26),
        lathe(
          [
            [0.05, 0.18],
            [0.19, 0.17],
            [0.185, 0.24],
            [0.11, 0.32],
            [0, 0.34],
          ],
          11,
        ),
      );
    }),
  chopped: mushroomSlices(0xf6e8d0, 0x9a6844),
  cooked: mushroomSlices(0xb07638, 0x5e361c),
};

/** @type {Looks} */
const potato = {
  raw(model) {
    const shape = warp(new SphereGeometry(1, 10, 6), (point) =>
      point.multiplyScalar(1 + 0.07 * Math.sin(point.x * 4 + point.z * 3)),
    );
    model.add(fade(0xa87a44, 0xd8ac6c, -0.5, 0.8), shape, { at: [0, 0.135, 0], size: [0.23, 0.135, 0.16] });
    for (const { x, z, dome } of spots(5, 1))
      model.ball(0x805428, 0.016, [x * 0.22, 0.135 + dome * 0.13, z * 0.155], { sides: 4 });
  },
  chopped: batons(0xf9efc4),
  cooked: chips(0xffcb38, 0xe08e1c, 13),
};

/** @type {Looks} */
const sweetPotato = {
  raw(model) {
    const shape = lathe(
      [
        [0, -0.29],
        [0.06, -0.21],
        [0.125, -0.08],
        [0.13, 0.05],
        [0.07, 0.19],
        [0, 0.29],
      ],
      9,
    ).rotateZ(QUARTER);
    model.add(
      fade(0x94452f, 0xc9704c, -0.08, 0.1),
      warp(shape, (point) => (point.z += point.x * point.x * 0.7)),
      { at: [0, 0.125, 0] },
    );
    for (const x of [-0.09, 0.01, 0.1])
      model.ball(darker(0x94452f, 0.3), [0.01, 0.012, 0.035], [x, 0.246 - x * x * 1.2, 0], { sides: 4 });
  },
  chopped: batons(0xffb06a),
  cooked: chips(0xf0761e, 0xa8400f, 7),
};

export const ROOTS = { onion, garlic, mushroom, potato, "sweet potato": sweetPotato };
