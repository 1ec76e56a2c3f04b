/** Draws food and plates where they lie, or on their way between a station and the hands. */
import { MathUtils, MeshBasicMaterial, Vector3 } from "three";
import { SHEER, SOLID, cached } from "../../scene/model.js";
import { circle } from "../../scene/shapes.js";
import { thingGeometry } from "../models/food.js";
import { plating } from "../models/plating.js";
import { UP, stationAhead, surfaceOf, yawOf } from "./grid.js";
import { CONTACT } from "./motion.js";

/**
 * @import { BufferGeometry } from "three"
 * @import { KitchenState, Layout, StationKind, Thing } from "../types.js"
 * @import { Moment } from "./motion.js"
 * @import { Pool } from "../../scene/pool.js"
 * @typedef {{position: Vector3, yaw: number, size: number}} Spot
 * @typedef {Spot & {geometry: BufferGeometry, held?: boolean, scorched?: boolean, shadow?: number}} Placed
 */

const SCORCHED = new MeshBasicMaterial({ vertexColors: true, color: 0xb89a82 });
/** @type {Partial<Record<StationKind, number>>} */
const SIZES = { counter: 1.35, board: 1.2, pan: 1.15, pot: 1.1, fryer: 1.15 };

/**
 * @param {Layout} layout
 * @param {KitchenState} state
 * @param {Spot} grip
 */
function placements(layout, state, grip) {
  /** @type {Map<number, Placed>} */
  const placed = new Map();
  /** @type {(thing: Thing, spot: Omit<Placed, "geometry">) => void} */
  const put = (thing, spot) => {
    placed.set(thing.id, { ...spot, geometry: thingGeometry(thing) });
    const foods = thing.contents ?? [];
    for (const [index, { geometry, at, size }] of plating(foods, layout.order.ordered).entries()) {
      const position = new Vector3(...at).multiplyScalar(spot.size).applyAxisAngle(UP, spot.yaw).add(spot.position);
      placed.set(foods[index].id, { geometry, position, yaw: spot.yaw, size: size * spot.size, held: spot.held });
    }
  };
  if (state.cook.holding) {
    const size = grip.size * (state.cook.holding.contents ? 1 : 1.15);
    put(state.cook.holding, { ...grip, size, held: true });
  }
  for (const fixture of layout.stations) {
    const { things = [], heat } = state.stations[fixture.id];
    const [yaw, crowded] = [yawOf(fixture), things.length > 1];
    for (const { x, z, index } of circle(things.length, crowded ? 0.16 : 0, Math.PI / 2)) {
      const thing = things[index];
      const position = new Vector3(x, index * 0.004, z + (fixture.kind === "board" ? 0.06 : 0))
        .applyAxisAngle(UP, yaw)
        .add(surfaceOf(fixture));
      const size = thing.contents ? 1.1 : (SIZES[fixture.kind] ?? 1) * (crowded ? 0.66 : 1);
      const scorched = heat?.stage === "smoking" && thing.state === "cooked";
      put(thing, { position, yaw, size, scorched, shadow: size * (thing.contents ? 0.46 : 0.28) });
    }
  }
  return placed;
}

/**
 * @param {Pool} pool
 * @param {Layout} layout
 * @param {Moment} moment
 * @param {Spot} grip
 */
export function drawThings(pool, layout, { before, state, share }, grip) {
  const ends = placements(layout, state, grip);
  const starts = share < 1 ? placements(layout, before, grip) : ends;
  const ahead = stationAhead(layout, state.cook);
  const shadow = cached("thing shadow", (model) => model.shadow(1, [0, 0.008, 0], 0.32));
  for (const id of new Set([...starts.keys(), ...ends.keys()])) {
    const [start, end] = [starts.get(id), ends.get(id)];
    const known = end ?? start;
    if (!known) continue;
    // A thing that is new came out of the station ahead, and one that is gone went into it.
    const inside = { ...known, position: ahead ? surfaceOf(ahead) : known.position, size: 0, held: false, shadow: 0 };
    const [from, to] = [start ?? { ...inside, size: share < CONTACT ? 0 : 0.8 }, end ?? inside];
    const moved =
      from.held && !to.held
        ? MathUtils.smoothstep(share, 0.08, CONTACT + (end ? 0 : 0.25))
        : MathUtils.smoothstep(share, CONTACT, 0.92);
    const size = MathUtils.lerp(from.size, to.size, moved);
    if (!size) continue;
    const position = from.position.clone().lerp(to.position, moved);
    if (Boolean(from.held) !== Boolean(to.held)) position.y += Math.sin(moved * Math.PI) * 0.14;
    const turn = MathUtils.euclideanModulo(to.yaw - from.yaw + Math.PI, 2 * Math.PI) - Math.PI;
    const look = share < CONTACT ? from : to;
    pool.draw(look.geometry, look.scorched ? SCORCHED : SOLID, position, size, from.yaw + turn * moved);
    if (look.shadow) pool.draw(shadow, SHEER, look.position, look.shadow);
  }
}
