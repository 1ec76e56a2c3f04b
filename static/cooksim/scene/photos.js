/** Pictures that are drawn off screen: the assistant's frames, and food for the order card. */
import { Box3, Mesh, OrthographicCamera, Scene, Vector3, WebGLRenderTarget } from "three";
import { thingGeometry } from "../models/food.js";
import { SOLID } from "../models/model.js";
import { plating } from "../models/plating.js";
import { eyesCamera, overheadCamera } from "./cameras.js";
import { settled } from "./motion.js";
import { Repainter } from "./repainter.js";

/**
 * @import { WebGLRenderer } from "three"
 * @import { Food, Portion } from "../models/plating.js"
 * @import { KitchenState, Layout } from "../types.js"
 * @import { Kitchen } from "./kitchen.js"
 */

const [HALF, HEIGHT] = [512, 384];
const JPEG_QUALITY = 0.68;

/**
 * Reads what was just drawn, without holding up the page.
 * @param {WebGLRenderer} renderer
 * @param {WebGLRenderTarget} target
 */
async function develop(renderer, target) {
  const { width, height } = target;
  const upsideDown = new Uint8Array(width * height * 4);
  await renderer.readRenderTargetPixelsAsync(target, 0, 0, width, height, upsideDown);
  const image = new ImageData(width, height);
  for (let row = 0; row < height; row++) {
    image.data.set(upsideDown.subarray(row * width * 4, (row + 1) * width * 4), (height - 1 - row) * width * 4);
  }
  return image;
}

/** @type {(width: number, height: number) => WebGLRenderTarget} */
const film = (width, height) => new WebGLRenderTarget(width, height, { samples: 4, resolveDepthBuffer: false });

/**
 * @param {WebGLRenderer} renderer
 * @param {Kitchen} kitchen
 * @returns {(state: KitchenState) => Promise<Blob>}
 */
export function frameTaker(renderer, kitchen) {
  const sides = /** @type {const} */ (["overhead", "eyes"]).map((viewpoint) => {
    const target = film(HALF, HEIGHT);
    return { viewpoint, target, repainter: new Repainter(renderer, target) };
  });
  const overhead = overheadCamera(kitchen.layout, HALF / HEIGHT, 0);
  const canvas = Object.assign(document.createElement("canvas"), { width: 2 * HALF, height: HEIGHT });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  return async (state) => {
    const moment = settled(state);
    const halves = sides.map(({ viewpoint, target, repainter }) => {
      const camera = viewpoint === "overhead" ? overhead : eyesCamera(moment, HALF / HEIGHT);
      kitchen.arrange(moment, viewpoint, camera);
      repainter.paint(kitchen.scene, camera);
      return develop(renderer, target);
    });
    for (const [index, half] of (await Promise.all(halves)).entries()) context.putImageData(half, index * HALF, 0);
    // toBlob waits for idle time, which a page that is drawing may not have for seconds.
    const jpeg = atob(canvas.toDataURL("image/jpeg", JPEG_QUALITY).split(",")[1]);
    // Uint8Array.from would take 5 ms.
    const bytes = new Uint8Array(jpeg.length);
    for (let i = 0; i < bytes.length; i++) bytes[i] = jpeg.charCodeAt(i);
    return new Blob([bytes], { type: "image/jpeg" });
  };
}

/**
 * @param {WebGLRenderer} renderer
 * @param {Portion[]} portions
 * @param {number} pixels
 */
async function stillLife(renderer, portions, pixels) {
  const scene = new Scene();
  for (const { geometry, at, size } of portions) {
    const mesh = new Mesh(geometry, SOLID);
    mesh.position.set(...at);
    mesh.scale.setScalar(size);
    scene.add(mesh);
  }
  scene.rotation.x = 0.72;
  const bounds = new Box3().setFromObject(scene, true);
  const [{ x, y }, size] = [bounds.getCenter(new Vector3()), bounds.getSize(new Vector3())];
  const half = Math.max(size.x, size.y) * 0.56;
  const target = film(pixels, pixels);
  renderer.setRenderTarget(target);
  renderer.render(scene, new OrthographicCamera(x - half, x + half, y + half, y - half, -2, 2));
  renderer.setRenderTarget(null);
  const image = await develop(renderer, target);
  target.dispose();
  return image;
}

/**
 * @param {WebGLRenderer} renderer
 * @param {Food} food
 * @param {number} pixels
 */
export function foodPicture(renderer, food, pixels) {
  return stillLife(renderer, [{ geometry: thingGeometry(food), at: [0, 0, 0], size: 1 }], pixels);
}

/**
 * @param {WebGLRenderer} renderer
 * @param {Layout["order"]} order
 * @param {number} pixels
 */
export function dishPicture(renderer, { parts, ordered }, pixels) {
  const plate = thingGeometry({ name: "plate", state: "raw" });
  return stillLife(renderer, [{ geometry: plate, at: [0, 0, 0], size: 1 }, ...plating(parts, ordered)], pixels);
}
