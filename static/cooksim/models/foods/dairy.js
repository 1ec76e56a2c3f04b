/** Cheeses and butter. */
import { fade } from "../../../scene/model.js";
import { QUARTER, lathe, lobed, noise, slab, spots } from "../../../scene/shapes.js";
import { fan } from "./pieces.js";

/**
 * @import { Outline } from "../../../scene/shapes.js"
 * @import { Looks } from "./pieces.js"
 */

/** @type {Looks} */
const mozzarella = {
  raw(model) {
    model.ball(fade(0xdfe3dc, 0xffffff, -0.6, 0.4), [0.2, 0.15, 0.19], [0, 0.15, 0]);
    model.add(
      fade(0xd4d8d0, 0xffffff, 0, 0.06),
      lobed(
        lathe(
          [
            [0.04, 0],
            [0.075, 0.05],
            [0, 0.075],
          ],
          8,
        ),
        4,
        0.2,
      ),
      { at: [0, 0.28, 0] },
    );
  },
  chopped: (model) =>
    fan(model, () =>
      model.add(
        fade(0xcfc6a8, 0xffffff, -0.01, 0.03),
        lathe(
          [
            [0.125, -0.02],
            [0.135, 0.005],
            [0.11, 0.03],
            [0, 0.03],
          ],
          12,
        ),
      ),
    ),
};

/** @type {Looks} */
const cheese = {
  raw(model) {
    /** @type {Outline} */
    const wedge = [
      [-0.25, 0.12],
      [0.2, 0.14],
      [0.22, 0],
      [0.18, -0.12],
      [0.11, -0.21],
    ];
    model.add(fade(0xf5ab1e, 0xffcb3a, 0, 0.19), slab(wedge, 0.19));
    for (const [x, z, radius] of [
      [0.1, 0.05, 0.045],
      [-0.06, 0.06, 0.03],
      [0.09, -0.09, 0.032],
    ])
      model.dot(0xd98a12, radius, [x, 0.193, z]);
    for (const [x, y, radius] of [
      [0.07, 0.08, 0.042],
      [-0.1, 0.11, 0.03],
    ])
      model.dot(0xcf8010, radius, [x, y, 0.14], { turn: [QUARTER, 0, 0] });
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
  chopped: (model) =>
    fan(model, () => model.box(fade(0xe6c65c, 0xffeb98, -0.02, 0.02), [0.16, 0.05, 0.18], [0, 0, 0], { bevel: 0.012 })),
};

export const DAIRY = { mozzarella, cheese, butter };
