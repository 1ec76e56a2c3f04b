/** Rice, beans, pasta and breads. */
import { darker, fade } from "../../../scene/model.js";
import { QUARTER, lathe, noise, spots, warp } from "../../../scene/shapes.js";
import { RED, WHITE } from "../palette.js";
import { heap, puddle } from "./pieces.js";

/**
 * @import { Build, Looks } from "./pieces.js"
 */

/** @type {Looks} */
const rice = {
  raw(model) {
    model.add(
      fade(0xc9b283, 0xe9d9b0, 0, 0.1),
      lathe(
        [
          [0.22, 0],
          [0.11, 0.075],
          [0, 0.13],
        ],
        10,
      ),
    );
    for (const { x, z, out, index } of spots(30, 0.23)) {
      model.rod(0xfff6dc, 0.013, 0.065, [x, 0.142 - out * 0.132, z], {
        sides: 3,
        turn: [QUARTER, noise(index) * 6, 0],
      });
    }
  },
  cooked(model) {
    model.add(
      fade(0xd6d6cc, 0xf4f4ee, 0, 0.1),
      lathe(
        [
          [0.19, 0],
          [0.17, 0.08],
          [0.1, 0.14],
          [0, 0.16],
        ],
        10,
      ),
    );
    for (const { x, z, dome, index } of spots(26, 0.19)) {
      model.ball(0xffffff, [0.042, 0.024, 0.024], [x, dome * 0.155, z], { sides: 5, turn: noise(index) * 6 });
    }
  },
};

/** @type {Looks} */
const beans = {
  raw: (model) =>
    heap(
      model,
      12,
      0.2,
      (index) =>
        model.ball(fade(0x5a1420, index % 2 ? 0x9c2a38 : 0x80202f, -0.5, 0.8), [0.068, 0.036, 0.04], [0, 0.012, 0], {
          sides: 6,
        }),
      0.12,
    ),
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
    model.add(
      0xd9a63c,
      lathe(
        [
          [0.19, 0],
          [0.12, 0.07],
          [0, 0.09],
        ],
        8,
      ),
    );
    heap(
      model,
      9,
      0.13,
      (index) =>
        model.hoop(index % 2 ? 0xffe384 : 0xf7d062, 0.075 + noise(index) * 0.04, 0.018, [0, 0.025, 0], { sides: 10 }),
      0.09,
    );
  },
};

/** @type {Build} */
export function bunBase(model) {
  model.add(
    fade(0xc9853a, 0xe9b060, 0, 0.06),
    lathe([
      [0.17, 0],
      [0.21, 0.03],
      [0.205, 0.07],
    ]),
  );
  model.dot(0xfce8b8, 0.205, [0, 0.07, 0], { sides: 14 });
}

/** @type {Build} */
export function bunLid(model) {
  model.add(
    fade(0xf2c678, 0xd9862e, 0, 0.1),
    lathe([
      [0, 0],
      [0.205, 0],
      [0.21, 0.04],
      [0.17, 0.105],
      [0.09, 0.145],
      [0, 0.155],
    ]),
  );
  for (const { x, z, out, angle } of spots(11, 0.155)) {
    model.dot(0xfff4d6, 0.011, [x, 0.163 - out * out * 0.04, z], {
      sides: 4,
      size: [2, 1, 1.1],
      turn: [out * 0.5, angle, 0],
    });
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
    const shape = warp(
      lathe(
        [
          [0.255, 0],
          [0.26, 0.018],
          [0.22, 0.024],
          [0, 0.024],
        ],
        16,
      ),
      (point, angle) => {
        point.y += Math.hypot(point.x, point.z) > 0.24 ? 0.008 * (1 + Math.cos(4 * angle)) : 0;
      },
    );
    model.add((point) => darker(0xf8dfa0, Math.hypot(point.x, point.z) > 0.24 ? 0.16 : 0), shape);
    for (const { x, z, index } of spots(10, 0.2))
      model.dot(0xcf9650, 0.014 + noise(index) * 0.016, [x, 0.027, z], { sides: 5 });
  },
};

export const GRAINS = { rice, beans, pasta, bun, doughnut, tortilla };
