/** Meshes that are listed anew for every picture, and reused from one picture to the next. */
import { Group, Mesh } from "three";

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
   * @param {import("three").BufferGeometry} geometry
   * @param {import("three").Material} material
   * @param {import("three").Vector3} position
   * @param {number} [size]
   * @param {number} [yaw]
   */
  draw(geometry, material, position, size = 1, yaw = 0) {
    if (this.#used === this.#meshes.length) {
      this.#meshes.push(new Mesh(geometry, material));
      this.root.add(this.#meshes[this.#used]);
    }
    const mesh = Object.assign(this.#meshes[this.#used++], { geometry, material, visible: true, renderOrder: 0 });
    mesh.position.copy(position);
    mesh.rotation.set(0, yaw, 0);
    mesh.scale.setScalar(size);
    return mesh;
  }
}
