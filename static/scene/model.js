/** Merges many shapes into one geometry, with the light baked into its vertex colours. */
import * as THREE from "three";
import { QUARTER, bevelledBox } from "./shapes.js";

// Colours go to the screen as written, which saves software rendering a power per pixel.
THREE.ColorManagement.enabled = false;

/**
 * @import { Triple } from "./shapes.js"
 * @typedef {number | ((point: THREE.Vector3) => number)} Paint A colour, or one for each vertex.
 *
 * @typedef {object} Place
 * @property {Triple} [at]
 * @property {Triple | number} [turn] One number turns about the vertical.
 * @property {Triple | number} [size]
 *
 * @typedef {object} Finish
 * @property {boolean} [glow] Takes no shading.
 * @property {number | ((point: THREE.Vector3) => number)} [alpha]
 * @property {number} [sides]
 *
 * @typedef {Place & Finish} Options
 */

export const SOLID = new THREE.MeshBasicMaterial({ vertexColors: true });
export const SHEER = new THREE.MeshBasicMaterial({ vertexColors: true, transparent: true, depthWrite: false });

const SUN = new THREE.Vector3(-0.45, 0.72, 0.53).normalize();
export const SHADOW = 0x3a1f14;

/**
 * @param {number} from
 * @param {number} to
 * @param {number} share
 */
export function mix(from, to, share) {
  const part = THREE.MathUtils.clamp(share, 0, 1);
  const channel = (/** @type {number} */ shift) =>
    Math.round(THREE.MathUtils.lerp((from >> shift) & 255, (to >> shift) & 255, part)) << shift;
  return channel(16) | channel(8) | channel(0);
}

/**
 * @param {number} colour
 * @param {number} share
 */
export const darker = (colour, share) => mix(colour, SHADOW, share);

/**
 * A paint that changes with height.
 * @param {number} below
 * @param {number} above
 * @param {number} from
 * @param {number} to
 * @returns {Paint}
 */
export const fade = (below, above, from, to) => (point) => mix(below, above, (point.y - from) / (to - from));

/** @param {Place} place */
export function matrixOf({ at = [0, 0, 0], turn = 0, size = 1 }) {
  const [x, y, z] = typeof turn === "number" ? [0, turn, 0] : turn;
  return new THREE.Matrix4().compose(
    new THREE.Vector3(...at),
    new THREE.Quaternion().setFromEuler(new THREE.Euler(x, y, z, "YXZ")),
    typeof size === "number" ? new THREE.Vector3(size, size, size) : new THREE.Vector3(...size),
  );
}

export class Model {
  /** @type {number[]} */ #positions = [];
  /** @type {number[]} */ #colours = [];
  /** @type {number[]} */ #index = [];
  #matrix = new THREE.Matrix4();
  /** Changes every colour that is added from now on. */
  stain = (/** @type {number} */ colour) => colour;

  /**
   * @param {Place} place
   * @param {() => void} build Adds shapes relative to the place.
   */
  within(place, build) {
    const outer = this.#matrix;
    this.#matrix = outer.clone().multiply(matrixOf(place));
    build();
    this.#matrix = outer;
  }

  /**
   * @param {Paint} paint
   * @param {THREE.BufferGeometry} shape
   * @param {Options} [options]
   */
  add(paint, shape, options = {}) {
    const { glow, alpha = 1 } = options;
    const matrix = this.#matrix.clone().multiply(matrixOf(options));
    const normalMatrix = new THREE.Matrix3().getNormalMatrix(matrix);
    const { position, normal } = shape.attributes;
    const first = this.#positions.length / 3;
    const [point, facing, colour] = [new THREE.Vector3(), new THREE.Vector3(), new THREE.Color()];
    for (let i = 0; i < position.count; i++) {
      point.fromBufferAttribute(position, i);
      colour.setHex(this.stain(typeof paint === "number" ? paint : paint(point)));
      facing.fromBufferAttribute(normal, i).applyNormalMatrix(normalMatrix);
      const shade = glow ? 0 : 0.21 - 0.11 * facing.y - 0.16 * Math.max(facing.dot(SUN), -0.1);
      // Shade takes more blue than red, so that it stays warm.
      this.#colours.push(colour.r * (1 - shade * 0.68), colour.g * (1 - shade * 0.9), colour.b * (1 - shade * 1.08));
      this.#colours.push(typeof alpha === "number" ? alpha : alpha(point));
      point.applyMatrix4(matrix);
      this.#positions.push(point.x, point.y, point.z);
    }
    const count = shape.index?.count ?? position.count;
    for (let i = 0; i < count; i++) this.#index.push(first + (shape.index?.getX(i) ?? i));
  }

