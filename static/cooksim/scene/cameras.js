/** The fixed view from above, and the cook's own. */
import { Box2, MathUtils, PerspectiveCamera, Vector2, Vector3 } from "three";
import { TOP } from "../models/palette.js";
import { WALL } from "../models/walls.js";

/**
 * @import { Layout } from "../types.js"
 * @import { Moment } from "./motion.js"
 */

const TILT = MathUtils.degToRad(53);
const EYES = { height: 1.54, setBack: 0.3, pitch: MathUtils.degToRad(22), widthDegrees: 84, tallestDegrees: 66 };

/**
 * Looks from the south, cropped to the room so that everything is as large as it can be.
 * @param {Layout} layout
 * @param {number} aspect
 * @param {number} margin The share of the picture to leave free.
 */
export function overheadCamera({ width, depth }, aspect, margin) {
  const camera = new PerspectiveCamera(30, 1, 8, 40);
  const middle = new Vector3((width - 1) / 2, TOP, (depth - 1) / 2);
  camera.position
    .set(0, Math.sin(TILT), Math.cos(TILT))
    .multiplyScalar(2.1 * Math.max(width, depth))
    .add(middle);
  camera.lookAt(middle);
  camera.updateMatrixWorld();

  const bounds = new Box2();
  for (const x of [-0.5 - WALL.thickness, width - 0.5 + WALL.thickness]) {
    for (const [y, z] of [
      [WALL.cutaway, -0.5 - WALL.thickness],
      [WALL.tiled, depth - 0.5],
      [-0.14, depth - 0.4],
    ]) {
      const corner = new Vector3(x, y, z).project(camera);
      bounds.expandByPoint(new Vector2(corner.x, corner.y));
    }
  }
  const [size, centre] = [bounds.getSize(new Vector2()), bounds.getCenter(new Vector2())];
  const tall = Math.max(size.y, size.x / aspect) / (1 - margin);
  camera.setViewOffset(2, 2, 1 + centre.x - (tall * aspect) / 2, 1 - centre.y - tall / 2, tall * aspect, tall);
  return camera;
}

/**
 * @param {Moment} moment
 * @param {number} aspect
 */
export function eyesCamera({ position, yaw }, aspect) {
  const fitted = 2 * Math.atan(Math.tan(MathUtils.degToRad(EYES.widthDegrees) / 2) / aspect);
  const camera = new PerspectiveCamera(
    MathUtils.clamp(MathUtils.radToDeg(fitted), 62, EYES.tallestDegrees),
    aspect,
    0.1,
    14,
  );
  camera.position.set(
    position.x - Math.sin(yaw) * EYES.setBack,
    EYES.height,
    position.y - Math.cos(yaw) * EYES.setBack,
  );
  camera.rotation.set(-EYES.pitch, yaw + Math.PI, 0, "YXZ");
  camera.updateMatrixWorld();
  return camera;
}
