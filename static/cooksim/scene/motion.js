/** Turns a series of states into smooth movement. It draws nothing. */
import { MathUtils, Vector2 } from "three";
import { YAW } from "./grid.js";

/**
 * @import { KitchenState } from "../types.js"
 *
 * @typedef {object} Moment All that one picture depends on.
 * @property {KitchenState} before
 * @property {KitchenState} state
 * @property {number} share Of the way from `before` to `state`.
 * @property {Vector2} position
 * @property {number} yaw
 * @property {number} stride Cells walked so far.
 * @property {number} walking From 0 to 1, like the next two.
 * @property {number} chopping
 * @property {number} cheering
 * @property {number} seconds The clock of flames, smoke and breathing.
 */

/** The share of a tick at which the hand touches the station. */
export const CONTACT = 0.45;
/** A step lasts a little over a tick, so that a late state does not halt a walk. */
const STEP_TICKS = 1.12;
const LONGEST_GLIDE = 2.5;
const CHEER_MS = 3500;

/** @param {KitchenState} state */
const cellOf = ({ cook }) => new Vector2(cook.x, cook.y);

/**
 * The same heading as `yaw`, by the shorter way round from `from`.
 * @param {number} yaw
 * @param {number} from
 */
const nearest = (yaw, from) => from + MathUtils.euclideanModulo(yaw - from + Math.PI, 2 * Math.PI) - Math.PI;

/**
 * @param {KitchenState} state
 * @returns {Moment}
 */
export function settled(state) {
  const { facing, motion } = state.cook;
  const chopping = motion === "chop" ? 1 : 0;
  return {
    before: state,
    state,
    share: 1,
    position: cellOf(state),
    yaw: YAW[facing],
    stride: 0,
    walking: 0,
    chopping,
    cheering: 0,
    seconds: 0,
  };
}

export class Motion {
  #tickMs;
  #moment;
  #from;
  #walkMs = 0;
  #shownAt = -Infinity;
  #updatedAt = 0;
  /** Yaw follows this, which follows the heading: two lags make a turn ease in and out. */
  #leadingYaw;

  /**
   * @param {KitchenState} state
   * @param {number} tickMs
   */
  constructor(state, tickMs) {
    this.#tickMs = tickMs;
    this.#moment = settled(state);
    this.#from = cellOf(state);
    this.#leadingYaw = this.#moment.yaw;
  }

  /**
   * @param {KitchenState} state
   * @param {number} now
   */
  moveTo(state, now) {
    const moment = this.at(now);
    const [before, cell] = [moment.state, cellOf(state)];
    moment.state = state;
    // The same tick again brings new hints, and must not repeat the gesture.
    if (state.tick === before.tick && cell.equals(cellOf(before))) return;
    moment.before = before;
    const distance = moment.position.distanceTo(cell);
    this.#from = distance > LONGEST_GLIDE ? cell : moment.position.clone();
    this.#walkMs = this.#tickMs * (cell.equals(cellOf(before)) ? Math.min(distance, 1) : STEP_TICKS);
    this.#shownAt = now;
  }

  /**
   * Whether more than flames and breathing is moving.
   * @param {number} now
   */
  isBusy(now) {
    const { before, state, yaw, walking, cheering } = this.#moment;
    const acting = Boolean(state.cook.motion ?? before.cook.motion) && now - this.#shownAt < this.#tickMs * STEP_TICKS;
    return acting || walking > 0.02 || cheering > 0.02 || yaw !== YAW[state.cook.facing];
  }

  /** @param {number} now */
  at(now) {
    const moment = this.#moment;
    const { before, state } = moment;
    const [elapsed, step] = [now - this.#shownAt, now - this.#updatedAt];
    this.#updatedAt = now;
    /** @type {(value: number, goal: number | boolean, lagMs: number) => number} */
    const follow = (value, goal, lagMs) =>
      MathUtils.damp(value, Number(goal), 1 / Math.min(lagMs, this.#tickMs / 8), step);

    const walked = elapsed < this.#walkMs ? elapsed / this.#walkMs : 1;
    const position = this.#from.clone().lerp(cellOf(state), walked);
    moment.stride += position.distanceTo(moment.position);
    moment.position = position;
    moment.share = Math.min(elapsed / this.#tickMs, 1);
    moment.seconds = now / 1000;

    // The last step of a walk also turns to the station: walk first, then turn.
    const way = cellOf(state).sub(cellOf(before));
    const heading = way.lengthSq() === 1 && walked < 0.6 ? Math.atan2(way.x, way.y) : YAW[state.cook.facing];
    this.#leadingYaw = follow(this.#leadingYaw, nearest(heading, this.#leadingYaw), 55);
    moment.yaw = follow(moment.yaw, this.#leadingYaw, 55);
    // The lags never quite arrive, and a camera that creeps would have to redraw everything.
    if (Math.abs(nearest(heading, moment.yaw) - moment.yaw) < 0.002) moment.yaw = this.#leadingYaw = heading;
    moment.walking = follow(moment.walking, walked < 1, 70);
    moment.chopping = follow(moment.chopping, state.cook.motion === "chop" && elapsed < this.#tickMs * STEP_TICKS, 70);
    moment.cheering = follow(
      moment.cheering,
      state.ending === "served" && moment.share > 0.7 && elapsed < CHEER_MS,
      120,
    );
    return moment;
  }
}
