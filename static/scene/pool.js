/** Meshes that are listed anew for every picture, and reused from one picture to the next. */
import { Group, Mesh } from "three";

/** @import { BufferGeometry, Material, Matrix4, Vector3 } from "three" */

export class Pool {
  root = new Group();
  /** @type {Mesh[]} */
  #meshes = [];
  #used = 0;

  clear() {
    for (const mesh of this.#meshes) mesh.visible = false;
    this.#used = 0;
  }

  /**
   * @param {BufferGeometry} geometry
   * @param {Material} material
   * @param {Vector3} position
   * @param {number} [size]
   * @param {number} [yaw]
   */
  draw(geometry, material, position, size = 1, yaw = 0) {
    const mesh = Object.assign(this.#next(geometry, material), { matrixAutoUpdate: true });
    mesh.position.copy(position);
    mesh.rotation.set(0, yaw, 0);
    mesh.scale.setScalar(size);
    return mesh;
  }

  /**
   * @param {BufferGeometry} geometry
   * @param {Material} material
   * @param {Matrix4} matrix
   */
  place(geometry, material, matrix) {
    const mesh = Object.assign(this.#next(geometry, material), { matrixAutoUpdate: false });
    mesh.matrix.copy(matrix);
    return mesh;
  }

  /**
   * @param {BufferGeometry} geometry
   * @param {Material} material
   */
  #next(geometry, material) {
    if (this.#used === this.#meshes.length) {
      this.#meshes.push(new Mesh(geometry, material));
      this.root.add(this.#meshes[this.#used]);
    }
    return Object.assign(this.#meshes[this.#used++], { geometry, material, visible: true, renderOrder: 0 });
  }
}
