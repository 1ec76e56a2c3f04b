/** Carried things where they lie, in the hands, or on their way between the two. */
import { Euler, MathUtils, Matrix4, Quaternion, Vector3 } from "three";
import { SHEER, cached, matrixOf } from "../../scene/model.js";
import { noise } from "../../scene/shapes.js";
import { buildThing } from "../models/catalogue.js";
import { hand, lap } from "../models/hand.js";
import { THEMES } from "../models/palette.js";
import { addEffect } from "./effects.js";
import { CONTACT } from "./fitting.js";
import { is } from "./motion.js";

/**
 * @import { Box3, BufferGeometry } from "three"
 * @import { FlatState, Layout, Thing } from "../types.js"
 * @import { Berth, Fitting } from "./fitting.js"
 * @import { Moment } from "./motion.js"
 * @import { Picture } from "./picture.js"
 * @typedef {{position: Vector3, turn: Quaternion, scale: number}} Spot
 */

/** The hands are this share of life size, and as much nearer, so that they never reach into a wall. */
const MINIATURE = 0.36;
const PALM = new Vector3(0.3, -0.215, -0.48);
const IN_HAND = { shortest: 0.13, longest: 0.2 };
/** The right hand comes first. */
const HANDS = [1, -1];

export class Item {
  #style;
  #larger;
  /** @type {BufferGeometry | undefined} */
  #geometry;

  /**
   * @param {Thing} thing
   * @param {number} style
   * @param {Layout["larger"]} larger
   */
  constructor(thing, style, larger) {
    this.thing = thing;
    this.#style = style;
    this.#larger = larger;
  }

