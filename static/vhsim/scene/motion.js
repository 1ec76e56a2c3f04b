/** Turns states, which come once a tick, into moments between them. */
import { CurvePath, LineCurve, MathUtils, PerspectiveCamera, Vector2 } from "three";

/**
 * @import { FlatState, Layout } from "../types.js"
 * @typedef {{x: number, z: number, heading: number, pitch: number, seated: number}} Pose
 *
 * @typedef {object} Moment
 * @property {FlatState} before
 * @property {FlatState} state
 * @property {number} share How much of the way from one to the other is behind.
 * @property {number} seconds The clock for steam and sparks.
 * @property {Pose} pose
 */

/** @type {(state: FlatState) => Pose} */
const poseOf = ({ user: { x, z, heading, pitch, sitting } }) => ({ x, z, heading, pitch, seated: sitting ? 1 : 0 });

/** @type {(state: FlatState) => Moment} */
export const settled = (state) => ({ before: state, state, share: 1, seconds: 0, pose: poseOf(state) });

/** @type {(state: FlatState, id: string, name: string) => boolean} */
export const is = (state, id, name) => state.states[id]?.includes(name) ?? false;

/**
 * From 0 when closed to 1 when open.
 * @param {Moment} moment
 * @param {string} id
 */
export function openness({ before, state, share }, id) {
  const [from, to] = [before, state].map((one) => Number(is(one, id, "open")));
  return MathUtils.lerp(from, to, MathUtils.smoothstep(share, 0.15, 0.9));
}

/**
 * A wide picture shows more at the sides than the engine's, and a narrow one more above and below. None shows less.
 * @param {Layout["eye"]} eye
 * @param {Pose} pose
 * @param {number} aspect
 */
export function eyesCamera(eye, { x, z, heading, pitch, seated }, aspect) {
  const halfWidth = Math.tan(MathUtils.degToRad(eye.fov) / 2);
  const tall = MathUtils.radToDeg(2 * Math.atan(halfWidth / Math.min(aspect, eye.aspect)));
  const camera = new PerspectiveCamera(tall, aspect, 0.06, 40);
  camera.position.set(x, MathUtils.lerp(eye.height, eye.seated, seated), z);
  camera.rotation.set(MathUtils.degToRad(pitch), -MathUtils.degToRad(heading), 0, "YXZ");
  camera.updateMatrixWorld();
  return camera;
}

export class Motion {
  #tickMs;
  #before;
  #from;
  #since = -Infinity;
  /** @type {CurvePath<Vector2>} */
  #path = new CurvePath();

  /**
   * @param {FlatState} state
   * @param {number} tickMs
   */
  constructor(state, tickMs) {
    this.state = this.#before = state;
    this.#from = poseOf(state);
    this.#tickMs = tickMs;
  }

  /**
   * @param {FlatState} state
   * @param {number} now
   */
  moveTo(state, now) {
    this.#from = this.at(now).pose;
    [this.#before, this.state, this.#since] = [this.state, state, now];
    const { x, z, trail } = state.user;
    const begun = this.#before.user;
    // A move that was cut short goes on from where it is, and does not go back to its start.
    const corners = [[this.#from.x, this.#from.z], [begun.x, begun.z], ...trail, [x, z]].map(
      (at) => new Vector2(...at),
    );
    this.#path = new CurvePath();
    for (const [index, corner] of corners.slice(1).entries()) {
      if (corner.distanceTo(corners[index]) > 1e-4) this.#path.add(new LineCurve(corners[index], corner));
    }
  }

  /** @param {number} now */
  isBusy(now) {
    // A little over, so that the last picture is of the settled state.
    return now - this.#since < this.#tickMs * 1.3;
  }

  /**
   * @param {number} now
   * @returns {Moment}
   */
  at(now) {
    const share = MathUtils.clamp((now - this.#since) / this.#tickMs, 0, 1);
    const [from, to, eased] = [this.#from, poseOf(this.state), MathUtils.smoothstep(share, 0, 1)];
    const turn = MathUtils.euclideanModulo(to.heading - from.heading + 180, 360) - 180;
    const point = share < 1 && this.#path.curves.length ? this.#path.getPoint(share) : new Vector2(to.x, to.z);
    const pose = {
      x: point.x,
      z: point.y,
      heading: to.heading - turn * (1 - eased),
      pitch: MathUtils.lerp(from.pitch, to.pitch, eased),
      seated: MathUtils.lerp(from.seated, to.seated, eased),
    };
    return { before: this.#before, state: this.state, share, seconds: now / 1000, pose };
  }
}
