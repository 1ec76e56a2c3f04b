/** Poses the cook: a whole figure from above, and two arms in the cook's own view. */
import { Group, MathUtils, Mesh, Vector3 } from "three";
import { SHEER, SOLID, cached } from "../../scene/model.js";
import { CHEF } from "../models/chef.js";
import { TOP } from "../models/palette.js";
import { CONTACT } from "./motion.js";

/**
 * @import { Moment } from "./motion.js"
 * @import { Triple } from "../../scene/shapes.js"
 * @typedef {{shoulder: Triple, rest: Triple, carry: Triple, cheer: Triple, girth: number, heldSize: number, lean: number}} Build
 */

const { smoothstep } = MathUtils;
const [RIGHT, LEFT] = [-1, 1];
const REACHING = ["pick_up", "put_down", "scoop", "turn_on", "turn_off", "serve", "trash"];

/**
 * Places for the left arm. Things are carried to one side, as a waiter does, so that they show
 * whichever way the cook faces and never hide the station ahead.
 * @type {Record<"overhead" | "eyes", Build>}
 */
const BUILDS = {
  overhead: {
    shoulder: [0.15, 0.68, 0],
    rest: [0.33, 0.42, 0.06],
    carry: [0.39, 0.76, 0.27],
    cheer: [0.45, 1.0, 0.1],
    girth: 1,
    heldSize: 0.88,
    lean: 0.2,
  },
  eyes: {
    shoulder: [0.46, 0.8, -0.16],
    rest: [0.35, 0.94, 0.27],
    carry: [0.4, 1.0, 0.3],
    cheer: [0.4, 1.3, 0.38],
    girth: 0.72,
    heldSize: 0.5,
    lean: 0,
  },
};

/** @type {(place: Triple, side: number) => Vector3} */
const sided = ([x, y, z], side) => new Vector3(x * side, y, z);

export class Cook {
  root = new Group();
  /** Where a held thing rests in the scene, turned to the camera, and how large it is drawn. */
  grip = { position: new Vector3(), yaw: 0, size: 1 };
  #figure = new Group();
  #head = new Mesh(CHEF.head(), SOLID);
  #knife = new Mesh(CHEF.knife(), SOLID);
  #shadow = new Mesh(
    cached("cook shadow", (model) => model.shadow(0.42, [0, 0.006, 0])),
    SHEER,
  );
  #limbs = [RIGHT, LEFT].map((side) => ({
    side,
    leg: new Mesh(CHEF.leg(), SOLID),
    sleeve: new Mesh(CHEF.sleeve(), SOLID),
    hand: new Mesh(CHEF.hand(-side), SOLID),
  }));

  constructor() {
    this.#head.position.y = 0.78;
    this.#figure.add(new Mesh(CHEF.torso(), SOLID), this.#head);
    this.root.add(this.#figure, this.#knife, this.#shadow);
    for (const { side, leg, sleeve, hand } of this.#limbs) {
      leg.position.set(side * 0.1, 0.3, 0);
      this.#figure.add(leg);
      this.root.add(sleeve, hand);
    }
  }

  /**
   * @param {Moment} moment
   * @param {"overhead" | "eyes"} camera
   */
  pose(moment, camera) {
    const { before, state, share, position, yaw, stride, walking, chopping, cheering, seconds } = moment;
    const build = BUILDS[camera];
    const verb = state.cook.motion ?? "";
    const reach = REACHING.includes(verb)
      ? smoothstep(share, 0.08, CONTACT) - smoothstep(share, CONTACT + 0.03, 0.92)
      : 0;
    const swing = Math.sin(stride * 2 * Math.PI) * walking;
    const hop = Math.abs(Math.sin(seconds * 7)) * cheering;
    const bob = Math.abs(swing) * 0.035 + Math.sin(seconds * 2.2) * 0.008 + hop * 0.14;
    const effort = Math.max(reach, chopping);
    const shift = new Vector3(0, bob * (camera === "eyes" ? 0.35 : 1), effort * build.lean);

    this.root.position.set(position.x, 0, position.y);
    // From above, the cook turns to the participant to celebrate.
    this.root.rotation.y = camera === "eyes" ? yaw : yaw * (1 - cheering);
    this.root.updateMatrixWorld();
    this.#figure.visible = this.#shadow.visible = camera === "overhead";
    this.#figure.position.copy(shift);
    this.#figure.rotation.set(effort * 0.1 + walking * 0.05, 0, swing * 0.045);
    // The chin is up, or the hat would hide the face from above.
    this.#head.rotation.set(
      -0.5 * Math.max(Math.cos(this.root.rotation.y), 0.3) + effort * 0.15,
      0,
      Math.sin(seconds * 1.1) * 0.03,
    );

    const carry = sided(build.carry, RIGHT).setY(build.carry[1] + shift.y);
    this.grip = {
      position: this.root.localToWorld(carry.clone()),
      yaw: camera === "eyes" ? yaw + Math.PI : 0,
      size: build.heldSize,
    };
    const carrying = MathUtils.lerp(
      Number(Boolean(before.cook.holding)),
      Number(Boolean(state.cook.holding)),
      smoothstep(share, CONTACT - 0.1, CONTACT + 0.1),
    );
    const reacher = verb === "scoop" || verb.startsWith("turn") ? LEFT : RIGHT;
    const target = verb.startsWith("turn")
      ? new Vector3(0.25, TOP - 0.05, 0.52)
      : new Vector3(reacher * 0.05, TOP + 0.17, 0.85);
    const lift = Math.abs(Math.cos(share * 2 * Math.PI));

    for (const { side, leg, sleeve, hand } of this.#limbs) {
      leg.rotation.x = swing * side * 0.75;
      const palm = sided(build.rest, side).add(shift);
      palm.z -= swing * side * (camera === "eyes" ? 0.025 : 0.14);
      if (side === RIGHT) palm.lerp(carry.clone().setY(carry.y - 0.04 * build.girth), carrying);
      if (side === reacher) palm.lerp(target, reach);
      palm.lerp(
        side === RIGHT ? new Vector3(-0.14, TOP + 0.2 + lift * 0.16, 0.66) : new Vector3(0.3, TOP + 0.13, 0.74),
        chopping,
      );
      palm.lerp(sided(build.cheer, side).add(shift), cheering);
      const shoulder = sided(build.shoulder, side).add(shift);
      sleeve.position.copy(shoulder);
      sleeve.quaternion.setFromUnitVectors(new Vector3(0, 0, 1), palm.clone().sub(shoulder).normalize());
      sleeve.scale.set(build.girth, build.girth, shoulder.distanceTo(palm) - 0.02);
      hand.position.copy(palm);
      hand.quaternion.copy(sleeve.quaternion);
      hand.scale.setScalar(build.girth);
      if (side === RIGHT) this.#knife.position.copy(palm);
    }
    this.#knife.visible = chopping > 0.4;
    this.#knife.rotation.set(-lift * 0.45, 0.45, 0, "YXZ");
  }
}