  /**
   * @param {Paint} paint
   * @param {Triple} size
   * @param {Triple} at
   * @param {Options & {bevel?: number}} [options]
   */
  box(paint, size, at, { bevel, ...options } = {}) {
    this.add(paint, bevel ? bevelledBox(size, bevel) : new THREE.BoxGeometry(...size), { at, ...options });
  }

  /**
   * @param {Paint} paint Sees points of a ball of radius 1.
   * @param {Triple | number} radius
   * @param {Triple} at
   * @param {Options} [options]
   */
  ball(paint, radius, at, { sides = 10, ...options } = {}) {
    const shape = new THREE.SphereGeometry(1, sides, Math.ceil(sides * 0.6));
    this.add(paint, shape, { at, size: radius, ...options });
  }

  /**
   * @param {Paint} paint
   * @param {number} radius
   * @param {number} height
   * @param {Triple} at
   * @param {Options & {top?: number}} [options]
   */
  rod(paint, radius, height, at, { sides = 8, top = radius, ...options } = {}) {
    this.add(paint, new THREE.CylinderGeometry(top, radius, height, sides), { at, ...options });
  }

  /**
   * A ring that lies flat.
   * @param {Paint} paint
   * @param {number} radius
   * @param {number} thickness
   * @param {Triple} at
   * @param {Options} [options]
   */
  hoop(paint, radius, thickness, at, { sides = 12, ...options } = {}) {
    const shape = new THREE.TorusGeometry(radius, thickness, thickness > 0.05 ? 7 : 4, sides);
    this.add(paint, shape.rotateX(QUARTER), { at, ...options });
  }

  /**
   * A disc that faces up.
   * @param {Paint} paint
   * @param {number} radius
   * @param {Triple} at
   * @param {Options} [options]
   */
  dot(paint, radius, at, { sides = 8, ...options } = {}) {
    this.add(paint, new THREE.CircleGeometry(radius, sides).rotateX(-QUARTER), { at, ...options });
  }

  /**
   * A rectangle that faces up.
   * @param {Paint} paint
   * @param {[number, number]} size
   * @param {Triple} at
   * @param {Options} [options]
   */
  mat(paint, size, at, options = {}) {
    this.add(paint, new THREE.PlaneGeometry(...size).rotateX(-QUARTER), { at, ...options });
  }

  /**
   * A rectangle that faces forwards, along z.
   * @param {Paint} paint
   * @param {[number, number]} size
   * @param {Triple} at
   * @param {Options} [options]
   */
  panel(paint, size, at, options = {}) {
    this.add(paint, new THREE.PlaneGeometry(...size), { at, ...options });
  }

  /**
   * A flat face that takes no shading. Far quicker than `add`, for floors and walls of many tiles.
   * @param {(point: THREE.Vector3) => number} paint
   * @param {Triple[]} corners Four, anticlockwise.
   */
  quad(paint, corners) {
    const first = this.#positions.length / 3;
    for (const corner of corners) {
      const point = new THREE.Vector3(...corner);
      const colour = paint(point);
      this.#colours.push((colour >> 16) / 255, ((colour >> 8) & 255) / 255, (colour & 255) / 255, 1);
      point.applyMatrix4(this.#matrix);
      this.#positions.push(point.x, point.y, point.z);
    }
    this.#index.push(first, first + 1, first + 2, first, first + 2, first + 3);
  }

  /**
   * A soft round shadow, for a model that is drawn with SHEER.
   * @param {number} radius
   * @param {Triple} at
   * @param {number} [strength]
   */
  shadow(radius, at, strength = 0.3) {
    const shape = new THREE.RingGeometry(0, radius, 14, 2).rotateX(-QUARTER);
    this.add(SHADOW, shape, { at, glow: true, alpha: (point) => (point.length() > radius * 0.9 ? 0 : strength) });
  }

  geometry() {
    const bytes = new Uint8ClampedArray(this.#colours.map((share) => share * 255));
    return new THREE.BufferGeometry()
      .setAttribute("position", new THREE.Float32BufferAttribute(this.#positions, 3))
      .setAttribute("color", new THREE.BufferAttribute(new Uint8Array(bytes.buffer), 4, true))
      .setIndex(this.#index);
  }
}

/** @type {Map<string, THREE.BufferGeometry>} */
const built = new Map();

/**
 * Builds a model the first time that its key is asked for.
 * @param {string} key
 * @param {(model: Model) => void} build
 */
export function cached(key, build) {
  let geometry = built.get(key);
  if (!geometry) {
    const model = new Model();
    build(model);
    geometry = model.geometry();
    geometry.computeBoundingBox();
    built.set(key, geometry);
  }
  return geometry;
}
