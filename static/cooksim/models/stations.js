/** The furniture of every kind of station. */
import { darker, fade } from "../../scene/model.js";
import { QUARTER, circle, lathe, noise, slab } from "../../scene/shapes.js";
import { counter, cupboard } from "./cabinet.js";
import { fryer, pan, pot } from "./cookers.js";
import { addFood, addPlate, isDark } from "./food.js";
import { BRASS, DARK_WOOD, IRON, RED, STEEL, TOP, WHITE, WOOD } from "./palette.js";

/**
 * @import { Workshop } from "./cabinet.js"
 * @import { Model } from "../../scene/model.js"
 * @import { Fixture, StationKind } from "../types.js"
 */

/**
 * @param {Workshop} workshop
 * @param {Fixture} fixture
 */
function crate(workshop, { ingredient }) {
  const { model } = workshop;
  const base = TOP - 0.16;
  cupboard(workshop, base);
  model.mat(ingredient && isDark(ingredient) ? 0xf0dcae : 0x5c3a22, [0.86, 0.86], [0, base + 0.1, 0]);
  for (const { x, z, angle } of circle(4, 0.435)) {
    for (const slat of [0, 1]) {
      model.box(darker(0xe2ad6c, slat ? 0 : 0.12), [0.88, 0.085, 0.05], [x, base + 0.055 + slat * 0.105, z], {
        turn: angle,
      });
    }
  }
  for (const { x, z } of circle(4, 0.6, QUARTER / 2)) model.box(0xb87c42, [0.09, 0.235, 0.09], [x, base + 0.118, z]);
  if (!ingredient) return;
  for (const { x, z, index } of circle(4, 0.275, QUARTER / 2)) {
    model.stain = (colour) => darker(colour, 0.1);
    const turn = workshop.south + noise(index + 3) - 0.5;
    model.within({ at: [x, base + 0.11 + index * 0.012, z], turn, size: 0.9 }, () => addFood(model, ingredient, "raw"));
  }
  model.stain = (colour) => colour;
  model.within({ at: [0, base + 0.25, 0], turn: [0.15, workshop.south, 0] }, () => addFood(model, ingredient, "raw"));
}

/**
 * A knife that stands on its edge and points along z, held at the origin.
 * @param {Model} model
 */
export function addKnife(model) {
  model.box(0x4a2f20, [0.04, 0.05, 0.16], [0, 0, 0], { bevel: 0.012 });
  const blade = slab(
    [
      [0.025, 0.08],
      [0.025, 0.42],
      [-0.04, 0.36],
      [-0.08, 0.24],
      [-0.085, 0.08],
    ],
    0.012,
  );
  model.add(fade(0xffffff, 0xaebbc6, -0.085, 0.02), blade.rotateZ(QUARTER), { glow: true });
}

/** @param {Workshop} workshop */
function board(workshop) {
  const { model, shadows } = workshop;
  counter(workshop);
  shadows.shadow(0.5, [0, TOP + 0.002, 0.04], 0.25);
  model.box(0xb9783c, [0.8, 0.055, 0.64], [0, TOP + 0.027, 0.07], { bevel: 0.022 });
  for (let plank = 0; plank < 5; plank++) {
    model.mat(plank % 2 ? 0xe0ab68 : 0xd59c58, [0.72, 0.112], [0, TOP + 0.057, plank * 0.112 - 0.154]);
  }
  model.box(0x4a2f20, [0.2, 0.04, 0.055], [0.26, TOP + 0.02, -0.38], { bevel: 0.012 });
  model.add(
    0x9aa8b4,
    slab(
      [
        [0.16, -0.41],
        [-0.33, -0.41],
        [-0.25, -0.33],
        [-0.1, -0.285],
        [0.16, -0.28],
      ],
      0.015,
    ),
    { at: [0, TOP, 0] },
  );
}

/** @param {Workshop} workshop */
function plates(workshop) {
  const { model, shadows } = workshop;
  counter(workshop, WOOD);
  shadows.shadow(0.46, [0, TOP + 0.002, 0.08]);
  for (let level = 0; level < 4; level++) {
    model.within({ at: [(noise(level) - 0.5) * 0.04, TOP + level * 0.05, 0.13], size: [0.82, 0.9, 0.82] }, () =>
      addPlate(model),
    );
  }
  model.box(DARK_WOOD, [0.9, 0.07, 0.16], [0, TOP + 0.035, -0.34], { bevel: 0.015 });
  model.box(DARK_WOOD, [0.9, 0.3, 0.03], [0, TOP + 0.15, -0.45]);
  for (const x of [-0.24, 0.24, 0]) {
    model.within({ at: [x, TOP + 0.25, x ? -0.39 : -0.35], turn: [1.2, 0, 0], size: 0.55 }, () => addPlate(model));
  }
}

