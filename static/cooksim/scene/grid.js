/** From the kitchen's cells to the scene, where x is east, y is up and z is south. */
import { Vector3 } from "three";
import { TOP } from "../models/palette.js";

/** @import { Cook, Direction, Fixture, Layout, StationKind } from "../types.js" */

/** @type {Direction[]} */
export const CLOCKWISE = ["north", "east", "south", "west"];
/** @type {Record<Direction, number>} */
export const YAW = { south: 0, east: Math.PI / 2, north: Math.PI, west: -Math.PI / 2 };
export const UP = new Vector3(0, 1, 0);

/**
 * How far above the worktop a station holds its things.
 * @type {Record<StationKind, number>}
 */
const RISE = {
  counter: 0,
  board: 0.058,
  pan: 0.087,
  pot: 0.255,
  fryer: 0.12,
  crate: 0.1,
  plates: 0.15,
  pass: 0.005,
  bin: 0,
};

/** @param {Fixture} fixture */
export const surfaceOf = ({ x, y, kind }) => new Vector3(x, TOP + RISE[kind], y);

/** @param {Fixture} fixture */
export const yawOf = ({ sides }) => YAW[sides.includes("south") ? "south" : sides[0]];

/**
 * @param {Layout} layout
 * @param {Pick<Cook, "x" | "y" | "facing">} cook
 */
export function stationAhead({ stations }, { x, y, facing }) {
  const [east, south] = [Math.round(Math.sin(YAW[facing])), Math.round(Math.cos(YAW[facing]))];
  return stations.find((station) => station.x === x + east && station.y === y + south);
}