  get geometry() {
    const { kind, size } = this.thing;
    return (this.#geometry ??= cached(`thing ${kind} ${size} ${this.#style}`, (model) =>
      buildThing(model, this.thing, THEMES[this.#style]),
    ));
  }

  get extent() {
    return /** @type {Box3} */ (this.geometry.boundingBox).getSize(new Vector3());
  }

  get isFlat() {
    const { x, y, z } = this.extent;
    return y < 0.4 * Math.max(x, z) && z > y;
  }

  /**
   * @param {Berth} berth
   * @param {number} seed
   * @returns {Spot}
   */
  lyingAt({ position, yaw, width, headroom, lean: mostLean }, seed) {
    const { extent } = this;
    const longest = Math.max(...this.thing.size);
    const life = longest / Math.max(...extent);
    const lean = this.isFlat ? mostLean : 0;
    const tall = extent.y * Math.cos(lean) + extent.z * Math.sin(lean);
    const scale = Math.min(
      life * MathUtils.clamp(this.#larger.upTo / longest, 1, this.#larger.most),
      (0.92 * width) / extent.x,
      headroom / tall,
    );
    const askew = mostLean ? 0 : (noise(seed) - 0.5) * 0.8;
    return {
      position: position.clone().setY(position.y + (scale * extent.z * Math.sin(lean)) / 2),
      turn: new Quaternion().setFromEuler(new Euler(lean, yaw + askew, 0, "YXZ")),
      scale,
    };
  }

  /**
   * @param {Matrix4} palm
   * @param {number} side
   * @returns {Spot}
   */
  heldIn(palm, side) {
    const { extent } = this;
    const longest = Math.max(...extent);
    const scale = MathUtils.clamp(longest, IN_HAND.shortest, IN_HAND.longest) / longest;
    const lean = this.isFlat ? 0.6 : 0;
    const held = matrixOf({
      at: [0, (scale * extent.z * Math.sin(lean)) / 2, -0.01],
      turn: [lean, -side * 0.3, 0],
      size: scale,
    });
    const [position, turn, size] = [new Vector3(), new Quaternion(), new Vector3()];
    held.premultiply(palm).decompose(position, turn, size);
    return { position, turn, scale: size.x };
  }
}

/**
 * Whether the user opened, closed or switched something that they see.
 * @param {Moment} moment
 */
function isOperating({ before, state }) {
  const isStill = before.user.x === state.user.x && before.user.z === state.user.z;
  return (
    isStill && state.in_sight.some((id) => ["open", "on"].some((name) => is(before, id, name) !== is(state, id, name)))
  );
}

/**
 * Adds the hands that hold or do something.
 * @param {Picture} picture
 * @param {Moment} moment
 * @returns {Matrix4[]} Where the palms are.
 */
export function addHands({ camera, pieces }, moment) {
  const { before, state, share } = moment;
  const operator = state.starting || isOperating(moment) ? Math.max(0, state.hands.indexOf(null)) : -1;
  return HANDS.map((side, index) => {
    const [had, has] = [before.hands[index], state.hands[index]];
    const touch = had !== has || index === operator ? Math.sin(Math.PI * share) ** 2 : 0;
    const reach = state.starting && index === operator ? 0.5 : touch;
    const raised = Math.max(MathUtils.lerp(had ? 1 : 0, has ? 1 : 0, share), Math.min(1, reach * 2));
    const at = PALM.clone().add(new Vector3(-0.15 * reach, 0.07 * reach - 0.25 * (1 - raised), -0.2 * reach));
    const roll = has || had ? 0 : side * 2.6;
    const palm = matrixOf({ at: [side * at.x, at.y, at.z], turn: [0.15, side * 0.1, roll] })
      .premultiply(new Matrix4().makeScale(MINIATURE, MINIATURE, MINIATURE))
      .premultiply(camera.matrixWorld);
    if (raised > 0.01) pieces.push({ geometry: cached(`hand ${side}`, (model) => hand(model, side)), matrix: palm });
    return palm;
  });
}

/**
 * Adds the knees of a user who sits. Like the hands, they keep their place in the picture.
 * @param {Picture} picture
 * @param {Moment} moment
 */
export function addLap({ camera, pieces }, { pose: { seated } }) {
  if (!seated) return;
  const matrix = matrixOf({ at: [0, -0.25 * (1 - seated) * MINIATURE, 0], size: MINIATURE });
  pieces.push({ geometry: cached("lap", lap), matrix: matrix.premultiply(camera.matrixWorld) });
}

/**
 * @param {Picture} picture
 * @param {Moment} moment
 * @param {{items: Item[], holders: Map<string, Fitting>, palms: Matrix4[]}} flat Only the holders that may be seen.
 */
export function addThings(picture, moment, { items, holders, palms }) {
  /** @type {(state: FlatState, item: Item, seed: number) => Spot | null} */
  const spotOf = (state, item, seed) => {
    const [held, place] = [state.hands.indexOf(item.thing.id), state.places[item.thing.id]];
    if (held >= 0) return item.heldIn(palms[held], HANDS[held]);
    const berth = place && holders.get(place.holder)?.berthOf(place, moment);
    return berth ? item.lyingAt(berth, seed) : null;
  };
  const shadow = cached("thing shadow", (model) => model.shadow(1, [0, 0.008, 0], 0.32));
  for (const [seed, item] of items.entries()) {
    const { id } = item.thing;
    const end = spotOf(moment.state, item, seed);
    const start = moment.share < 1 ? spotOf(moment.before, item, seed) : end;
    const [from, to] = [start ?? end, end ?? start];
    if (!from || !to) continue;
    const moved = MathUtils.smoothstep(moment.share, CONTACT - 0.25, CONTACT + 0.3);
    const position = from.position.clone().lerp(to.position, moved);
    const scale = MathUtils.lerp(from.scale, to.scale, moved);
    const matrix = new Matrix4().compose(
      position,
      from.turn.clone().slerp(to.turn, moved),
      new Vector3(scale, scale, scale),
    );
    picture.pieces.push({ id, geometry: item.geometry, matrix });

    const extent = item.extent.multiplyScalar(scale);
    const [wasDown, isDown] = [moment.before, moment.state].map((state) => state.places[id]?.relation === "on");
    if (isDown && (wasDown || moved === 1)) {
      picture.pieces.push({
        geometry: shadow,
        matrix: matrix.clone().scale(item.extent.multiplyScalar(0.75).setY(0.3)),
        material: SHEER,
      });
    }
    if (is(moment.state, id, "warm")) {
      addEffect(picture, "steam", position.clone().setY(position.y + extent.y), Math.max(...extent), moment.seconds);
    }
  }
}
