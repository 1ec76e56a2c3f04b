/** Walls, ceiling and floor. */
import { PlaneGeometry } from "three";
import { darker, fade, mix } from "../../scene/model.js";
import { QUARTER, noise, warp } from "../../scene/shapes.js";
import { casement, diningRoom, hood, lamp, picture, shelf, utensils, wallCupboard } from "./decor.js";
import { TOP, WHITE, WOOD } from "./palette.js";

/**
 * @import { Ornament } from "./decor.js"
 * @import { Model } from "../../scene/model.js"
 * @import { Theme } from "./palette.js"
 * @import { Layout, StationKind } from "../types.js"
 */

export const WALL = { thickness: 0.14, tiled: TOP + 0.42, cutaway: 1.82, ceiling: 2.35 };

/** @type {Partial<Record<StationKind, Ornament>>} */
const OVER_STATIONS = { pot: hood, pan: hood, fryer: hood, board: utensils, plates: wallCupboard };
const ELSEWHERE = [picture, casement, shelf, casement, wallCupboard];

/** @type {(kind: StationKind, seed: number) => Ornament} */
const ornamentOver = (kind, seed) => OVER_STATIONS[kind] ?? ELSEWHERE[seed % ELSEWHERE.length];

/**
 * The tiled foot of the wall behind one cell.
 * @param {Model} model
 * @param {Theme} theme
 * @param {number} seed
 */
export function addTiles(model, theme, seed) {
  const grout = mix(theme.tile, WHITE, 0.7);
  model.panel(fade(darker(grout, 0.5), grout, -0.5, 0.3), [1, WALL.tiled], [0, WALL.tiled / 2, -0.5], { glow: true });
  for (let row = 0; row < 3; row++) {
    const edges = row % 2 ? [0, 0.125, 0.375, 0.625, 0.875, 1] : [0, 0.25, 0.5, 0.75, 1];
    for (let i = 1; i < edges.length; i++) {
      const colour = darker(mix(theme.tile, WHITE, noise(seed * 31 + row * 7 + i) * 0.25), 0.12 - row * 0.045);
      model.panel(
        colour,
        [edges[i] - edges[i - 1] - 0.012, 0.12],
        [(edges[i] + edges[i - 1] - 1) / 2, TOP + 0.068 + row * 0.132, -0.496],
        { glow: true },
      );
    }
  }
  model.box(theme.trim, [1, 0.035, 0.03], [0, WALL.tiled - 0.006, -0.495]);
}

/**
 * The painted wall behind one cell, and what hangs on it.
 * @param {Model} model
 * @param {Theme} theme
 * @param {StationKind | undefined} kind Of the station in front, unless it is a corner.
 * @param {number} seed
 */
export function addPlaster(model, theme, kind, seed) {
  const height = WALL.cutaway - WALL.tiled;
  for (let stripe = 0; stripe < 6; stripe++) {
    const paper = mix(theme.wall, theme.tile, stripe % 2 ? 0.3 : 0.04);
    model.panel(
      fade(paper, darker(paper, 0.07), -height / 2, height / 2),
      [1 / 6, height],
      [(stripe - 2.5) / 6, WALL.tiled + height / 2, -0.5],
      { glow: true },
    );
  }
  if (kind === "pass") return model.within({ at: [0, TOP + 0.45, -0.495] }, () => diningRoom(model, theme));
  const ornament = kind && ornamentOver(kind, seed);
  if (ornament) model.within({ at: [0, 1.4, -0.5] }, () => ornament(model, theme));
}

/**
 * The strip of wall behind one cell that is too high for the overhead view.
 * @param {Model} model
 * @param {Theme} theme
 */
export function addFrieze(model, theme) {
  const height = WALL.ceiling - WALL.cutaway;
  model.panel(
    fade(theme.wall, darker(theme.wall, 0.14), -height / 2, height / 2),
    [1, height],
    [0, WALL.cutaway + height / 2, -0.5],
    { glow: true },
  );
  model.box(theme.trim, [1, 0.05, 0.05], [0, WALL.cutaway + 0.025, -0.49]);
}

/**
 * @param {Model} model
 * @param {Theme} theme
 * @param {Layout} layout
 */
