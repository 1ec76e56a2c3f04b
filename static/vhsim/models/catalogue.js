/** Finds the model for any kind, including those of imported flats. */
import { cached, darker, mix } from "../../scene/model.js";
import { APPLIANCES } from "./furniture/appliances.js";
import { BATHROOM } from "./furniture/bathroom.js";
import { BEDROOM } from "./furniture/bedroom.js";
import { DECOR } from "./furniture/decor.js";
import { IMPORTED } from "./furniture/imported.js";
import { KITCHEN } from "./furniture/kitchen.js";
import { LIVING } from "./furniture/living.js";
import { block, carcass, disc, doubleDoors, legs, post } from "./joinery.js";
import { BLACK, BLUE, BRIGHTS, CREAM, GREEN, PINK, RED, RUNNING, WALNUT, WHITE, YELLOW } from "./palette.js";
import { BELONGINGS } from "./things/belongings.js";
import { FOOD, bottle } from "./things/food.js";

/**
 * @import { Box3 } from "three"
 * @import { Model } from "../../scene/model.js"
 * @import { Furniture, Thing } from "../types.js"
 * @import { Design } from "./joinery.js"
 * @import { Theme } from "./palette.js"
 */

const DESIGNS = new Map(
  [KITCHEN, APPLIANCES, LIVING, BEDROOM, BATHROOM, DECOR, IMPORTED].flatMap((group) => Object.entries(group)),
);
const CARRIED = new Map(
  Object.entries({
    ...FOOD,
    ...BELONGINGS,
    condimentbottle: bottle(RED, WHITE),
    condimentshaker: bottle(WHITE, BLACK),
    chocolatesyrup: bottle(WALNUT, YELLOW),
    dishwashingliquid: bottle(GREEN, WHITE),
    hairproduct: bottle(BLUE, WHITE),
    perfume: bottle(PINK, YELLOW),
  }),
);

/** VirtualHome's classes that keep their own names, and are shown by the model of something like them. */
const ALIASES = new Map(
  Object.entries({
    book: ["folder", "notes", "journal"],
    breadslice: ["poundcake"],
    cereal: ["crackers", "chips"],
    coffeetable: ["bench"],
    computer: ["laptop"],
    condimentshaker: ["deodorant", "painkillers", "facecream"],
    cookingpot: ["coffeepot", "saucepan"],
    cupcake: ["pudding"],
    mincedmeat: ["cutlets", "salmon", "chicken"],
    newspaper: ["magazine", "paper"],
    shoe: ["slippers"],
    teddybear: ["toy"],
    wallpictureframe: ["photoframe"],
    wine: ["alcohol"],
  }).flatMap(([known, others]) => others.map((other) => [other, known])),
);

/** @param {string} kind */
const knownAs = (kind) => ALIASES.get(kind) ?? kind;

/** @param {string} kind */
function colourOf(kind) {
  const sum = [...kind].reduce((total, letter) => total + letter.charCodeAt(0), 0);
  return mix(BRIGHTS[sum % BRIGHTS.length], CREAM, 0.3);
}

/**
 * A jar or a parcel, for a small thing of which only the box is known.
 * @param {Model} model
 * @param {Thing} thing
 */
function oddment(model, { kind, size, can }) {
  const [width, height, depth] = size.map((side) => Math.max(side, 0.015));
  const colour = colourOf(kind);
  if (can.includes("POURABLE") || can.includes("RECIPIENT")) {
    const radius = Math.min(width, depth) / 2;
    post(model, colour, radius, height * 0.82, [0, 0, 0], { sides: 10 });
    return post(model, WHITE, radius * 0.8, height, [0, 0, 0], { sides: 10 });
  }
  const bevel = Math.min(Math.min(width, height, depth) * 0.25, 0.04);
  block(model, colour, [width, height, depth], [0, 0, 0], bevel);
  block(model, darker(colour, 0.25), [width * 0.2, height + 0.004, depth + 0.004], [0, 0, 0], bevel);
}

/**
 * A cupboard, a table or a parcel, by what the furniture can do.
 * @param {Furniture} furniture
 * @returns {Design}
 */
function improvised(furniture) {
  const { size, can } = furniture;
  const [width, height, depth] = size;
  const isRoomy = Math.min(...size) > 0.15;
  const isCupboard = isRoomy && can.includes("CAN_OPEN");
  const isTable = isRoomy && can.includes("SURFACES") && !can.includes("CONTAINERS");
  /** @type {Design} */
  const design = {
    size,
    build(model, { theme, on }) {
      if (isCupboard) carcass(model, { outside: theme.wood, inside: CREAM, size, shelves: [height / 2] });
      else if (isTable) {
        legs(model, darker(theme.wood, 0.2), [width - 0.1, height - 0.04, depth - 0.1]);
        block(model, theme.wood, [width, 0.04, depth], [0, height - 0.04, 0], 0.01);
      } else oddment(model, furniture);
      if (can.includes("HAS_SWITCH")) {
        disc(model, on ? RUNNING : BLACK, Math.min(width, height, 0.3) / 5, [0, height * 0.75, depth / 2 + 0.03], {
          glow: on,
        });
      }
    },
    whenOn: [{ kind: "halo", at: [0, height * 0.75, depth / 2 + 0.03], size: 0.25 }],
  };
  if (!isCupboard) return design;
  return {
    ...design,
    leaves: doubleDoors({ size, base: 0, handle: height / 2, colour: (theme) => theme.cabinet }),
  };
}

/**
 * A small thing that stays where it is, as large as its box allows.
 * @param {(model: Model) => void} build
 * @param {Furniture} furniture
 * @returns {Design}
 */
function ornament(build, { kind, size }) {
  const { min, max } = /** @type {Box3} */ (cached(`ornament ${kind}`, build).boundingBox);
  const scale = Math.max(...size) / Math.max(...max.clone().sub(min));
  return { size, build: (model) => model.within({ size: scale }, () => build(model)) };
}

/** @param {Furniture} furniture */
export function designOf(furniture) {
  const name = knownAs(furniture.kind);
  // VirtualHome hangs these on the wall.
  if (name === "kitchencabinet" && furniture.y > 0.5) return IMPORTED.wallcabinet;
  if (name === "bathroomcabinet" && furniture.y > 0.5) return IMPORTED.mirrorcabinet;
  if (name === "walllamp" && furniture.size[1] > furniture.size[0]) return IMPORTED.sconce;
  const small = CARRIED.get(name);
  return DESIGNS.get(name) ?? (small ? ornament(small, furniture) : improvised(furniture));
}

/**
 * Builds a thing that can be carried, on the origin and at about life size.
 * @param {Model} model
 * @param {Thing} thing
 * @param {Theme} theme
 */
export function buildThing(model, thing, theme) {
  const name = knownAs(thing.kind);
  const [small, design] = [CARRIED.get(name), DESIGNS.get(name)];
  if (small) small(model);
  else if (design) design.build(model, { theme, on: false, broken: false, width: design.size[0], variant: 0 });
  else oddment(model, thing);
}
