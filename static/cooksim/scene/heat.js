/** What shows that a cooker is on: flames, steam or smoke, and a timer without words. */
import { CircleGeometry, MathUtils, MeshBasicMaterial, RingGeometry, Vector3 } from "three";
import { SHEER, SOLID, cached, fade, mix } from "../../scene/model.js";
import { QUARTER, TURN, circle, lathe, noise, spots } from "../../scene/shapes.js";
import { TOP, WHITE } from "../models/palette.js";
import { WALL } from "../models/walls.js";
import { UP, surfaceOf, yawOf } from "./grid.js";

/**
 * @import { Camera } from "three"
 * @import { Model } from "../../scene/model.js"
 * @import { Fixture, Heat } from "../types.js"
 * @import { Moment } from "./motion.js"
 * @import { Pool } from "../../scene/pool.js"
 */

export const ON_TOP = new MeshBasicMaterial({
  vertexColors: true,
  transparent: true,
  depthTest: false,
  depthWrite: false,
});

const DIAL_STEPS = 32;
const COLOURS = { cooking: 0x2f86d9, done: 0x2fa552, overdue: 0xf5a315, smoking: 0xe02d22, burnt: 0x1d1a1a };
const FUMES = {
  cooking: { colour: WHITE, alpha: 0.5, count: 3, size: 0.075 },
  done: { colour: WHITE, alpha: 0.65, count: 4, size: 0.1 },
  overdue: { colour: 0xcfc8bf, alpha: 0.7, count: 5, size: 0.115 },
  smoking: { colour: 0x68636a, alpha: 0.9, count: 10, size: 0.23 },
  burnt: { colour: 0x262326, alpha: 0.95, count: 11, size: 0.26 },
};
/**
 * Strokes of x, y, length and tilt, so that the stages differ by more than colour.
 * @type {Record<Heat["stage"], number[][]>}
 */
const SIGNS = {
  cooking: [
    [0, 0.14, 0.42, 0],
    [0.12, -0.04, 0.34, 1.2],
  ],
  done: [
    [-0.2, -0.09, 0.34, 0.75],
    [0.1, 0, 0.62, -0.7],
  ],
  overdue: [
    [0, 0.11, 0.46, 0],
    [0, -0.29, 0.15, 0],
  ],
  smoking: [
    [-0.14, 0.11, 0.46, 0],
    [-0.14, -0.29, 0.15, 0],
    [0.14, 0.11, 0.46, 0],
    [0.14, -0.29, 0.15, 0],
  ],
  burnt: [
    [0, 0, 0.75, 0.785],
    [0, 0, 0.75, -0.785],
  ],
};

/** @param {Heat} heat */
function dial({ stage, share }) {
  const steps = stage === "burnt" ? DIAL_STEPS : Math.round(share * DIAL_STEPS);
  return cached(`dial/${stage}/${steps}`, (model) => {
    const [colour, glow] = [COLOURS[stage], true];
    const arc = (TURN * steps) / DIAL_STEPS;
    model.add(0x3b2f28, new CircleGeometry(1.07, DIAL_STEPS), { glow });
    model.add(WHITE, new CircleGeometry(1, DIAL_STEPS), { glow });
    model.add(mix(colour, WHITE, 0.75), new RingGeometry(0.66, 0.94, DIAL_STEPS), { glow });
    if (steps) model.add(colour, new RingGeometry(0.66, 0.94, steps, 1, QUARTER - arc, arc), { glow });
    if (stage !== "cooking") model.add(colour, new CircleGeometry(0.6, 20), { glow });
    for (const [x, y, length, tilt] of SIGNS[stage]) {
      model.panel(stage === "cooking" ? colour : WHITE, [0.16, length], [x, y, 0], { turn: [0, 0, tilt], glow });
    }
  });
}

/**
 * @param {Model} model
 * @param {import("../../scene/model.js").Place} place
 */
function addFlame(model, place) {
  model.add(
    fade(0xffe45c, 0xff5a14, 0.1, 0.85),
    lathe(
      [
        [0.15, 0],
        [0.34, 0.28],
        [0.17, 0.65],
        [0, 1],
      ],
      5,
    ),
    { ...place, glow: true },
  );
}

