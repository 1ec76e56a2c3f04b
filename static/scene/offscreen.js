/** Pictures that are drawn off screen, and their way into a JPEG. */
import { Box2, Vector2, WebGLRenderTarget } from "three";

/** @import { WebGLRenderer } from "three" */

export const FRAME = { width: 1024, height: 384 };
const JPEG_QUALITY = 0.68;
/** @type {ArrayBuffer[]} Fresh memory costs a tenth of a frame's time. */
const spareBuffers = [];

/**
 * Reads a part of what was just drawn, while the page goes on with other work.
 * @param {WebGLRenderer} renderer
 * @param {WebGLRenderTarget} target
 * @param {Box2} patch Counted from the bottom left, as WebGL does.
 * @returns {Promise<(image: ImageData) => void>} Copies it to its place in a picture of the target's size.
 */
export async function readPatch(renderer, target, { min, max }) {
  const [width, height] = [max.x - min.x, max.y - min.y];
  const spare = spareBuffers.pop();
  const buffer = spare && spare.byteLength >= width * height * 4 ? spare : new ArrayBuffer(width * height * 4);
  const pixels = new Uint8Array(buffer, 0, width * height * 4);
  // So that a read that fails cannot leave an earlier picture.
  pixels.fill(0, 0, 4);
  await renderer.readRenderTargetPixelsAsync(target, min.x, min.y, width, height, pixels);
  // The backdrop is opaque. A dead context leaves zeros, some time before its loss is announced.
  if (!pixels[3]) throw new Error("The graphics context was lost.");
  return (image) => {
    for (let row = 0; row < height; row++) {
      const start = (image.height - 1 - min.y - row) * image.width + min.x;
      image.data.set(pixels.subarray(row * width * 4, (row + 1) * width * 4), start * 4);
    }
    spareBuffers.push(buffer);
  };
}

/**
 * Reads all that was just drawn.
 * @param {WebGLRenderer} renderer
 * @param {WebGLRenderTarget} target
 */
export async function develop(renderer, target) {
  const image = new ImageData(target.width, target.height);
  const copyTo = await readPatch(renderer, target, new Box2(new Vector2(), new Vector2(image.width, image.height)));
  copyTo(image);
  return image;
}

/** @type {(width: number, height: number) => WebGLRenderTarget} */
export const film = (width, height) => new WebGLRenderTarget(width, height, { samples: 4, resolveDepthBuffer: false });

/** A canvas as large as a frame, kept in main memory. */
export function frameSheet() {
  const canvas = Object.assign(document.createElement("canvas"), FRAME);
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
}

/**
 * In base 64. toBlob waits for idle time, which a page that is drawing may not have for seconds.
 * @param {CanvasRenderingContext2D} sheet
 */
export const jpegOf = ({ canvas }) => canvas.toDataURL("image/jpeg", JPEG_QUALITY).slice("data:image/jpeg;base64,".length);
