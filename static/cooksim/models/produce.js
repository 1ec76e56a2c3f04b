/** Fruit and vegetables, each decoy after its twin. */
import { SphereGeometry, TorusGeometry } from "three";
import { darker, fade, mix } from "./model.js";
import { DARK_WOOD, LEAF } from "./palette.js";
import { batons, chips, dice, fan, heap, puddle } from "./pieces.js";
import { QUARTER, circle, lathe, lobed, noise, slab, spots, warp } from "./shapes.js";

/**
 * @import { Vector3 } from "three"
 * @import { Build, Looks } from "./pieces.js"
 * @import { Outline } from "./shapes.js"
 */

/**
 * @param {Vector3} point
 * @param {number} count
 */
const ribs = (point, count) => 0.5 - 0.5 * Math.cos(count * Math.atan2(point.x, point.z));

/** @type {Looks} */
const tomato = {
  raw(model) {
    model.add(fade(0xc9241a, 0xfa4a30, -0.6, 0.7), lobed(new SphereGeometry(1, 12, 7), 6, 0.025), { at: [0, 0.165, 0], size: [0.2, 0.165, 0.2] });
    const star = circle(10, 1).map(({ x, z, index }) => /** @type {[number, number]} */ (index % 2 ? [x * 0.035, z * 0.035] : [x * 0.115, z * 0.115]));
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
    for (const { x, z, dome } of spots(6, 0.16)) model.ball(0xe8482a, [0.045, 0.03, 0.04], [x, 0.075 * dome, z], { sides: 6 });
    for (const turn of [0.4, 2.4]) model.within({ turn }, () => model.ball(LEAF, [0.028, 0.012, 0.05], [0, 0.11, 0.04], { sides: 6 }));
  },
};

/** @type {Looks} */
const apple = {
  raw(model) {
    const shape = lathe([[0.06, 0], [0.14, 0.07], [0.19, 0.19], [0.185, 0.28], [0.13, 0.345], [0.06, 0.35], [0, 0.3]], 11);
    model.add((point) => mix(0xcf2436, 0xf3c24a, (0.075 - Math.hypot(point.x, point.z)) * 14 + Math.max(0, point.x * 2.6)), shape);
    model.rod(DARK_WOOD, 0.014, 0.14, [0.01, 0.37, 0], { sides: 4, turn: [0, 0, -0.2] });
    model.ball(0x7cc242, [0.085, 0.012, 0.042], [-0.075, 0.4, 0], { sides: 6, turn: [0.3, 0, -0.35] });
  },
  chopped: (model) =>
    fan(model, () => {
      /** @type {Outline} */
      const half = [[0.04, -0.16], [-0.04, -0.12], [-0.08, -0.04], [-0.08, 0.04], [-0.04, 0.12], [0.04, 0.16]];
      model.add(0xcf2436, slab(half, 0.04), { at: [-0.012, -0.01, 0], size: 1.12 });
      model.add(0xfff0bd, slab(half, 0.052), { at: [0.01, -0.01, 0] });
      model.dot(DARK_WOOD, 0.014, [0.025, 0.045, 0], { sides: 4 });
    }),
  cooked(model) {
    puddle(model, 0xe3b04e);
    heap(model, 5, 0.14, () => model.box(fade(0xf7dc8a, 0xc2502f, -0.05, 0.04), [0.11, 0.04, 0.05], [0, 0.03, 0]), 0.05);
  },
};

/** @type {Looks} */
const lettuce = {
  raw(model) {
    for (const [layer, [radius, height]] of [[0.24, 0.16], [0.175, 0.26]].entries()) {
      const cup = lathe([[0.07, 0], [radius * 0.85, height * 0.5], [radius, height], [radius * 0.45, height * 0.6]], 20);
      const leaves = warp(lobed(cup, 5, 0.12), (point, angle) => (point.y *= 1 + 0.13 * Math.cos(10 * angle)));
      model.add(fade(0x2f7d26, layer ? 0x9be04c : 0x6cc638, height * 0.45, height), leaves, { turn: layer * 0.63 });
    }
    model.ball(fade(0x6cbf3a, 0xd3f383, 0, 1), 0.11, [0, 0.215, 0], { sides: 7 });
  },
  chopped: (model) =>
    heap(model, 7, 0.17, (index) => {
      const leaf = lobed(lathe([[0.09, 0], [0.085, 0.015], [0, 0.03]], 10), 5, 0.2);
      model.add((point) => mix(0xcdf07c, index % 2 ? 0x4fb12c : 0x74cb38, Math.hypot(point.x, point.z) * 12), leaf, { size: [1.2, 1, 0.85] });
    }, 0.06),
};

