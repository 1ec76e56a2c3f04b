/** Fruit and leaves, each decoy after its twin. */
import { SphereGeometry, TorusGeometry } from "three";
import { fade, mix } from "../../../scene/model.js";
import { QUARTER, circle, lathe, lobed, ribs, slab, spots, warp } from "../../../scene/shapes.js";
import { DARK_WOOD, LEAF } from "../palette.js";
import { fan, heap, puddle } from "./pieces.js";

/**
 * @import { Outline } from "../../../scene/shapes.js"
 * @import { Looks } from "./pieces.js"
 */

/** @type {Looks} */
const tomato = {
  raw(model) {
    model.add(fade(0xc9241a, 0xfa4a30, -0.6, 0.7), lobed(new SphereGeometry(1, 12, 7), 6, 0.025), {
      at: [0, 0.165, 0],
      size: [0.2, 0.165, 0.2],
    });
    const star = circle(10, 1).map(
      ({ x, z, index }) =>
        /** @type {[number, number]} */ (index % 2 ? [x * 0.035, z * 0.035] : [x * 0.115, z * 0.115]),
    );
    model.add(0x3f9636, slab(star, 0.014), { at: [0, 0.32, 0] });
    model.rod(0x35802e, 0.017, 0.06, [0, 0.355, 0], { sides: 4 });
  },
  chopped: (model) =>
    fan(model, () => {
      model.rod(0xdc2c1e, 0.135, 0.035, [0, 0, 0], { sides: 12 });
      for (const { x, z } of circle(5, 0.068)) {
        model.dot(0xff7a55, 0.038, [x, 0.02, z], { sides: 6 });
        model.dot(0xffe08a, 0.013, [x, 0.023, z], { sides: 4 });
      }
    }),
  cooked(model) {
    puddle(model, 0xc92a16);
    for (const { x, z, dome } of spots(6, 0.16))
      model.ball(0xe8482a, [0.045, 0.03, 0.04], [x, 0.075 * dome, z], { sides: 6 });
    for (const turn of [0.4, 2.4])
      model.within({ turn }, () => model.ball(LEAF, [0.028, 0.012, 0.05], [0, 0.11, 0.04], { sides: 6 }));
  },
};

/** @type {Looks} */
const apple = {
  raw(model) {
    const shape = lathe(
      [
        [0.06, 0],
        [0.14, 0.07],
        [0.19, 0.19],
        [0.185, 0.28],
        [0.13, 0.345],
        [0.06, 0.35],
        [0, 0.3],
      ],
      11,
    );
    model.add(
      (point) => mix(0xcf2436, 0xf3c24a, (0.075 - Math.hypot(point.x, point.z)) * 14 + Math.max(0, point.x * 2.6)),
      shape,
    );
    model.rod(DARK_WOOD, 0.014, 0.14, [0.01, 0.37, 0], { sides: 4, turn: [0, 0, -0.2] });
    model.ball(0x7cc242, [0.085, 0.012, 0.042], [-0.075, 0.4, 0], { sides: 6, turn: [0.3, 0, -0.35] });
  },
  chopped: (model) =>
    fan(model, () => {
      /** @type {Outline} */
      const half = [
        [0.04, -0.16],
        [-0.04, -0.12],
        [-0.08, -0.04],
        [-0.08, 0.04],
        [-0.04, 0.12],
        [0.04, 0.16],
      ];
      model.add(0xcf2436, slab(half, 0.04), { at: [-0.012, -0.01, 0], size: 1.12 });
      model.add(0xfff0bd, slab(half, 0.052), { at: [0.01, -0.01, 0] });
      model.dot(DARK_WOOD, 0.014, [0.025, 0.045, 0], { sides: 4 });
    }),
  cooked(model) {
    puddle(model, 0xe3b04e);
    heap(
      model,
      5,
      0.14,
      () => model.box(fade(0xf7dc8a, 0xc2502f, -0.05, 0.04), [0.11, 0.04, 0.05], [0, 0.03, 0]),
      0.05,
    );
  },
};

/** @type {Looks} */
const lettuce = {
  raw(model) {
    for (const [layer, [radius, height]] of [
      [0.24, 0.16],
      [0.175, 0.26],
    ].entries()) {
      const cup = lathe(
        [
          [0.07, 0],
          [radius * 0.85, height * 0.5],
          [radius, height],
          [radius * 0.45, height * 0.6],
        ],
        20,
      );
      const leaves = warp(lobed(cup, 5, 0.12), (point, angle) => (point.y *= 1 + 0.13 * Math.cos(10 * angle)));
      model.add(fade(0x2f7d26, layer ? 0x9be04c : 0x6cc638, height * 0.45, height), leaves, { turn: layer * 0.63 });
    }
    model.ball(fade(0x6cbf3a, 0xd3f383, 0, 1), 0.11, [0, 0.215, 0], { sides: 7 });
  },
  chopped: (model) =>
    heap(
      model,
      7,
      0.17,
      (index) => {
        const leaf = lobed(
          lathe(
            [
              [0.09, 0],
              [0.085, 0.015],
              [0, 0.03],
            ],
            10,
          ),
          5,
          0.2,
        );
        model.add((point) => mix(0xcdf07c, index % 2 ? 0x4fb12c : 0x74cb38, Math.hypot(point.x, point.z) * 12), leaf, {
          size: [1.2, 1, 0.85],
        });
      },
      0.06,
    ),
};

/** @type {Looks} */
const cabbage = {
  raw(model) {
    model.ball(fade(0x86bd7c, 0xcbe8a8, 0, 1), [0.185, 0.175, 0.185], [0, 0.175, 0], { sides: 12 });
    const cup = lathe(
      [
        [0.08, 0],
        [0.18, 0.07],
        [0.205, 0.16],
        [0.225, 0.215],
        [0.16, 0.17],
      ],
      20,
    );
    const leaves = warp(lobed(cup, 5, 0.06), (point, angle) => (point.y *= 1 + 0.16 * Math.cos(5 * angle)));
    model.add((point) => (ribs(point, 5) < 0.1 ? 0xb5dcae : mix(0x2f7550, 0x58a878, point.y * 5)), leaves);
    for (const { angle } of circle(3, 1)) {
      const vein = new TorusGeometry(0.179, 0.008, 3, 5, 1.35).rotateX(0.25);
      model.add(0xf4fae4, vein, { at: [0, 0.175, 0], turn: angle });
    }
  },
  chopped: (model) =>
    heap(model, 13, 0.14, (index) => {
      const shred = new TorusGeometry(0.11, 0.017, 3, 4, 1.9).rotateX(QUARTER).translate(-0.05, 0, -0.07);
      model.add([0xdcefc0, 0xa9d49a, 0x6fae7c][index % 3], shred);
    }),
};

export const SALAD = { tomato, apple, lettuce, cabbage };