const burner = () =>
  cached("burner", (model) => {
    model.dot((point) => (point.length() ? 0xf0561a : 0xffe45c), 0.45, [0, 0.008, 0], { sides: 18, glow: true });
    for (const { x, z, angle, index } of circle(16, 0.37))
      addFlame(model, { at: [x, 0, z], turn: [0.4, angle, 0], size: index % 2 ? 0.15 : 0.2 });
  });

const hotOil = () =>
  cached("hot oil", (model) => {
    model.mat(0x8a430e, [0.72, 0.62], [0, 0.105, 0], { glow: true });
    model.box(0xff5a24, [0.7, 0.06, 0.11], [0, 0.24, -0.42], { glow: true });
    for (const { x, z, angle } of circle(4, 0.45))
      model.mat(0xff8a2a, [0.95, 0.055], [x, 0.004, z], { turn: angle, glow: true });
  });

/**
 * @param {Pool} pool
 * @param {Fixture} fixture
 * @param {Heat} heat
 * @param {Moment} moment
 * @param {Camera} camera
 */
export function drawHeat(pool, fixture, heat, { seconds, position }, camera) {
  const [hob, surface, yaw] = [new Vector3(fixture.x, TOP, fixture.y), surfaceOf(fixture), yawOf(fixture)];
  if (fixture.kind === "fryer") pool.draw(hotOil(), SOLID, hob, 1, yaw);
  else pool.draw(burner(), SOLID, hob, 1, Math.sin(seconds * 5) * 0.05).scale.y = 1 + Math.sin(seconds * 13) * 0.14;

  if (fixture.kind !== "pan") {
    const bubbles = cached("bubbles", (model) => {
      for (const { x, z, index } of circle(9, 0.27))
        model.ball(0xfff8e0, 0.02 + noise(index) * 0.018, [x, 0, z], { sides: 5 });
    });
    pool.draw(bubbles, SOLID, surface, 1, Math.floor(seconds * 5) * 2.4);
  }
  if (heat.stage === "burnt") {
    const fire = cached("fire", (model) => {
      for (const { x, z, index } of spots(6, 0.24))
        addFlame(model, { at: [x, 0, z - 0.1], size: [0.22, 0.3 + noise(index) * 0.25, 0.22] });
    });
    pool.draw(fire, SOLID, surface, 1, yaw).scale.y = 1 + Math.sin(seconds * 11) * 0.18;
  }

  const { colour, alpha, count, size } = FUMES[heat.stage];
  const puff = cached(`puff/${heat.stage}`, (model) => model.ball(colour, 1, [0, 0, 0], { sides: 10, alpha }));
  for (let i = 0; i < count; i++) {
    const age = (seconds * 0.42 + (i + 0.5) / count) % 1;
    // Fumes rise behind the food, which has to stay in view.
    const drift = new Vector3(
      Math.sin(i * 2.4 + age * 3) * (0.14 + age * 0.2),
      0.16 + age * 0.85,
      -0.18 + Math.cos(i * 2.4) * 0.08,
    );
    pool.draw(puff, SHEER, drift.applyAxisAngle(UP, yaw).add(surface), size * Math.sin(Math.PI * age ** 1.3) ** 0.6);
  }

  // From above the timer sits on the cooker's front, clear of smoke and captions, and makes way for the cook.
  const near = camera.position.y < WALL.ceiling;
  const aside = 0.28 + 0.26 * MathUtils.smoothstep(-Math.hypot(position.x - hob.x, position.y - hob.z), -1.4, -1);
  const perch = near ? new Vector3(-0.35, 0.6, -0.1) : new Vector3(-aside, 0.05 - Math.cos(yaw) * 0.27, 0.6);
  const alarm = heat.stage === "smoking" ? 1.1 + Math.sin(seconds * 8) * 0.08 : 1;
  const badge = pool.draw(dial(heat), ON_TOP, perch.applyAxisAngle(UP, yaw).add(hob), (near ? 0.125 : 0.24) * alarm);
  badge.quaternion.copy(camera.quaternion);
  badge.renderOrder = 2;
}