/**
 * A covered dish, lying flat.
 * @param {Model} model
 */
function servingSign(model) {
  const dome = circle(16, 0.17).filter(({ z }) => z < 0.001);
  model.dot(RED, 0.31, [0, 0.006, 0], { sides: 20 });
  model.add(
    WHITE,
    slab(
      dome.map(({ x, z }) => [x, z + 0.06]),
      0.01,
    ),
  );
  model.mat(WHITE, [0.42, 0.04], [0, 0.01, 0.105]);
  model.dot(WHITE, 0.032, [0, 0.01, -0.13]);
}

/** @param {Workshop} workshop */
function pass(workshop) {
  const { model } = workshop;
  counter(workshop, WHITE);
  model.within({ at: [0, TOP, 0.04], turn: workshop.south }, () => servingSign(model));
  for (let row = 0; row < 6; row++) {
    for (let column = 0; column < 6; column++) {
      const colour = [WHITE, 0xfbd2c8, 0xf29a8a][(row % 2) + (column % 2)];
      model.mat(colour, [0.148, 0.148], [(column - 2.5) * 0.148, TOP + 0.003, (row - 2.5) * 0.148]);
    }
  }
  model.within({ at: [0.32, TOP, -0.3] }, () => {
    model.rod(IRON, 0.125, 0.03, [0, 0.015, 0], { sides: 10 });
    model.add(
      fade(0xd9952a, 0xffdf6e, 0.03, 0.12),
      lathe(
        [
          [0.115, 0.03],
          [0.1, 0.09],
          [0.055, 0.135],
          [0.015, 0.145],
          [0.025, 0.18],
          [0, 0.19],
        ],
        10,
      ),
    );
  });
}

/**
 * The striped canopy of the serving hatch.
 * @param {Model} model
 */
export function addAwning(model) {
  for (const side of [-1, 1]) model.box(BRASS, [0.04, 0.84, 0.04], [side * 0.47, TOP + 0.42, -0.44]);
  model.within({ at: [0, TOP + 0.84, -0.42], turn: [0.6, 0, 0] }, () => {
    for (let stripe = 0; stripe < 7; stripe++) {
      const [colour, x] = [stripe % 2 ? WHITE : RED, (stripe - 3) * 0.15];
      model.box(colour, [0.15, 0.025, 0.36], [x, 0, 0]);
      model.rod(colour, 0.075, 0.022, [x, -0.012, 0.18], { turn: [0.75, 0, 0] });
    }
  });
}

/** @param {Workshop} workshop */
function bin({ model, shadows, fronts, south }) {
  const green = 0x3f8a5c;
  shadows.shadow(0.62, [0, 0.004, 0], 0.45);
  model.box(fade(darker(green, 0.35), green, -0.25, 0.2), [0.7, TOP - 0.04, 0.7], [0, TOP / 2 - 0.02, 0], {
    bevel: 0.06,
  });
  model.box(0x3d4148, [0.8, 0.1, 0.8], [0, TOP - 0.03, 0], { bevel: 0.035 });
  model.mat(0x101114, [0.68, 0.68], [0, TOP + 0.022, 0]);
  // The lid stands ajar.
  model.within({ at: [0, TOP + 0.09, 0], turn: south }, () => {
    model.within({ at: [0, 0, 0.03], turn: [0.2, 0, 0] }, () => {
      model.box(0x55a874, [0.7, 0.05, 0.62], [0, 0, 0], { bevel: 0.022 });
      model.within({ at: [0, 0.028, 0], turn: [-QUARTER, 0, 0], size: 1.7 }, () => binSign(model));
    });
  });
  for (const turn of fronts) {
    model.within({ turn }, () => {
      model.within({ at: [0, 0.3, 0.353] }, () => binSign(model));
      model.box(STEEL, [0.22, 0.035, 0.14], [0, 0.05, 0.39]);
    });
  }
}

/** @param {Model} model */
function binSign(model) {
  model.panel(WHITE, [0.17, 0.19], [0, -0.035, 0], { glow: true });
  model.panel(WHITE, [0.23, 0.03], [0, 0.09, 0], { glow: true });
  model.panel(WHITE, [0.08, 0.03], [0, 0.118, 0], { glow: true });
  for (const x of [-0.045, 0, 0.045]) model.panel(0x3d7251, [0.016, 0.13], [x, -0.035, 0.003]);
}

/** @type {Record<StationKind, (workshop: Workshop, fixture: Fixture) => void>} */
export const FURNITURE = { counter: (workshop) => counter(workshop), crate, board, pot, pan, fryer, plates, pass, bin };
