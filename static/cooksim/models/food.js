/** The model of any portion of food, and of a plate. */
import { Color } from "three";
import { cached, darker, fade, mix } from "../../scene/model.js";
import { lathe, noise, spots } from "../../scene/shapes.js";
import { DAIRY } from "./foods/dairy.js";
import { GRAINS } from "./foods/grains.js";
import { MEAT } from "./foods/meat.js";
import { dice, puddle } from "./foods/pieces.js";
import { ROOTS } from "./foods/roots.js";
import { SALAD } from "./foods/salad.js";
import { WHITE } from "./palette.js";

/**
 * @import { Model } from "../../scene/model.js"
 * @import { Looks } from "./foods/pieces.js"
 * @import { FoodState, Thing } from "../types.js"
 */

const PLATE_SIDES = 28;
/** @type {Map<string, Looks>} */
const KNOWN = new Map(Object.entries({ ...DAIRY, ...GRAINS, ...MEAT, ...ROOTS, ...SALAD }));

/**
 * Stands in for an ingredient, or a state of one, that has no model of its own.
 * @param {string} name
 * @returns {Required<Looks>}
 */
function genericLooks(name) {
  const hue = noise([...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 100003, 0));
  // From berry through red and yellow to green: little food is blue.
  const colour = new Color().setHSL(hue * 0.5 - 0.14, 0.55, 0.42 + noise(hue * 999) * 0.22).getHex();
  return {
    raw: (model) => model.ball(fade(darker(colour, 0.25), colour, -0.6, 0.6), [0.21, 0.15, 0.18], [0, 0.15, 0]),
    chopped: dice(mix(colour, WHITE, 0.25)),
    cooked(model) {
      puddle(model, mix(colour, 0x8a4a1c, 0.7));
      model.within({ at: [0, 0.03, 0], size: 0.8 }, () => dice(mix(colour, 0xa8621f, 0.45))(model));
    },
  };
}

/**
 * @param {Model} model
 * @param {string} name
 * @param {FoodState} state
 */
export function addFood(model, name, state) {
  if (state !== "burnt") return (KNOWN.get(name)?.[state] ?? genericLooks(name)[state])(model);
  const { stain } = model;
  model.stain = (colour) => mix(colour, 0x141110, 0.88);
  addFood(model, name, "cooked");
  model.stain = stain;
  for (const { x, z, dome } of spots(5, 0.16))
    model.ball(0xff6a1c, 0.017, [x, 0.04 + dome * 0.07, z], { sides: 4, glow: true });
}

/** @param {Model} model */
export function addPlate(model) {
  model.add(
    0xdfe6ee,
    lathe(
      [
        [0.24, 0],
        [0.39, 0.05],
      ],
      PLATE_SIDES,
    ),
  );
  model.add(
    0x4583c4,
    lathe(
      [
        [0.39, 0.05],
        [0.385, 0.06],
        [0.35, 0.055],
      ],
      PLATE_SIDES,
    ),
  );
  model.add(
    fade(0xd3e0ec, WHITE, 0.02, 0.05),
    lathe(
      [
        [0.35, 0.055],
        [0.29, 0.028],
      ],
      PLATE_SIDES,
    ),
  );
  model.dot(0xe9f1f8, 0.292, [0, 0.028, 0], { sides: PLATE_SIDES });
}

/**
 * What is left whole, what is cut so far, and a bar of the progress.
 * @param {Model} model
 * @param {string} name
 * @param {number} share
 */
function addHalfChopped(model, name, share) {
  model.within({ at: [-0.13, 0, -0.02], size: 1 - share * 0.5 }, () => addFood(model, name, "raw"));
  model.within({ at: [0.15, 0, 0], size: 0.45 + share * 0.4 }, () => addFood(model, name, "chopped"));
  model.box(0x3b2f28, [0.54, 0.03, 0.085], [0, 0.015, 0.26], { glow: true });
  model.box(0x5fd068, [0.5 * share, 0.036, 0.055], [0.25 * (share - 1), 0.018, 0.26], { glow: true });
}

/** @param {string} name */
export function isDark(name) {
  const { color } = thingGeometry({ name, state: "raw" }).attributes;
  let light = 0;
  for (let i = 0; i < color.count; i++)
    light += (0.3 * color.getX(i) + 0.6 * color.getY(i) + 0.1 * color.getZ(i)) / color.count;
  return light < 0.3;
}

/** @param {Pick<Thing, "name" | "state" | "chopShare">} thing A plate comes without its food. */
export function thingGeometry({ name, state, chopShare = 0 }) {
  return cached(`thing/${name}/${state}/${chopShare}`, (model) => {
    if (name === "plate") addPlate(model);
    else if (chopShare) addHalfChopped(model, name, chopShare);
    else addFood(model, name, state);
  });
}
