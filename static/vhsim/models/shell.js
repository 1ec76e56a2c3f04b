/** A room's floor, walls and ceiling, with the light that gathers away from its corners. */
import { MathUtils } from "three";
import { darker, mix } from "../../scene/model.js";
import { QUARTER, noise } from "../../scene/shapes.js";
import { block } from "./joinery.js";
import { CREAM, WALL, WHITE } from "./palette.js";

/**
 * @import { Model } from "../../scene/model.js"
 * @import { Passage, Rectangle, Room } from "../types.js"
 * @import { Theme } from "./palette.js"
 *
 * @typedef {object} Pattern Rows of rectangles.
 * @property {[along: number, across: number]} cell
 * @property {(column: number, row: number) => number} colour
 * @property {number} [stagger] How far each row is shifted, in cells.
 * @property {number} [joint] The colour between them.
 * @typedef {{floor: Pattern, bands: (Pattern & {top: number})[], rail?: number}} Finish
 */

const SKIRTING = 0.1;
const JOINT = 0.009;
/** How far a passage may be from a room's edge and still be in that wall. */
const SLACK = 0.3;

/** @type {(colour: number, spread: number) => Pattern["colour"]} */
const mottled = (colour, spread) => (column, row) => darker(colour, noise(column * 1.7 + row * 5.3) * spread);
/** @type {(one: number, other: number) => Pattern["colour"]} */
const chequered = (one, other) => (column, row) => ((column + row) & 1 ? one : other);
/** @type {(colour: number, top?: number) => Finish["bands"][number]} */
const painted = (colour, top = WALL.height) => ({ top, cell: [0.5, 0.6], colour: () => colour });

/**
 * @param {string} kind
 * @param {Theme} theme
 * @returns {Finish}
 */
function finishOf(kind, { walls, boards, tile, cabinet, wood }) {
  /** @type {Pattern} */
  const planks = { cell: [1.3, 0.17], stagger: 0.38, colour: mottled(boards, 0.14) };
  /** @type {(colour: number, top: number) => Finish["bands"][number]} */
  const boarded = (colour, top) => ({ top, cell: [0.14, top], colour: chequered(colour, darker(colour, 0.06)) });
  switch (kind) {
    case "kitchen":
      return {
        floor: { cell: [0.42, 0.42], colour: chequered(0xf3e7d0, mix(cabinet, 0xc9bba4, 0.6)) },
        bands: [
          painted(walls.kitchen, 0.9),
          {
            top: 1.38,
            cell: [0.24, 0.12],
            stagger: 0.5,
            colour: mottled(mix(cabinet, WHITE, 0.72), 0.1),
            joint: WHITE,
          },
          painted(walls.kitchen),
        ],
      };
    case "bathroom":
      return {
        floor: { cell: [0.3, 0.3], colour: chequered(0xe7e9e6, 0x9fadb8) },
        bands: [
          { top: 1.4, cell: [0.2, 0.2], colour: mottled(tile, 0.12), joint: WHITE },
          painted(mix(tile, CREAM, 0.8)),
        ],
        rail: 1.4,
      };
    case "bedroom":
      return {
        floor: { ...planks, colour: mottled(mix(boards, CREAM, 0.35), 0.1) },
        bands: [
          { top: WALL.height, cell: [0.2, 0.85], colour: (column) => mix(walls.bedroom, WHITE, column & 1 ? 0.3 : 0) },
        ],
      };
    case "hall":
      return {
        floor: { cell: [0.33, 0.33], colour: mottled(0xcf8f68, 0.18), joint: CREAM },
        bands: [boarded(CREAM, 1), painted(walls.hall)],
        rail: 1,
      };
    case "study":
      return {
        floor: { ...planks, colour: mottled(mix(boards, wood, 0.55), 0.16) },
        bands: [boarded(darker(walls.study, 0.3), 0.9), painted(walls.study)],
        rail: 0.9,
      };
    default:
      return { floor: planks, bands: [painted(walls.livingroom, 2.25), painted(WHITE)], rail: 2.25 };
  }
}

/**
 * Covers a rectangle of the plane z = 0 with a pattern that starts at the origin.
 * @param {Model} model
 * @param {Pattern} pattern
 * @param {Rectangle} area
 * @param {(x: number, y: number) => number} shade
 */
