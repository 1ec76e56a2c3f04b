/**
 * Redraws only the parts of a picture in which a mesh has changed since the last one. Under a
 * still camera that is a few per cent of the pixels, and pixels are what software rendering pays for.
 */
import { Box2, Matrix4, Mesh, Vector2, Vector4 } from "three";

/** @import { Camera, Scene, WebGLRenderer, WebGLRenderTarget } from "three" */

/** Each patch is a pass over the scene, so patches nearer than this many pixels are joined. */
const JOIN_PIXELS = 24;
const MOST_PATCHES = 5;

/**
 * The pixels that a mesh may cover, counted from the bottom left.
 * @param {Mesh} mesh
 * @param {Matrix4} viewProjection
 * @param {Box2} whole
 */
function footprint({ geometry, matrixWorld }, viewProjection, whole) {
  if (!geometry.boundingBox) geometry.computeBoundingBox();
  const { min, max } = /** @type {import("three").Box3} */ (geometry.boundingBox);
  const toClip = new Matrix4().multiplyMatrices(viewProjection, matrixWorld);
  const corners = [0, 1, 2, 3, 4, 5, 6, 7].map((i) =>
    new Vector4(i & 1 ? max.x : min.x, i & 2 ? max.y : min.y, i & 4 ? max.z : min.z).applyMatrix4(toClip),
  );
  const box = new Box2();
  const cover = (/** @type {Vector4} */ { x, y, w }) =>
    box.expandByPoint(new Vector2(x / w + 1, y / w + 1).multiply(whole.max).multiplyScalar(0.5));
  for (const [i, corner] of corners.entries()) {
    const ahead = corner.z + corner.w;
    if (ahead < 0) continue;
    cover(corner);
    // An edge that runs behind the camera shows as far as the near plane.
    for (const other of [corners[i ^ 1], corners[i ^ 2], corners[i ^ 4]]) {
      const behind = -(other.z + other.w);
      if (behind > 0) cover(corner.clone().lerp(other, ahead / (ahead + behind)));
    }
  }
  box.expandByScalar(2);
  return box.set(box.min.floor(), box.max.ceil()).intersect(whole);
}

/** @param {Box2[]} boxes */
function joined(boxes) {
  /** @type {Box2[]} */
  const patches = [];
  for (const box of boxes.filter(({ min, max }) => min.x < max.x && min.y < max.y)) {
    const patch = box.clone();
    const touches = (/** @type {Box2} */ other) => other.clone().expandByScalar(JOIN_PIXELS).intersectsBox(patch);
    for (let near; (near = patches.findIndex(touches)) >= 0;) patch.union(patches.splice(near, 1)[0]);
    patches.push(patch);
  }
  return patches;
}

export class Repainter {
  #renderer;
  #target;
  #outlook = "";
  /** @type {Map<string, Box2>} */
  #painted = new Map();

  /**
   * @param {WebGLRenderer} renderer Must preserve its drawing buffer.
   * @param {WebGLRenderTarget | null} target Null for the canvas.
   */
  constructor(renderer, target) {
    this.#renderer = renderer;
    this.#target = target;
  }

  /** Call when the picture was cleared. */
  forget() {
    this.#outlook = "";
  }

  /**
   * @param {Scene} scene
   * @param {Camera} camera
   * @returns {Box2[]} The patches that were drawn.
   */
  paint(scene, camera) {
    const { width, height } = this.#target ?? this.#renderer.domElement;
    const whole = new Box2(new Vector2(), new Vector2(width, height));
    const viewProjection = new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
    /** @type {{mesh: Mesh, box: Box2}[]} */
    const meshes = [];
    /** @type {Map<string, Box2>} */
    const wanted = new Map();
    scene.updateMatrixWorld();
    scene.traverseVisible((mesh) => {
      if (!(mesh instanceof Mesh)) return;
      const box = footprint(mesh, viewProjection, whole);
      meshes.push({ mesh, box });
      wanted.set([mesh.geometry.id, mesh.material.id, mesh.matrixWorld.elements].join(), box);
    });

    const outlook = [width, height, viewProjection.elements].join();
    const changed = [...this.#painted, ...wanted].filter(([key]) => this.#painted.has(key) !== wanted.has(key));
    const stale = outlook === this.#outlook ? joined(changed.map(([, box]) => box)) : [whole];
    const patches = stale.length > MOST_PATCHES ? [whole] : stale;
    this.#outlook = outlook;
    this.#painted = wanted;
    for (const patch of patches) {
      for (const { mesh, box } of meshes) mesh.visible = box.intersectsBox(patch);
      this.#render(scene, camera, patch);
    }
    for (const { mesh } of meshes) mesh.visible = true;
    return patches;
  }

  /**
   * @param {Scene} scene
   * @param {Camera} camera
   * @param {Box2} patch
   */
  #render(scene, camera, { min, max }) {
    const [renderer, target] = [this.#renderer, this.#target];
    const area = /** @type {const} */ ([min.x, min.y, max.x - min.x, max.y - min.y]);
    if (target) {
      target.scissor.set(...area);
      target.scissorTest = true;
    } else {
      renderer.setScissor(...area);
      renderer.setScissorTest(true);
    }
    renderer.setRenderTarget(target);
    renderer.render(scene, camera);
    renderer.setRenderTarget(null);
  }
}
