/** Low-poly shapes that Three.js lacks, and repeatable scatter. */
import { BufferGeometry, ExtrudeGeometry, Float32BufferAttribute, LatheGeometry, Shape, Vector2, Vector3 } from "three";

/**
 * @typedef {[number, number, number]} Triple
 * @typedef {[number, number][]} Outline
 */

export const TURN = 2 * Math.PI;
export const QUARTER = Math.PI / 2;

/**
 * The same number from 0 to 1 for the same seed, since frames must be repeatable.
 * @param {number} seed
 */
export function noise(seed) {
  const mixed = Math.imul(Math.round(seed * 97) + 0x9e37, 0x85ebca6b);
  return (Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> 0) / 2 ** 32;
}

/**
 * Evenly spread spots on a disc, from the middle outwards.
 * @param {number} count
 * @param {number} radius
 */
export function spots(count, radius) {
  return Array.from({ length: count }, (_, index) => {
    const out = Math.sqrt((index + 0.4) / count);
    const angle = index * 2.39996;
    const [x, z] = [radius * out * Math.sin(angle), radius * out * Math.cos(angle)];
    return { x, z, out, angle, index, dome: Math.sqrt(1 - out * out) };
  });
}

/**
 * @param {number} count
 * @param {number} radius
 * @param {number} [start]
 */
export function circle(count, radius, start = 0) {
  return Array.from({ length: count }, (_, index) => {
    const angle = start + (TURN * index) / count;
    return { x: radius * Math.sin(angle), z: radius * Math.cos(angle), angle, index };
  });
}

/**
 * A box with soft edges in 44 triangles, where RoundedBoxGeometry needs 108.
 * @param {Triple} size
 * @param {number} bevel
 */
export function bevelledBox(size, bevel) {
  /** @type {Vector3[]} */
  const points = [];
  const normals = [];
  // Each corner has three vertices, one on each face that meets there.
  for (let corner = 0; corner < 8; corner++) {
    const signs = [0, 1, 2].map((axis) => ((corner >> axis) & 1 ? 1 : -1));
    for (const face of [0, 1, 2]) {
      const reach = signs.map((sign, axis) => sign * (size[axis] / 2 - (axis === face ? 0 : bevel)));
      points.push(new Vector3(...reach));
      normals.push(...signs.map((sign, axis) => (axis === face ? sign : 0)));
    }
  }
  /** @type {number[]} */
  const index = [];
  /** @param {number[]} ring */
  const polygon = (...ring) => {
    const [a, b, c] = ring.map((vertex) => points[vertex]);
    if (b.clone().sub(a).cross(c.clone().sub(a)).dot(a) < 0) ring.reverse();
    for (let i = 2; i < ring.length; i++) index.push(ring[0], ring[i - 1], ring[i]);
  };
  for (let corner = 0; corner < 8; corner++) {
    polygon(corner * 3, corner * 3 + 1, corner * 3 + 2);
    for (const axis of [0, 1, 2]) {
      const [u, v] = [(axis + 1) % 3, (axis + 2) % 3];
      const [along, acrossU, acrossV] = [1 << axis, 1 << u, 1 << v];
      const next = corner | along;
      if (next !== corner) polygon(corner * 3 + u, corner * 3 + v, next * 3 + v, next * 3 + u);
      if (corner & (acrossU | acrossV)) continue;
      polygon(...[0, acrossU, acrossU | acrossV, acrossV].map((step) => (corner | step) * 3 + axis));
    }
  }
  const geometry = new BufferGeometry().setFromPoints(points).setIndex(index);
  return geometry.setAttribute("normal", new Float32BufferAttribute(normals, 3));
}

/**
 * @param {Outline} profile Pairs of radius and height, up the outside and then inwards.
 * @param {number} [sides]
 */
export function lathe(profile, sides = 14) {
  return new LatheGeometry(
    profile.map(([radius, y]) => new Vector2(radius, y)),
    sides,
  );
}

/**
 * An outline in x and z, lying on the ground and raised to a height.
 * @param {Outline} outline
 * @param {number} height
 */
export function slab(outline, height) {
  const shape = new Shape(outline.map(([x, z]) => new Vector2(x, -z)));
  return new ExtrudeGeometry(shape, { depth: height, bevelEnabled: false }).rotateX(-QUARTER);
}

/**
 * Moves each vertex. Normals stay as they were, which keeps the seams of a lathe smooth.
 * @param {BufferGeometry} geometry
 * @param {(point: Vector3, angle: number) => void} move
 */
export function warp(geometry, move) {
  const { position } = geometry.attributes;
  const point = new Vector3();
  for (let i = 0; i < position.count; i++) {
    point.fromBufferAttribute(position, i);
    move(point, Math.atan2(point.x, point.z));
    position.setXYZ(i, point.x, point.y, point.z);
  }
  return geometry;
}

/**
 * Waves the outline of a round shape in and out.
 * @param {BufferGeometry} geometry
 * @param {number} lobes
 * @param {number} depth
 */
export function lobed(geometry, lobes, depth) {
  return warp(geometry, (point, angle) => {
    const swell = 1 + depth * Math.cos(lobes * angle);
    point.set(point.x * swell, point.y, point.z * swell);
  });
}

/**
 * From 0 on the crest of each lobe to 1 in the crease beside it.
 * @param {Vector3} point
 * @param {number} lobes
 */
export const ribs = (point, lobes) => 0.5 - 0.5 * Math.cos(lobes * Math.atan2(point.x, point.z));
