/** What never changes in a room, built when it is first seen. */
import { PlaneGeometry } from "three";
import { Model, SHADOW, SHEER } from "../../scene/model.js";
import { QUARTER, warp } from "../../scene/shapes.js";
import { DECOR } from "../models/furniture/decor.js";
import { WALL } from "../models/palette.js";
import { addShell } from "../models/shell.js";

/**
 * @import { Vector3 } from "three"
 * @import { Theme } from "../models/palette.js"
 * @import { Passage, Room } from "../types.js"
 * @import { Fitting } from "./fitting.js"
 * @import { Piece } from "./picture.js"
 */

/** Just over a rug. */
const FILM = 0.014;

/**
 * A rectangle on the floor that fades out around its edges.
 * @param {Model} model
 * @param {number} colour
 * @param {{width: number, depth: number, blur: number, strength: number, x?: number, z?: number}} patch
 */
function softPatch(model, colour, { width, depth, blur, strength, x = 0, z = 0 }) {
  /** @type {(along: number, side: number) => number} */
  const spread = (along, side) =>
    Math.sign(along) * (side / 2 + (Math.abs(along) > 1 ? blur : -Math.min(blur / 2, side / 3)));
  const shape = warp(new PlaneGeometry(3, 3, 3, 3).rotateX(-QUARTER), (point) => {
    point.set(spread(point.x, width), 0, spread(point.z, depth));
  });
  const alpha = (/** @type {Vector3} */ point) =>
    Math.abs(point.x) > width / 2 || Math.abs(point.z) > depth / 2 ? 0 : strength;
  model.add(colour, shape, { at: [x, FILM, z], glow: true, alpha });
}

/**
 * @param {Model} model
 * @param {Fitting} fitting
 */
function addLightAndShade(model, { furniture: { x, y, z, size }, design, yaw }) {
  const [width, height, depth] = size;
  model.within({ at: [x, 0, z], turn: yaw }, () => {
    if (design === DECOR.window) {
      for (const pane of [-0.24, 0.24]) {
        softPatch(model, 0xfffbe6, {
          width: width * 0.42,
          depth: height,
          blur: 0.04,
          strength: 0.42,
          x: pane * width,
          z: y * 0.7 + height / 2,
        });
      }
    } else if (y < 0.2 && height > 0.1) softPatch(model, SHADOW, { width, depth, blur: 0.17, strength: 0.36 });
  });
}

/**
 * @param {Room} room
 * @param {{passages: Passage[], fittings: Fitting[], theme: Theme}} contents
 * @returns {Piece[]}
 */
export function buildRoom(room, { passages, fittings, theme }) {
  const [shell, sheer] = [new Model(), new Model()];
  addShell(shell, room, passages, theme);
  const lamp = DECOR.ceilinglamp;
  if (!fittings.some(({ design }) => design === lamp)) {
    const [x0, z0, x1, z1] = room.box;
    shell.within({ at: [(x0 + x1) / 2, WALL.height - lamp.size[1], (z0 + z1) / 2] }, () =>
      lamp.build(shell, { theme, on: false, broken: false, width: lamp.size[0], variant: 0 }),
    );
  }
  for (const fitting of fittings) addLightAndShade(sheer, fitting);
  const shade = sheer.geometry();
  return [
    { geometry: shell.geometry(), isBackdrop: true },
    ...(shade.index?.count ? [{ geometry: shade, material: SHEER }] : []),
  ];
}
