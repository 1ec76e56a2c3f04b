/** Steam, smoke, sparks and light: flat signs that face the camera, bold enough to name in a small frame. */
import { Matrix4, PlaneGeometry, RingGeometry, Vector3 } from "three";
import { SHEER, cached } from "../../scene/model.js";
import { TURN, circle, noise, warp } from "../../scene/shapes.js";
import { disc } from "../models/joinery.js";
import { IRON, ORANGE, SLATE, WATER, WHITE, YELLOW } from "../models/palette.js";

/**
 * @import { Model } from "../../scene/model.js"
 * @import { Effect } from "../models/joinery.js"
 * @import { Picture } from "./picture.js"
 */

const STEPS = 8;
const STEPS_A_SECOND = 6;

/** @type {Record<Effect["kind"], (model: Model, phase: number) => void>} About 1 m across. */
const SIGNS = {
  halo(model) {
    const alpha = (/** @type {Vector3} */ point) => 0.85 * (1 - point.length()) ** 1.5;
    model.add(0xffe873, new RingGeometry(0, 0.999, 16, 3), { glow: true, alpha });
  },
  steam(model, phase) {
    for (const [colour, width] of [
      [SLATE, 0.13],
      [WHITE, 0.09],
    ]) {
      for (const wisp of [-1, 0, 1]) {
        const ribbon = warp(new PlaneGeometry(width, 0.9, 1, 10), (point) => {
          point.x = point.x * Math.cos(point.y * 3) + 0.055 * Math.sin(point.y * 10 - phase * TURN);
        });
        model.add(colour, ribbon, {
          at: [wisp * 0.22, wisp ? 0.45 : 0.55, 0],
          glow: true,
          alpha: colour === WHITE ? 0.95 : 0.45,
        });
      }
    }
  },
  smoke(model, phase) {
    for (let puff = 0; puff < 5; puff++) {
      const age = (puff + phase) / 5;
      disc(model, 0x3b3a3f, 0.13 + age * 0.17, [0.13 * Math.sin(age * 9), age, 0], {
        glow: true,
        alpha: 0.85 - age * 0.6,
      });
    }
  },
  sparks(model, phase) {
    for (const { x, z, angle, index } of circle(9, 1, phase * 3)) {
      const reach = 0.2 + 0.2 * noise(index + phase * STEPS);
      for (const [colour, size] of [
        [ORANGE, 1],
        [YELLOW, 0.65],
      ]) {
        model.within({ at: [x * reach, z * reach, 0], turn: [0, 0, -angle] }, () =>
          disc(model, colour, 0.16 * size, [0, 0, 0], { sides: 4, size: [0.3, 1, 1], glow: true }),
        );
      }
    }
  },
  bubbles(model, phase) {
    for (let bubble = 0; bubble < 7; bubble++) {
      const [radius, x] = [0.05 + 0.05 * noise(bubble), noise(bubble + 9) - 0.5];
      const y = ((bubble / 7 + phase) % 1) * 0.7;
      disc(model, WATER, radius, [x, y, 0], { glow: true, alpha: 0.8, sides: 10 });
      disc(model, WHITE, radius * 0.72, [x, y, 0], { glow: true, alpha: 0.7, sides: 10 });
    }
  },
};

/**
 * @param {Picture} picture
 * @param {Effect["kind"]} kind
 * @param {Vector3} position
 * @param {number} size
 * @param {number} seconds
 */
export function addEffect({ camera, pieces }, kind, position, size, seconds) {
  const step = kind === "halo" ? 0 : Math.floor(seconds * STEPS_A_SECOND) % STEPS;
  const geometry = cached(`effect ${kind} ${step}`, (model) => SIGNS[kind](model, step / STEPS));
  const matrix = new Matrix4().compose(position, camera.quaternion, new Vector3(size, size, size));
  pieces.push({ geometry, matrix, material: SHEER });
}

/**
 * A ring that fills around a power sign, between the eye and an appliance so that nothing hides it.
 * @param {Picture} picture
 * @param {Vector3} appliance
 * @param {number} share
 */
export function addStarting({ camera, pieces }, appliance, share) {
  const geometry = cached(`starting ${share}`, (model) => {
    const flat = { glow: true };
    disc(model, IRON, 0.5, [0, 0, 0], { ...flat, sides: 24, alpha: 0.85 });
    model.add(ORANGE, new RingGeometry(0.36, 0.5, 24, 1, TURN * (0.25 - share), TURN * share), flat);
    model.add(WHITE, new RingGeometry(0.17, 0.24, 16, 1, TURN * 0.34, TURN * 0.82), flat);
    model.add(WHITE, new PlaneGeometry(0.07, 0.26), { ...flat, at: [0, 0.15, 0] });
  });
  const position = appliance.clone().sub(camera.position).setLength(0.3).add(camera.position);
  const matrix = new Matrix4().compose(position, camera.quaternion, new Vector3().setScalar(0.085));
  pieces.push({ geometry, matrix, material: SHEER });
}
