/** One piece of furniture: its design at its own size and place. */
import { MathUtils, Ray, Vector3 } from "three";
import { Model, matrixOf } from "../../scene/model.js";
import { designOf } from "../models/catalogue.js";
import { THEMES } from "../models/palette.js";
import { addEffect, addStarting } from "./effects.js";
import { is, openness } from "./motion.js";
import { distanceTo } from "./sight.js";

/**
 * @import { Box3, BufferGeometry, Camera, Matrix4 } from "three"
 * @import { Triple } from "../../scene/shapes.js"
 * @import { Build, Effect, Leaf, Look } from "../models/joinery.js"
 * @import { Furniture, Place, Room } from "../types.js"
 * @import { Moment } from "./motion.js"
 * @import { Picture } from "./picture.js"
 *
 * @typedef {object} Berth Room for one thing.
 * @property {Vector3} position
 * @property {number} yaw
 * @property {number} width
 * @property {number} headroom
 * @property {number} lean How far a flat thing is tipped up, so that it is not seen edge on.
 */

/** Boxes of no thickness come with imported flats. */
const THINNEST = 0.01;
/** A door that stood straight out would hide the shelves from somebody at its side. */
const WIDE_OPEN = { radians: 2.45, clearance: 0.6, tallerThan: 0.5 };
const REACH = 1.5;
const INSIDE_SEEN_WITHIN = 3;
/** Switches are thrown when the hand arrives. */
export const CONTACT = 0.45;

/** @type {(triple: Triple, by: number) => Triple} */
const times = ([x, y, z], by) => [x * by, y * by, z * by];

/**
 * Darkens a model towards the floor, where less light reaches.
 * @param {BufferGeometry} geometry
 * @param {number} base How high its origin is.
 */
function ground({ attributes: { position, color } }, base) {
  for (let i = 0; i < position.count; i++) {
    const light = MathUtils.lerp(0.86, 1, MathUtils.smoothstep(base + position.getY(i), -0.1, 0.8));
    color.setXYZ(i, color.getX(i) * light, color.getY(i) * light, color.getZ(i) * light);
  }
}

/**
 * Whether an open door would hide what the user is facing, or what lies inside. It is then left out of the picture.
 * @param {Camera} camera
 * @param {BufferGeometry} geometry
 * @param {Matrix4} matrix
 * @param {Vector3[]} inside
 */
function isInTheWay(camera, geometry, matrix, inside) {
  if (!geometry.boundingBox) geometry.computeBoundingBox();
  const [eye, toDoor] = [camera.position, matrix.clone().invert()];
  const gaze = camera.getWorldDirection(new Vector3()).multiplyScalar(REACH).add(eye);
  return [gaze, ...inside.filter((spot) => spot.distanceTo(eye) < INSIDE_SEEN_WITHIN)].some((end) => {
    const ray = new Ray(eye.clone()).lookAt(end).applyMatrix4(toDoor);
    const hit = ray.intersectBox(/** @type {Box3} */ (geometry.boundingBox), new Vector3());
    return hit !== null && hit.distanceTo(ray.origin) < end.distanceTo(eye);
  });
}

export class Fitting {
  #style;
  #variant;
  #scale;
  #leaves;
  /** @type {Map<string, BufferGeometry>} */
  #parts = new Map();

