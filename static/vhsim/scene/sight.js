/** Leaves out of a picture what walls hide, since software rendering pays for every triangle. */
import { Frustum, Matrix4, Sphere, Vector3 } from "three";

/**
 * @import { Camera } from "three"
 * @import { Passage, Room } from "../types.js"
 * @typedef {(x: number, z: number, radius: number) => boolean} Test Whether a circle may be seen.
 * @typedef {{passage: Passage, rooms: Room[]}} Link
 */

/** From this near, a passage hides too little to be worth narrowing the view to. */
const THRESHOLD = 0.5;

/** @type {(room: Room, x: number, z: number) => number} */
export const distanceTo = ({ box: [x0, z0, x1, z1] }, x, z) =>
  Math.hypot(Math.max(x0 - x, 0, x - x1), Math.max(z0 - z, 0, z - z1));

/** @type {(rooms: Room[], x: number, z: number) => Room} The nearest, for a point that is in none. */
export const roomAt = (rooms, x, z) => rooms.reduce((a, b) => (distanceTo(b, x, z) < distanceTo(a, x, z) ? b : a));

/**
 * @param {Vector3} eye
 * @param {Passage} passage
 * @returns {Test}
 */
function through(eye, { x, z, width, along }) {
  if (Math.abs(along === "x" ? z - eye.z : x - eye.x) < THRESHOLD) return () => true;
  const [one, other] = [-width / 2, width / 2].map((offset) =>
    new Vector3(x - eye.x + (along === "x" ? offset : 0), 0, z - eye.z + (along === "z" ? offset : 0)).normalize(),
  );
  const order = Math.sign(one.x * other.z - one.z * other.x);
  return (pointX, pointZ, radius) => {
    const [east, south] = [pointX - eye.x, pointZ - eye.z];
    return order * (one.x * south - one.z * east) > -radius && order * (east * other.z - south * other.x) > -radius;
  };
}

/**
 * The rooms that a camera may see into, each with a test for what stands there.
 * @param {Camera} camera
 * @param {Room[]} rooms
 * @param {Link[]} open The passages that are not shut.
 */
export function roomsInSight(camera, rooms, open) {
  const eye = camera.position;
  const frustum = new Frustum().setFromProjectionMatrix(
    new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse),
  );
  /** @type {Map<Room, Test>} */
  const seen = new Map();
  /** @type {(room: Room, test: Test, way: Room[]) => void} */
  const enter = (room, test, way) => {
    const earlier = seen.get(room);
    seen.set(room, earlier ? (...circle) => earlier(...circle) || test(...circle) : test);
    for (const { passage, rooms: sides } of open) {
      const { x, z, width } = passage;
      const beyond = sides.includes(room) && sides.find((side) => side !== room && !way.includes(side));
      if (!beyond || !test(x, z, width / 2)) continue;
      if (![0.35, 1.05, 1.75].some((y) => frustum.intersectsSphere(new Sphere(new Vector3(x, y, z), width / 2 + 0.15))))
        continue;
      const gap = through(eye, passage);
      enter(beyond, (...circle) => test(...circle) && gap(...circle), [...way, room]);
    }
  };
  enter(roomAt(rooms, eye.x, eye.z), () => true, []);
  return seen;
}
