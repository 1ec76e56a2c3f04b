/** Dairy, meat, fish, grains and bread. */
import { darker, fade, mix } from "./model.js";
import { RED, WHITE } from "./palette.js";
import { fan, grillMarks, heap, puddle } from "./pieces.js";
import { QUARTER, lathe, lobed, noise, slab, spots, warp } from "./shapes.js";

/**
 * @import { Model } from "./model.js"
 * @import { Build, Looks } from "./pieces.js"
 * @import { Outline } from "./shapes.js"
 */

/** @type {Looks} */
const mozzarella = {
  raw(model) {
    model.ball(fade(0xdfe3dc, 0xffffff, -0.6, 0.4), [0.2, 0.15, 0.19], [0, 0.15, 0]);
    model.add(fade(0xd4d8d0, 0xffffff, 0, 0.06), lobed(lathe([[0.04, 0], [0.075, 0.05], [0, 0.075]], 8), 4, 0.2), { at: [0, 0.28, 0] });
  },
  chopped: (model) =>
    fan(model, () => model.add(fade(0xcfc6a8, 0xffffff, -0.01, 0.03), lathe([[0.125, -0.02], [0.135, 0.005], [0.11, 0.03], [0, 0.03]], 12))),
};

/** @type {Looks} */
const cheese = {
  raw(model) {
    /** @type {Outline} */
    const wedge = [[-0.25, 0.12], [0.2, 0.14], [0.22, 0], [0.18, -0.12], [0.11, -0.21]];
    model.add(fade(0xf5ab1e, 0xffcb3a, 0, 0.19), slab(wedge, 0.19));
    for (const [x, z, radius] of [[0.1, 0.05, 0.045], [-0.06, 0.06, 0.03], [0.09, -0.09, 0.032]]) model.dot(0xd98a12, radius, [x, 0.193, z]);
    for (const [x, y, radius] of [[0.07, 0.08, 0.042], [-0.1, 0.11, 0.03]]) model.dot(0xcf8010, radius, [x, y, 0.14], { turn: [QUARTER, 0, 0] });
  },
  chopped(model) {
    for (const layer of [0, 1]) {
      model.within({ at: [0, 0.012 + layer * 0.024, 0], turn: 0.25 + layer * 0.6 }, () => {
        model.box(layer ? 0xffc832 : 0xf2a61c, [0.33, 0.022, 0.33], [0, 0, 0]);
        for (const { x, z, index } of spots(4, 0.15)) model.dot(0xd98a12, 0.022 + noise(index) * 0.016, [x, 0.013, z]);
      });
    }
  },
};

/** @type {Looks} */
const butter = {
  raw(model) {
    model.box(0xf3f6fa, [0.44, 0.012, 0.3], [0, 0.006, 0]);
    model.box(0xffe88c, [0.38, 0.15, 0.21], [0, 0.085, 0], { bevel: 0.02 });
    model.box(0x6f9fd8, [0.12, 0.158, 0.22], [0.135, 0.085, 0]);
  },
  chopped: (model) => fan(model, () => model.box(fade(0xe6c65c, 0xffeb98, -0.02, 0.02), [0.16, 0.05, 0.18], [0, 0, 0], { bevel: 0.012 })),
};

/**
 * @param {Model} model
 * @param {number} back
 * @param {number} belly
 * @param {number} fin
 */
function fishBody(model, back, belly, fin) {
  model.ball((point) => mix(back, belly, 0.55 + point.z * 0.9), [0.22, 0.07, 0.12], [-0.05, 0.07, 0]);
  model.add(fin, slab([[0.12, 0], [0.29, -0.11], [0.25, 0], [0.29, 0.11]], 0.03), { at: [0, 0.055, 0] });
}

/** @type {Looks} */
const fish = {
  raw(model) {
    fishBody(model, 0x3f7fb5, 0xdcebf2, 0x3a6f9f);
    model.add(0x3a6f9f, slab([[-0.12, -0.09], [-0.02, -0.175], [0.07, -0.08]], 0.02), { at: [0, 0.06, 0] });
    model.dot(WHITE, 0.03, [-0.18, 0.134, -0.01], { turn: [0, 0, 0.25] });
    model.dot(0x1d2630, 0.016, [-0.18, 0.138, -0.01], { turn: [0, 0, 0.25] });
  },
  cooked(model) {
    fishBody(model, 0xc9781e, 0xeaa63c, 0xb96a1a);
    for (const { x, z, dome, index } of spots(9, 1)) {
      model.ball(index % 2 ? 0xf6c25c : 0xbf6e1a, [0.032, 0.018, 0.026], [x * 0.2 - 0.05, 0.068 + dome * 0.068, z * 0.105], { sides: 5 });
    }
  },
};

const pattyShape = () => lobed(lathe([[0.18, 0], [0.21, 0.03], [0.205, 0.065], [0.175, 0.09], [0, 0.09]], 14), 7, 0.015);

/** @type {Looks} */
const patty = {
  raw(model) {
    model.add(fade(0xc9505a, 0xec7f82, 0, 0.09), pattyShape());
    for (const { x, z, index, angle } of spots(14, 0.16)) model.mat(index % 2 ? 0xfac4bc : 0xcf5560, [0.04, 0.018], [x, 0.093, z], { turn: angle });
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
  const cut = [[-0.25, 0], [-0.21, -0.11], [-0.09, -0.17], [0.07, -0.16], [0.21, -0.1], [0.26, 0], [0.21, 0.07], [0.08, 0.07], [-0.02, 0.14], [-0.13, 0.17], [-0.22, 0.11]];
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
    const shape = lathe([[0, -0.17], [0.085, -0.14], [0.135, -0.05], [0.13, 0.05], [0.08, 0.15], [0, 0.195]], 10);
    model.add(0xfbe2c2, shape, { at: [0, 0.145, 0], turn: [0, 0.5, -0.95] });
  },
  cooked(model) {
    model.add(fade(0xd99a48, 0xffffff, 0, 0.018), lobed(lathe([[0.22, 0], [0.195, 0.025], [0, 0.04]], 18), 3, 0.1));
    model.ball(fade(0xf59a10, 0xffc524, 0.2, 1), [0.085, 0.06, 0.085], [0.015, 0.035, 0]);
  },
};