function cover(model, { cell: [along, across], colour, stagger = 0, joint }, [x0, y0, x1, y1], shade) {
  /** @type {(paint: number, area: Rectangle, z?: number) => void} */
  const fill = (paint, [left, bottom, right, top], z = 0) =>
    model.quad(
      ({ x, y }) => darker(paint, shade(x, y)),
      [
        [left, bottom, z],
        [right, bottom, z],
        [right, top, z],
        [left, top, z],
      ],
    );
  for (let row = 0; y0 + row * across < y1 - 1e-6; row++) {
    const [bottom, top] = [y0 + row * across, Math.min(y0 + (row + 1) * across, y1)];
    const shift = ((row * stagger) % 1) * along;
    for (let column = Math.floor((x0 + shift) / along); column * along - shift < x1; column++) {
      const [left, right] = [Math.max(column * along - shift, x0), Math.min((column + 1) * along - shift, x1)];
      const gap = joint === undefined ? 0 : Math.min(JOINT, top - bottom);
      fill(colour(column, row), [left, bottom + gap, right, top]);
      if (joint !== undefined) fill(joint, [left, bottom, right, bottom + gap]);
    }
  }
  if (joint === undefined || stagger || y1 <= y0) return;
  for (let x = Math.ceil(x0 / along) * along; x + JOINT < x1; x += along) fill(joint, [x, y0, x + JOINT, y1], 0.001);
}

/** @type {(distance: number, reach: number) => number} From 1 in a corner to 0 away from it. */
const nearness = (distance, reach) => (1 - MathUtils.clamp(distance / reach, 0, 1)) ** 2;

/**
 * A wall that runs from the origin along x, and faces +z.
 * @param {Model} model
 * @param {Finish} finish
 * @param {{length: number, gaps: [from: number, to: number][], dimness: number}} wall
 */
function addWall(model, { bands, rail }, { length, gaps, dimness }) {
  /** @type {(x: number, y: number) => number} */
  const shade = (x, y) =>
    dimness +
    0.13 * nearness(Math.min(x, length - x), 1.1) +
    0.13 * nearness(y, 1.2) +
    0.08 * nearness(WALL.height - y, 0.7);
  const edges = [0, ...gaps.toSorted((a, b) => a[0] - b[0]).flat(), length];
  for (let i = 1; i < edges.length; i++) {
    const [from, to, isGap] = [edges[i - 1], edges[i], i % 2 === 0];
    if (to <= from) continue;
    // The lintel's rows differ from the wall's, and an exact joint would show as a dotted crack.
    const lap = isGap ? 0.002 : 0;
    let bottom = 0;
    for (const band of bands) {
      const lowest = isGap ? Math.max(bottom, WALL.doorway) : bottom;
      cover(model, band, [from - lap, lowest, to + lap, band.top], shade);
      bottom = band.top;
    }
    if (!isGap) block(model, WHITE, [to - from, SKIRTING, 0.024], [(from + to) / 2, 0, 0]);
    if (rail && (!isGap || rail > WALL.doorway))
      block(model, WHITE, [to - from, 0.04, 0.02], [(from + to) / 2, rail - 0.02, 0]);
  }
}

/**
 * @param {Model} model
 * @param {Room} room
 * @param {Passage[]} passages
 * @param {Theme} theme
 */
export function addShell(model, { kind, box: [x0, z0, x1, z1] }, passages, theme) {
  const [finish, width, depth] = [finishOf(kind, theme), x1 - x0, z1 - z0];
  /** @type {(x: number, y: number) => number} */
  const shade = (x, y) => 0.1 * (nearness(Math.min(x, width - x), 1.3) + nearness(Math.min(y, depth - y), 1.3));
  model.within({ at: [x0, 0, z1], turn: [-QUARTER, 0, 0] }, () =>
    cover(model, finish.floor, [0, 0, width, depth], shade),
  );
  model.within({ at: [x0, WALL.height, z0], turn: [QUARTER, 0, 0] }, () =>
    cover(model, { cell: [width / 5, depth / 5], colour: () => 0xfff8ec }, [0, 0, width, depth], shade),
  );

  const walls = [
    { x: x0, z: z0, length: width, dimness: 0 },
    { x: x1, z: z0, length: depth, dimness: 0.04 },
    { x: x1, z: z1, length: width, dimness: 0.02 },
    { x: x0, z: z1, length: depth, dimness: 0.07 },
  ];
  for (const [side, { x, z, length, dimness }] of walls.entries()) {
    const [cos, sin] = [Math.cos(side * QUARTER), Math.sin(side * QUARTER)];
    /** @type {[number, number][]} */
    const gaps = [];
    for (const passage of passages) {
      const [east, south] = [passage.x - x, passage.z - z];
      const [along, off] = [east * cos + south * sin, south * cos - east * sin];
      const isInWall = passage.along === (side % 2 ? "z" : "x") && Math.abs(off) < SLACK && along > 0 && along < length;
      if (isInWall) gaps.push([along - passage.width / 2, along + passage.width / 2]);
    }
    model.within({ at: [x, 0, z], turn: -side * QUARTER }, () =>
      model.within({ at: [0, 0, WALL.thickness / 2] }, () => addWall(model, finish, { length, gaps, dimness })),
    );
  }
}