export function addCeiling(model, theme, { width, depth }) {
  const [x, z] = [(width - 1) / 2, (depth - 1) / 2];
  model.panel(darker(theme.wall, 0.06), [width, depth], [x, WALL.ceiling, z], { turn: [QUARTER, 0, 0], glow: true });
  for (let beam = 0.5; beam < depth - 1; beam += 2) model.box(WOOD, [width, 0.1, 0.14], [x, WALL.ceiling - 0.05, beam]);
  for (const side of [-1, 1]) model.within({ at: [x + (side * width) / 6, WALL.ceiling, z] }, () => lamp(model, theme));
}

/**
 * Chequered tiles that darken towards the furniture.
 * @param {Model} model
 * @param {Theme} theme
 * @param {Layout} layout
 */
export function addFloor(model, theme, { width, depth, stations, corners }) {
  const blocks = [...corners, ...stations.filter(({ kind }) => kind !== "bin").map(({ x, y }) => [x, y])];
  /** @type {(x: number, z: number) => number} */
  const clearance = (x, z) =>
    Math.min(
      ...blocks.map(([u, v]) => Math.hypot(Math.max(Math.abs(x - u) - 0.5, 0), Math.max(Math.abs(z - v) - 0.5, 0))),
    );
  for (let column = 0; column < width * 2; column++) {
    for (let row = 0; row < depth * 2; row++) {
      const [x, z] = [column / 2 - 0.25, row / 2 - 0.25];
      const colour = mix(theme.floor[(column + row) % 2], WHITE, noise(column * 19 + row) * 0.09);
      const cuts = clearance(x, z) > 0 && clearance(x, z) < 0.5 ? 2 : 1;
      const tile = new PlaneGeometry(0.5, 0.5, cuts, cuts).rotateX(-QUARTER).translate(x, 0, z);
      model.add((point) => darker(colour, 0.36 * Math.max(0, 1 - clearance(point.x, point.z) * 2) ** 2), tile, {
        glow: true,
      });
    }
  }
}

/**
 * Sunshine on the floor from the windows in the north wall, for a model that is drawn with SHEER.
 * @param {Model} model
 * @param {Layout} layout
 */
export function addSunlight(model, { stations }) {
  for (const { x, y, kind } of stations) {
    if (y > 0 || kind === "pass" || ornamentOver(kind, x) !== casement) continue;
    for (const [east, south] of [
      [-0.21, 0],
      [0.21, 0],
      [-0.21, 0.72],
      [0.21, 0.72],
    ]) {
      const pane = warp(
        new PlaneGeometry(0.37, 0.65).rotateX(-QUARTER).translate(east, 0, south),
        (point) => (point.x -= point.z * 0.35),
      );
      model.add(0xfff6d2, pane, { at: [x - 0.4, 0.003, 1.3], glow: true, alpha: (point) => 0.4 - point.z * 0.22 });
    }
  }
}

/**
 * What makes the room a doll's house from above: a plinth, and the cut edges of the walls.
 * @param {Model} model
 * @param {Theme} theme
 * @param {Layout} layout
 */
export function addCutaway(model, theme, { width, depth }) {
  const { thickness, tiled, cutaway } = WALL;
  const [x, z, outer] = [(width - 1) / 2, (depth - 1) / 2, width + 2 * thickness];
  model.box(theme.trim, [outer + 0.06, 0.14, 0.2], [x, -0.075, depth - 0.48], { bevel: 0.02 });
  model.box(theme.trim, [outer + 0.04, 0.06, thickness + 0.05], [x, cutaway + 0.02, -0.5 - thickness / 2], {
    bevel: 0.015,
  });
  for (const side of [-1, 1]) {
    const edge = x + (side * (width + thickness + 0.004)) / 2;
    model.box(mix(theme.trim, theme.cabinet, 0.45), [thickness, tiled, depth], [edge, tiled / 2, z]);
    model.box(theme.trim, [thickness + 0.04, 0.06, depth + 0.04], [edge, tiled + 0.02, z], { bevel: 0.015 });
    model.box(
      theme.trim,
      [thickness, cutaway - tiled, thickness],
      [edge, (cutaway + tiled) / 2, -0.5 - thickness / 2 + 0.01],
    );
  }
}
