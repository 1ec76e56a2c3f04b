/** The whole flat, which lists what a camera sees of it at any moment. */
import { Matrix4, Vector3 } from "three";
import { cached, matrixOf } from "../../scene/model.js";
import { QUARTER } from "../../scene/shapes.js";
import { addDoor, addDoorFrame } from "../models/doorway.js";
import { THEMES } from "../models/palette.js";
import { Fitting } from "./fitting.js";
import { eyesCamera, openness } from "./motion.js";
import { buildRoom } from "./rooms.js";
import { distanceTo, roomAt, roomsInSight } from "./sight.js";
import { Item, addHands, addLap, addThings } from "./things.js";

/**
 * @import { FlatState, Layout, Passage, Room } from "../types.js"
 * @import { Moment } from "./motion.js"
 * @import { Picture, Piece } from "./picture.js"
 */

/** So much of an open door stays out of the wall, with its handle. */
const DOOR_EDGE = 0.13;

/**
 * Places a doorway so that +x points to the side with more wall for the door to slide into.
 * @param {Passage} passage
 * @param {Room[]} rooms Those that it joins.
 */
function doorwayMatrix({ x, z, along }, rooms) {
  const [axis, at] = along === "x" ? [0, x] : [1, z];
  const [low, high] = [
    Math.min(...rooms.map(({ box }) => box[axis])),
    Math.max(...rooms.map(({ box }) => box[axis + 2])),
  ];
  return matrixOf({ at: [x, 0, z], turn: -axis * QUARTER + (high - at < at - low ? Math.PI : 0) });
}

export class Flat {
  #style;
  #fittings;
  #items;
  #links;
  /** @type {Map<Room, Piece[]>} */
  #built = new Map();

  /** @param {Layout} layout */
  constructor(layout) {
    const { rooms, passages, furniture, things } = (this.layout = layout);
    const style = (this.#style = layout.style % THEMES.length);
    const fittings = furniture.map((one, index) => {
      const earlier = furniture.slice(0, index).filter(({ kind }) => kind === one.kind);
      return new Fitting(one, { style, variant: style + earlier.length, room: roomAt(rooms, one.x, one.z) });
    });
    this.#fittings = new Map(
      rooms.map((room) => [room, fittings.filter(({ furniture: { x, z } }) => roomAt(rooms, x, z) === room)]),
    );
    this.#items = things.map((thing) => new Item(thing, style, layout.larger));
    this.#links = passages.map((passage) => {
      const [{ x, z }, byNearness] = [passage, [...rooms]];
      const sides = byNearness.sort((a, b) => distanceTo(a, x, z) - distanceTo(b, x, z)).slice(0, 2);
      return { passage, rooms: sides, matrix: doorwayMatrix(passage, sides) };
    });
  }

  /**
   * @param {Moment} moment
   * @param {number} aspect
   * @returns {Picture}
   */
  picture(moment, aspect) {
    const { eye, rooms } = this.layout;
    /** @type {Picture} */
    const picture = { camera: eyesCamera(eye, moment.pose, aspect), pieces: [] };
    const open = this.#links.filter(
      ({ passage: { id, door, x, z } }) =>
        !door || openness(moment, id) > 0 || Math.hypot(x - moment.pose.x, z - moment.pose.z) < 0.5,
    );
    const seen = roomsInSight(picture.camera, rooms, open);
    /** @type {Map<string, Fitting>} */
    const holders = new Map();
    for (const [room, maySee] of seen) {
      picture.pieces.push(...this.#shellOf(room));
      for (const fitting of this.#fittings.get(room) ?? []) {
        const { id, x, z } = fitting.furniture;
        if (!maySee(x, z, fitting.radius)) continue;
        holders.set(id, fitting);
        fitting.addTo(picture, moment);
      }
    }
    for (const { passage, rooms: sides, matrix } of this.#links) {
      if (sides.some((room) => seen.has(room)))
        this.#addDoorway(picture, passage, matrix, openness(moment, passage.id));
    }
    addThings(picture, moment, { items: this.#items, holders, palms: addHands(picture, moment) });
    addLap(picture, moment);
    return picture;
  }

  /**
   * Where anything is, seen or not.
   * @param {string} id
   * @param {FlatState} state
   * @returns {Vector3 | undefined}
   */
  locate(id, state) {
    const { rooms, passages, furniture } = this.layout;
    const box = rooms.find((room) => room.id === id)?.box;
    if (box) return new Vector3((box[0] + box[2]) / 2, 0, (box[1] + box[3]) / 2);
    const fixed = [...passages, ...furniture].find((one) => one.id === (state.places[id]?.holder ?? id));
    return fixed && new Vector3(fixed.x, 0, fixed.z);
  }

  /** @param {Room} room */
  #shellOf(room) {
    const contents = {
      passages: this.layout.passages,
      fittings: this.#fittings.get(room) ?? [],
      theme: THEMES[this.#style],
    };
    const pieces = this.#built.get(room) ?? buildRoom(room, contents);
    this.#built.set(room, pieces);
    return pieces;
  }

  /**
   * @param {Picture} picture
   * @param {Passage} passage
   * @param {Matrix4} matrix
   * @param {number} open
   */
  #addDoorway({ pieces }, { id, width, door }, matrix, open) {
    const [theme, key] = [THEMES[this.#style], `${width} ${this.#style}`];
    pieces.push({ id, geometry: cached(`door frame ${key}`, (model) => addDoorFrame(model, width, theme)), matrix });
    if (!door) return;
    const slid = new Matrix4().makeTranslation(open * (width - DOOR_EDGE), 0, 0).premultiply(matrix);
    pieces.push({ id, geometry: cached(`door ${key}`, (model) => addDoor(model, width, theme)), matrix: slid });
  }
}