  /**
   * @param {Furniture} furniture
   * @param {{style: number, variant: number, room: Room}} setting
   */
  constructor(furniture, { style, variant, room }) {
    const { x, y, z, size, heading } = (this.furniture = furniture);
    this.design = designOf(furniture);
    this.yaw = Math.PI - MathUtils.degToRad(heading);
    this.matrix = matrixOf({ at: [x, y, z], turn: this.yaw });
    /** Far enough for open doors and a lamp's light. */
    this.radius = Math.hypot(size[0], size[2]) / 2 + (this.design.leaves || this.design.whenOn ? 0.7 : 0.2);
    this.#style = style;
    this.#variant = variant;
    this.#scale = new Vector3(
      ...size.map((side, axis) => Math.max(side, THINNEST) / Math.max(this.design.size[axis], THINNEST)),
    );
    if (this.design.stretches) this.#scale.x = 1;
    this.#leaves = (this.design.leaves ?? []).map((leaf) => this.#widened(leaf, room));
  }

  /**
   * @param {Picture} picture
   * @param {Moment} moment
   */
  addTo(picture, moment) {
    const { id, size } = this.furniture;
    const state = moment.share < CONTACT ? moment.before : moment.state;
    const broken = is(state, id, "broken");
    const on = is(state, id, "on") && !broken;
    const look = { theme: THEMES[this.#style], on, broken, width: size[0], variant: this.#variant };
    picture.pieces.push({ id, geometry: this.#part(-1, this.design.build, look, 0), matrix: this.matrix });

    const open = openness(moment, id);
    const inside = Object.values(open ? moment.state.places : {}).flatMap((place) =>
      place?.holder === id ? [new Vector3(...place.spot).setY(place.spot[1] + 0.08)] : [],
    );
    for (const [index, { hinge, swing = [0, 0, 0], slide = [0, 0, 0], build }] of this.#leaves.entries()) {
      const at = new Vector3(...hinge).addScaledVector(new Vector3(...slide), open).multiply(this.#scale);
      const matrix = matrixOf({ at: at.toArray(), turn: times(/** @type {Triple} */ (swing), open) }).premultiply(
        this.matrix,
      );
      const geometry = this.#part(index, build, look, at.y);
      const standsOpen = open === 1 && swing[1] !== 0;
      if (standsOpen && isInTheWay(picture.camera, geometry, matrix, inside)) continue;
      picture.pieces.push({ id, geometry, matrix });
    }

    const [, height, depth] = this.design.size;
    if (state.starting?.id === id) {
      addStarting(picture, this.#inWorld(new Vector3(0, height * 0.9, depth / 2)), state.starting.share);
    }
    /** @type {Effect[]} */
    const wreck = [
      { kind: "smoke", at: [0, height, 0], size: 0.7 },
      { kind: "sparks", at: [0, height * 0.6, depth * 0.8], size: 0.55 },
    ];
    for (const effect of broken ? wreck : on ? (this.design.whenOn ?? []) : []) {
      addEffect(picture, effect.kind, this.#inWorld(new Vector3(...effect.at)), effect.size, moment.seconds);
    }
  }

  /**
   * Where a thing lies, or null if the doors hide it.
   * @param {Place} place
   * @param {Moment} moment
   * @returns {Berth | null}
   */
  berthOf({ relation, spot, width, headroom, lean }, moment) {
    const { id, can, bare } = this.furniture;
    if (relation === "inside" && can.includes("CAN_OPEN") && openness(moment, id) < (bare ? 1 : 0.5)) return null;
    const position = new Vector3(...spot);
    return { position, yaw: this.yaw, width: width ?? Infinity, headroom: headroom ?? Infinity, lean };
  }

  /**
   * Swings a door right back, unless a wall is there.
   * @param {Leaf} leaf
   * @param {Room} room
   * @returns {Leaf}
   */
  #widened(leaf, room) {
    const side = Math.sign(leaf.swing?.[1] ?? 0);
    const { x, z } = this.#inWorld(new Vector3(...leaf.hinge).setX(leaf.hinge[0] + side * WIDE_OPEN.clearance));
    const fits = this.design.size[1] > WIDE_OPEN.tallerThan && distanceTo(room, x, z) === 0;
    return side && fits ? { ...leaf, swing: [0, side * WIDE_OPEN.radians, 0] } : leaf;
  }

  /** @param {Vector3} point Of the design. */
  #inWorld(point) {
    return point.multiply(this.#scale).applyMatrix4(this.matrix);
  }

  /**
   * @param {number} leaf -1 for the body.
   * @param {Build} build
   * @param {Look} look
   * @param {number} height Of its origin.
   */
  #part(leaf, build, look, height) {
    const key = [leaf, look.on, look.broken].join();
    let geometry = this.#parts.get(key);
    if (!geometry) {
      const model = new Model();
      model.within({ size: this.#scale.toArray() }, () => build(model, look));
      this.#parts.set(key, (geometry = model.geometry()));
      ground(geometry, this.furniture.y + height);
    }
    return geometry;
  }
}