/** @type {Looks} */
const rice = {
  raw(model) {
    model.add(fade(0xc9b283, 0xe9d9b0, 0, 0.1), lathe([[0.22, 0], [0.11, 0.075], [0, 0.13]], 10));
    for (const { x, z, out, index } of spots(30, 0.23)) {
      model.rod(0xfff6dc, 0.013, 0.065, [x, 0.142 - out * 0.132, z], { sides: 3, turn: [QUARTER, noise(index) * 6, 0] });
    }
  },
  cooked(model) {
    model.add(fade(0xd6d6cc, 0xf4f4ee, 0, 0.1), lathe([[0.19, 0], [0.17, 0.08], [0.1, 0.14], [0, 0.16]], 10));
    for (const { x, z, dome, index } of spots(26, 0.19)) {
      model.ball(0xffffff, [0.042, 0.024, 0.024], [x, dome * 0.155, z], { sides: 5, turn: noise(index) * 6 });
    }
  },
};

/** @type {Looks} */
const beans = {
  raw: (model) =>
    heap(model, 12, 0.2, (index) => model.ball(fade(0x5a1420, index % 2 ? 0x9c2a38 : 0x80202f, -0.5, 0.8), [0.068, 0.036, 0.04], [0, 0.012, 0], { sides: 6 }), 0.12),
  cooked(model) {
    puddle(model, 0xa8461c);
    heap(model, 12, 0.18, () => model.ball(0xe8843c, [0.048, 0.026, 0.03], [0, 0.018, 0], { sides: 6 }), 0.07);
  },
};

/** @type {Looks} */
const pasta = {
  raw: (model) =>
    model.within({ at: [0, 0.08, 0], turn: [0, 0.35, QUARTER] }, () => {
      for (const { x, z, index } of spots(12, 0.062)) {
        model.rod(index % 2 ? 0xf0c860 : 0xdba63c, 0.017, 0.52, [x, 0, z], { sides: 3, turn: [x * 4.5, 0, -z * 2] });
      }
      model.rod(RED, 0.08, 0.075, [0, 0, 0]);
    }),
  cooked(model) {
    model.add(0xd9a63c, lathe([[0.19, 0], [0.12, 0.07], [0, 0.09]], 8));
    heap(model, 9, 0.13, (index) => model.hoop(index % 2 ? 0xffe384 : 0xf7d062, 0.075 + noise(index) * 0.04, 0.018, [0, 0.025, 0], { sides: 10 }), 0.09);
  },
};

/** @type {Build} */
export function bunBase(model) {
  model.add(fade(0xc9853a, 0xe9b060, 0, 0.06), lathe([[0.17, 0], [0.21, 0.03], [0.205, 0.07]]));
  model.dot(0xfce8b8, 0.205, [0, 0.07, 0], { sides: 14 });
}

/** @type {Build} */
export function bunLid(model) {
  model.add(fade(0xf2c678, 0xd9862e, 0, 0.1), lathe([[0, 0], [0.205, 0], [0.21, 0.04], [0.17, 0.105], [0.09, 0.145], [0, 0.155]]));
  for (const { x, z, out, angle } of spots(11, 0.155)) {
    model.dot(0xfff4d6, 0.011, [x, 0.163 - out * out * 0.04, z], { sides: 4, size: [2, 1, 1.1], turn: [out * 0.5, angle, 0] });
  }
}

/** @type {Looks} */
const bun = {
  raw(model) {
    bunBase(model);
    model.within({ at: [0, 0.078, 0] }, () => bunLid(model));
  },
};

/** @type {Looks} */
const doughnut = {
  raw(model) {
    model.hoop(fade(0xf2c678, 0xd9862e, -0.01, 0.06), 0.14, 0.078, [0, 0.085, 0], { size: [1, 1.1, 1] });
    for (let i = 0; i < 12; i++) {
      const at = /** @type {const} */ ([0.14 * Math.sin(i * 0.524), 0.172, 0.14 * Math.cos(i * 0.524)]);
      model.mat([0xff7fae, WHITE, 0x7fd0f0][i % 3], [0.05, 0.018], [...at], { turn: noise(i) * 6 });
    }
  },
};

/** @type {Looks} */
const tortilla = {
  raw(model) {
    const shape = warp(lathe([[0.255, 0], [0.26, 0.018], [0.22, 0.024], [0, 0.024]], 16), (point, angle) => {
      point.y += Math.hypot(point.x, point.z) > 0.24 ? 0.008 * (1 + Math.cos(4 * angle)) : 0;
    });
    model.add((point) => darker(0xf8dfa0, Math.hypot(point.x, point.z) > 0.24 ? 0.16 : 0), shape);
    for (const { x, z, index } of spots(10, 0.2)) model.dot(0xcf9650, 0.014 + noise(index) * 0.016, [x, 0.027, z], { sides: 5 });
  },
};

export const LARDER = { mozzarella, cheese, butter, fish, patty, steak, egg, rice, beans, pasta, bun, doughnut, tortilla };
