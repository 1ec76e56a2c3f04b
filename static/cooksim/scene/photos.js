/** Pictures that are drawn off screen: the assistant's frames, and food for the order card. */
import { Box3, Mesh, OrthographicCamera, Scene, Vector3 } from "three";
import { FRAME, develop, film, frameSheet, jpegOf } from "../../scene/offscreen.js";
import { SOLID } from "../../scene/model.js";
import { Panel, inOrder } from "../../scene/panel.js";
import { thingGeometry } from "../models/food.js";
import { plating } from "../models/plating.js";
import { eyesCamera, overheadCamera } from "./cameras.js";
import { drawOutline } from "./marks.js";
import { settled } from "./motion.js";

/**
 * @import { WebGLRenderer } from "three"
 * @import { Food, Portion } from "../models/plating.js"
 * @import { KitchenState, Layout } from "../types.js"
 * @import { Kitchen } from "./kitchen.js"
 */

const [HALF, HEIGHT] = [FRAME.width / 2, FRAME.height];

/**
 * @param {WebGLRenderer} renderer
 * @param {Kitchen} kitchen
 * @returns {(state: KitchenState) => Promise<string>}
 */
export function frameTaker(renderer, kitchen) {
  const sides = /** @type {const} */ (["overhead", "eyes"]).map((viewpoint) => ({
    viewpoint,
    panel: new Panel(renderer, HALF, HEIGHT),
  }));
  const overhead = overheadCamera(kitchen.layout, HALF / HEIGHT, 0);
  const [sheet, finish] = [frameSheet(), inOrder()];
  return (state) => {
    const moment = settled(state);
    const goal = kitchen.layout.stations.find(({ id }) => id === state.cook.headingFor);
    const painted = sides.map(({ viewpoint, panel }) => {
      const camera = viewpoint === "overhead" ? overhead : eyesCamera(moment, HALF / HEIGHT);
      kitchen.arrange(moment, viewpoint, camera);
      // Without it, carrying raw food to the plate would look like carrying it to the board.
      if (goal) drawOutline(kitchen.pool, goal, "goal");
      return panel.paint(kitchen.scene, camera);
    });
    return finish(Promise.all(painted), (halves) => {
      for (const [index, half] of halves.entries()) sheet.putImageData(half(), index * HALF, 0);
      return jpegOf(sheet);
    });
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
