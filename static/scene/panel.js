/**
 * One camera's part of a frame. People come back to the same few places, so a panel remembers its
 * picture from each, and draws and reads only what has changed there since.
 */
import { film, readPatch } from "./offscreen.js";
import { Repainter } from "./repainter.js";

/** @import { Camera, Scene, WebGLRenderer } from "three" */

/** @type {Map<string, {repainter: Repainter, image: ImageData}>} Of all panels, the last used last. */
const remembered = new Map();
let [mostRemembered, panels] = [8, 0];

/** @param {number} pictures For the whole page. Each takes nearly 1 MB. */
export function rememberUpTo(pictures) {
  mostRemembered = pictures;
}

export class Panel {
  #id = panels++;
  #renderer;
  #target;

  /**
   * @param {WebGLRenderer} renderer
   * @param {number} width
   * @param {number} height
   */
  constructor(renderer, width, height) {
    this.#renderer = renderer;
    this.#target = film(width, height);
  }

  /**
   * Draws at once, so the scene may be changed before the promise settles.
   * @param {Scene} scene
   * @param {Camera} camera
   * @returns {Promise<() => ImageData>} Brings the picture up to date. Call these through `inOrder`.
   */
  async paint(scene, camera) {
    const { repainter, image } = this.#seenThrough(camera);
    const reads = repainter.paint(scene, camera).map((patch) => readPatch(this.#renderer, this.#target, patch));
    const patches = await Promise.all(reads);
    return () => {
      for (const copyTo of patches) copyTo(image);
      return image;
    };
  }

  /** @param {Camera} camera */
  #seenThrough({ projectionMatrix, matrixWorldInverse }) {
    const key = [this.#id, projectionMatrix.elements, matrixWorldInverse.elements].join();
    const picture = remembered.get(key) ?? {
      repainter: new Repainter(this.#renderer, this.#target),
      image: new ImageData(this.#target.width, this.#target.height),
    };
    remembered.delete(key);
    remembered.set(key, picture);
    if (remembered.size > mostRemembered) remembered.delete([...remembered.keys()][0]);
    return picture;
  }
}

/**
 * A queue that finishes frames in the order in which they were painted, since each builds on the
 * last. For the same reason, all fail once one has.
 * @returns {<T>(painted: Promise<T>, finish: (value: T) => string) => Promise<string>}
 */
export function inOrder() {
  let last = Promise.resolve("");
  return (painted, finish) => (last = Promise.all([painted, last]).then(([value]) => finish(value)));
}
