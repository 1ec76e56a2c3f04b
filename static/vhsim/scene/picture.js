/** Everything in one picture, listed anew each time, so that the screen and the frames share no state. */
import { Box2, Matrix4, Mesh, Raycaster, Scene, Vector2, Vector3 } from "three";
import { SOLID } from "../../scene/model.js";
import { Pool } from "../../scene/pool.js";

/**
 * @import { Box3, BufferGeometry, Camera, Material } from "three"
 *
 * @typedef {object} Piece
 * @property {BufferGeometry} geometry
 * @property {Matrix4} [matrix]
 * @property {Material} [material]
 * @property {string} [id] What it is part of.
 * @property {boolean} [isBackdrop] It is drawn after what may hide it, so that fewer pixels are shaded.
 *
 * @typedef {{camera: Camera, pieces: Piece[]}} Picture
 */

const IDENTITY = new Matrix4();
const pool = new Pool();
const scene = new Scene().add(pool.root);
const probe = new Mesh(undefined, SOLID);

/**
 * @template T
 * @param {{paint: (scene: Scene, camera: Camera) => T}} painter
 * @param {Picture} picture
 */
export function paint(painter, { camera, pieces }) {
  pool.clear();
  for (const { geometry, matrix = IDENTITY, material = SOLID, isBackdrop } of pieces) {
    pool.place(geometry, material, matrix).renderOrder = isBackdrop ? 1 : 0;
  }
  return painter.paint(scene, camera);
}

/**
 * The nearest solid piece at a point of the picture.
 * @param {Picture} picture
 * @param {Vector2} pixel Counted from the top left.
 * @param {Vector2} size
 */
export function pieceAt({ camera, pieces }, pixel, size) {
  const caster = new Raycaster();
  caster.setFromCamera(new Vector2((2 * pixel.x) / size.x - 1, 1 - (2 * pixel.y) / size.y), camera);
  const hits = pieces.flatMap((piece) => {
    if (piece.material) return [];
    Object.assign(probe, { geometry: piece.geometry, matrixWorld: piece.matrix ?? IDENTITY });
    return caster.intersectObject(probe).map(({ distance }) => ({ piece, distance }));
  });
  return hits.sort((a, b) => a.distance - b.distance).at(0)?.piece;
}

/**
 * The pixels that something may cover, counted from the top left and kept within the picture.
 * @param {Picture} picture
 * @param {string} id
 * @param {Vector2} size
 */
export function outlineOf({ camera, pieces }, id, size) {
  const outline = new Box2();
  for (const { geometry, matrix = IDENTITY } of pieces.filter((piece) => piece.id === id)) {
    if (!geometry.boundingBox) geometry.computeBoundingBox();
    const { min, max } = /** @type {Box3} */ (geometry.boundingBox);
    for (let i = 0; i < 8; i++) {
      const corner = new Vector3(i & 1 ? max.x : min.x, i & 2 ? max.y : min.y, i & 4 ? max.z : min.z);
      corner.applyMatrix4(matrix).applyMatrix4(camera.matrixWorldInverse);
      // A corner behind the eye would land on the wrong side.
      const { x, y } = corner.setZ(Math.min(corner.z, -0.01)).applyMatrix4(camera.projectionMatrix);
      outline.expandByPoint(new Vector2(1 + x, 1 - y).multiplyScalar(0.5).clampScalar(0, 1).multiply(size));
    }
  }
  return outline;
}
