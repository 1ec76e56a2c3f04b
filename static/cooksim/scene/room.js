/** Everything that never moves, merged into a few meshes. */
import { Group, Mesh, PlaneGeometry } from "three";
import { Model, SHEER, SOLID } from "../../scene/model.js";
import { QUARTER, warp } from "../../scene/shapes.js";
import { counter } from "../models/cabinet.js";
import { CORNER_ORNAMENTS } from "../models/decor.js";
import { THEMES, TOP, WOOD } from "../models/palette.js";
import { FURNITURE, addAwning } from "../models/stations.js";
import { addCeiling, addCutaway, addFloor, addFrieze, addPlaster, addSunlight, addTiles } from "../models/walls.js";
import { YAW, yawOf } from "./grid.js";

/**
 * @import { Direction, Fixture, Layout } from "../types.js"
 * @typedef {"always" | "overhead" | "eyes"} Seen From which camera a part is drawn.
 * @typedef {Record<Seen, Group>} Room
 */

/** Cells to the side of a block. The cook's own view skips the blocks that are behind it. */
const BLOCK = 3;

class Blocks {
  /** @type {Map<string, {seen: Seen, model: Model}>} */
  #blocks = new Map();

  /**
   * @param {Seen} seen
   * @param {number} x
   * @param {number} y
   */
  at(seen, x, y) {
    const key = [seen, Math.floor(x / BLOCK), Math.floor(y / BLOCK)].join();
    const block = this.#blocks.get(key) ?? { seen, model: new Model() };
    this.#blocks.set(key, block);
    return block.model;
  }

  /** @param {Room} room */
  addTo(room) {
    for (const { seen, model } of this.#blocks.values()) room[seen].add(new Mesh(model.geometry(), SOLID));
  }
}

/**
 * @param {Blocks} blocks
 * @param {Fixture} pass
 */
function hangAwning(blocks, pass) {
  const { x, y } = pass;
  const inTheWay = yawOf(pass) === YAW.north;
  const model = blocks.at(inTheWay ? "eyes" : "always", x, y);
  model.within({ at: [x, 0, y], turn: yawOf(pass) }, () => addAwning(model));
  if (!inTheWay) return;
  // It would hide the hatch from above, so there it hangs low on the outer side.
  const outside = blocks.at("overhead", x, y);
  outside.within({ at: [x, 0.05, y + 0.98], size: [1, 0.33, 1] }, () => addAwning(outside));
}

/**
 * @param {Blocks} blocks
 * @param {Model} shadows
 * @param {Layout} layout
 */
function furnish(blocks, shadows, layout) {
  const theme = THEMES[layout.theme];
  /** @type {(y: number) => Direction[]} */
  const outside = (y) => (y === layout.depth - 1 ? ["south"] : []);
  for (const fixture of layout.stations) {
    const { x, y, sides, kind } = fixture;
    const [model, turn] = [blocks.at("always", x, y), yawOf(fixture)];
    const fronts = [...sides, ...outside(y)].map((side) => YAW[side] - turn);
    /** @type {import("../../scene/model.js").Place} */
    const place = { at: [x, 0, y], turn };
    shadows.within(place, () =>
      model.within(place, () => FURNITURE[kind]({ model, shadows, theme, fronts, south: -turn }, fixture)),
    );
    if (kind === "pass") hangAwning(blocks, fixture);
  }
  for (const [index, [x, y]] of layout.corners.entries()) {
    const model = blocks.at("always", x, y);
    model.within({ at: [x, 0, y] }, () =>
      counter({ model, shadows, theme, fronts: outside(y).map((side) => YAW[side]), south: 0 }, WOOD),
    );
    const ornament = CORNER_ORNAMENTS[index % CORNER_ORNAMENTS.length];
    model.within({ at: [x, TOP, y], turn: x ? -0.3 : 0.3 }, () => ornament(model, theme));
    shadows.shadow(0.4, [x, TOP + 0.002, y]);
  }
}

/**
 * @param {Blocks} blocks
 * @param {Layout} layout
 */
function enclose(blocks, layout) {
  const { width, depth, stations } = layout;
  const theme = THEMES[layout.theme];
  /** @type {{facing: Direction, length: number, cell: (i: number) => number[], tiles: Seen, plaster: Seen}[]} */
  const walls = [
    { facing: "south", length: width, cell: (i) => [i, 0], tiles: "always", plaster: "always" },
    { facing: "east", length: depth, cell: (i) => [0, i], tiles: "always", plaster: "eyes" },
    { facing: "west", length: depth, cell: (i) => [width - 1, i], tiles: "always", plaster: "eyes" },
    { facing: "north", length: width, cell: (i) => [i, depth - 1], tiles: "eyes", plaster: "eyes" },
  ];
  for (const { facing, length, cell, tiles, plaster } of walls) {
    for (let i = 0; i < length; i++) {
      const [x, y] = cell(i);
      const kind = stations.find((station) => station.x === x && station.y === y)?.kind;
      /** @type {(seen: Seen, build: (model: Model) => void) => void} */
      const behind = (seen, build) => {
        const model = blocks.at(seen, x, y);
        model.within({ at: [x, 0, y], turn: YAW[facing] }, () => build(model));
      };
      behind(tiles, (model) => addTiles(model, theme, i));
      behind(plaster, (model) => addPlaster(model, theme, kind, i));
      behind("eyes", (model) => addFrieze(model, theme));
    }
  }
}

/**
 * The soft shadow that the whole room casts on the page.
 * @param {Layout} layout
 */
function dropShadow({ width, depth }) {
  const model = new Model();
  const [east, south] = [width / 2, depth / 2];
  const frame = warp(new PlaneGeometry(3, 3, 3, 3).rotateX(-QUARTER), (point) => {
    const blur = (/** @type {number} */ along) => (Math.abs(along) > 1 ? 0.55 : 0);
    point.set(Math.sign(point.x) * (east + blur(point.x)), 0, Math.sign(point.z) * (south + blur(point.z)));
  });
  // The middle square is under the floor.
  frame.setIndex([...(frame.index?.array ?? [])].filter((_, i) => Math.floor(i / 6) !== 4));
  const alpha = (/** @type {import("three").Vector3} */ { x, z }) =>
    Math.abs(x) > east + 0.1 || Math.abs(z) > south + 0.1 ? 0 : 0.3;
  model.add(0x6b4423, frame, { at: [east - 0.5, -0.14, south - 0.5], glow: true, alpha });
  return new Mesh(model.geometry(), SHEER);
}

/**
 * @param {Layout} layout
 * @returns {Room}
 */
export function buildRoom(layout) {
  const theme = THEMES[layout.theme];
  const room = { always: new Group(), overhead: new Group(), eyes: new Group() };
  const [blocks, shadows] = [new Blocks(), new Model()];
  furnish(blocks, shadows, layout);
  enclose(blocks, layout);
  addSunlight(shadows, layout);
  blocks.addTo(room);
  for (const [group, add] of /** @type {const} */ ([
    [room.always, addFloor],
    [room.eyes, addCeiling],
    [room.overhead, addCutaway],
  ])) {
    const model = new Model();
    add(model, theme, layout);
    // After the furniture, so that hidden pixels are not shaded.
    group.add(Object.assign(new Mesh(model.geometry(), SOLID), { renderOrder: 1 }));
  }
  room.always.add(new Mesh(shadows.geometry(), SHEER));
  room.overhead.add(dropShadow(layout));
  return room;
}