/** @type {Looks} */
const cabbage = {
  raw(model) {
    model.ball(fade(0x7fb877, 0xcfe8b0, -0.3, 0.9), [0.19, 0.175, 0.19], [0, 0.175, 0]);
    for (const { angle } of circle(4, 1)) {
      const leaf = new SphereGeometry(1, 4, 3, -0.95, 1.9, 0.8, 1.9);
      model.add((point) => (Math.abs(point.z) < 0.05 ? 0xe6f4d4 : 0x4c9a6a), leaf, { at: [0, 0.18, 0], size: 0.215 + angle * 0.003, turn: angle });
    }
    model.add(0xf0f8dc, new TorusGeometry(0.178, 0.009, 3, 6, 1.6), { at: [0, 0.175, 0], turn: [0, 0.5, 0.77] });
  },
  chopped: (model) =>
    heap(model, 13, 0.14, (index) => {
      const shred = new TorusGeometry(0.11, 0.017, 3, 4, 1.9).rotateX(QUARTER).translate(-0.05, 0, -0.07);
      model.add([0xdcefc0, 0xa9d49a, 0x6fae7c][index % 3], shred);
    }),
};

/**
 * @param {number} flesh
 * @param {number} skin
 * @returns {Build}
 */
const rings = (flesh, skin) => (model) =>
  heap(model, 5, 0.15, (index) => {
    const radius = 0.075 + noise(index) * 0.03;
    model.hoop((point) => (Math.hypot(point.x, point.z) > radius + 0.01 ? skin : flesh), radius, 0.024, [0, 0.01, 0], { sides: 10 });
  }, 0.07);

/** @type {Looks} */
const onion = {
  raw(model) {
    const shape = lathe([[0.05, 0], [0.15, 0.05], [0.19, 0.15], [0.15, 0.26], [0.05, 0.33], [0.02, 0.39]], 16);
    model.add((point) => mix(0xf0b75c, 0xc47a2c, ribs(point, 8) * 0.8), shape);
    for (const lean of [-0.35, 0.3]) model.rod(0x8fbb4a, 0.02, 0.12, [-lean * 0.07, 0.42, 0], { sides: 4, top: 0.004, turn: [0, 0, lean] });
  },
  chopped: rings(0xfff8e4, 0xe2b45e),
  cooked: rings(0xcf8630, 0x8c4a18),
};

/** @type {Looks} */
const garlic = {
  raw(model) {
    const shape = lobed(lathe([[0.05, 0], [0.15, 0.04], [0.175, 0.13], [0.12, 0.22], [0.035, 0.28], [0.022, 0.38], [0, 0.38]], 14), 7, 0.1);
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
  const dome = [[-0.11, 0.01], [-0.09, -0.06], [-0.035, -0.095], [0.035, -0.095], [0.09, -0.06], [0.11, 0.01]];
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
    model.within({ at: [0, 0.025, 0.06], turn: [-0.6, 0, 0] }, () => {
      model.rod(0xfbf0da, 0.08, 0.2, [0, 0.09, 0], { top: 0.06 });
      model.add(fade(0xd9b48c, 0x96603c, 0.16, 0.26), lathe([[0.05, 0.18], [0.19, 0.17], [0.185, 0.24], [0.11, 0.32], [0, 0.34]], 11));
    }),
  chopped: mushroomSlices(0xf6e8d0, 0x9a6844),
  cooked: mushroomSlices(0xb07638, 0x5e361c),
};

/** @type {Looks} */
const potato = {
  raw(model) {
    const shape = warp(new SphereGeometry(1, 10, 6), (point) => point.multiplyScalar(1 + 0.07 * Math.sin(point.x * 4 + point.z * 3)));
    model.add(fade(0xa87a44, 0xd8ac6c, -0.5, 0.8), shape, { at: [0, 0.135, 0], size: [0.23, 0.135, 0.16] });
    for (const { x, z, dome } of spots(5, 1)) model.ball(0x805428, 0.016, [x * 0.22, 0.135 + dome * 0.13, z * 0.155], { sides: 4 });
  },
  chopped: batons(0xf9efc4),
  cooked: chips(0xffcb38, 0xe08e1c),
};

/** @type {Looks} */
const sweetPotato = {
  raw(model) {
    const shape = lathe([[0, -0.29], [0.06, -0.21], [0.125, -0.08], [0.13, 0.05], [0.07, 0.19], [0, 0.29]], 9).rotateZ(QUARTER);
    model.add(fade(0x94452f, 0xc9704c, -0.08, 0.1), warp(shape, (point) => (point.z += point.x * point.x * 0.7)), { at: [0, 0.125, 0] });
    for (const x of [-0.09, 0.01, 0.1]) model.ball(darker(0x94452f, 0.3), [0.01, 0.012, 0.035], [x, 0.246 - x * x * 1.2, 0], { sides: 4 });
  },
  chopped: batons(0xffb06a),
  cooked: chips(0xf0761e, 0xa8400f),
};

export const PRODUCE = { tomato, apple, lettuce, cabbage, onion, garlic, mushroom, potato, "sweet potato": sweetPotato };
