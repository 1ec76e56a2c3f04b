/** Highlights, the tutorial's arrow and confetti. Frames have only the outline of the cook's goal. */
import { Path, Shape, ShapeGeometry, Vector3 } from "three";
import { SHEER, SOLID, cached } from "../../scene/model.js";
import { QUARTER, noise, slab } from "../../scene/shapes.js";
import { BRASS, LEAF, RED, TOP, WHITE } from "../models/palette.js";
import { ON_TOP } from "./heat.js";

/**
 * @import { Camera } from "three"
 * @import { Fixture } from "../types.js"
 * @import { Moment } from "./motion.js"
 * @import { Pool } from "../../scene/pool.js"
 */

const OUTLINES = {
  hovered: { colour: 0xffb020, alpha: 1, width: 0.07 },
  pointed: { colour: 0x1f62b8, alpha: 1, width: 0.06 },
  goal: { colour: 0x8a2be2, alpha: 1, width: 0.085 },
  faced: { colour: WHITE, alpha: 0.9, width: 0.035 },
};

/**
 * @template {Path} T
 * @param {T} path
 * @param {number} half
 * @param {number} radius
 */
function roundedSquare(path, half, radius) {
  const inner = half - radius;
  for (const [corner, [x, y]] of [
    [1, 1],
    [-1, 1],
    [-1, -1],
    [1, -1],
  ].entries()) {
    path.absarc(x * inner, y * inner, radius, corner * QUARTER, (corner + 1) * QUARTER);
  }
  return path;
}

/**
 * @param {Pool} pool
 * @param {Fixture} fixture
 * @param {keyof typeof OUTLINES} reason
 */
export function drawOutline(pool, { x, y, kind }, reason) {
  const geometry = cached(`outline/${reason}`, (model) => {
    const { colour, alpha, width } = OUTLINES[reason];
    const ring = roundedSquare(new Shape(), 0.51, 0.12);
    ring.holes.push(roundedSquare(new Path(), 0.51 - width, 0.12 - width));
    model.add(colour, new ShapeGeometry(ring, 3).rotateX(-QUARTER), { glow: true, alpha });
  });
  pool.draw(geometry, SHEER, new Vector3(x, TOP + (kind === "crate" ? 0.08 : 0.012), y));
}

/**
 * @param {Pool} pool
 * @param {Fixture} fixture
 * @param {number} seconds
 * @param {Camera} camera
 * @param {number} size
 */
export function drawArrow(pool, { x, y }, seconds, camera, size) {
  const geometry = cached("arrow", (model) => {
    const shape = slab(
      [
        [0, 0],
        [-0.24, -0.27],
        [-0.1, -0.27],
        [-0.1, -0.5],
        [0.1, -0.5],
        [0.1, -0.27],
        [0.24, -0.27],
      ],
      0.001,
    ).rotateX(QUARTER);
    model.add(WHITE, shape, { at: [0, -0.055, 0], size: [1.33, 1.19, 1], glow: true });
    model.add(OUTLINES.pointed.colour, shape, { glow: true });
  });
  const height = TOP + 0.35 + Math.abs(Math.sin(seconds * 3.5)) * 0.25 * size;
  const arrow = pool.draw(geometry, ON_TOP, new Vector3(x, height, y), size);
  arrow.quaternion.copy(camera.quaternion);
  arrow.renderOrder = 3;
}

/**
 * @param {Pool} pool
 * @param {Moment} moment
 */
export function drawConfetti(pool, { position, yaw, seconds, cheering }) {
  const origin = new Vector3(position.x + Math.sin(yaw), TOP + 0.2, position.y + Math.cos(yaw));
  for (let i = 0; i < 36; i++) {
    const colour = [RED, BRASS, LEAF, 0x4583c4, 0xf58fb0][i % 5];
    const scrap = cached(`confetti/${colour}`, (model) =>
      model.box(colour, [0.1, 0.008, 0.06], [0, 0, 0], { glow: true }),
    );
    const age = (seconds * 0.7 + noise(i)) % 1;
    const flight = new Vector3(Math.sin(i * 2.4), 0, Math.cos(i * 2.4)).multiplyScalar(age * (0.4 + noise(i + 50)));
    flight.y = age * (1 - age) * (3 + 2 * noise(i + 99));
    pool
      .draw(scrap, SOLID, flight.add(origin), cheering * Math.min(1, 5 * (1 - age)))
      .rotation.set(age * 9 + i, i, age * 7);
  }
}
