/** Pictures that are drawn off screen, and their way into a JPEG. */
import { WebGLRenderTarget } from "three";

/** @import { WebGLRenderer } from "three" */

export const FRAME = { width: 1024, height: 384 };
const JPEG_QUALITY = 0.68;

/**
 * Reads what was just drawn, without holding up a page that is on show.
 * @param {WebGLRenderer} renderer
 * @param {WebGLRenderTarget} target
 */
export async function develop(renderer, target) {
  const { width, height } = target;
  const upsideDown = new Uint8Array(width * height * 4);
  const area = /** @type {const} */ ([target, 0, 0, width, height, upsideDown]);
  // The asynchronous read polls, which is wasted on a page that nobody watches.
  if (renderer.domElement.offsetParent) await renderer.readRenderTargetPixelsAsync(...area);
  else renderer.readRenderTargetPixels(...area);
  const image = new ImageData(width, height);
  for (let row = 0; row < height; row++) {
    image.data.set(upsideDown.subarray(row * width * 4, (row + 1) * width * 4), (height - 1 - row) * width * 4);
  }
  return image;
}

/** @type {(width: number, height: number) => WebGLRenderTarget} */
export const film = (width, height) => new WebGLRenderTarget(width, height, { samples: 4, resolveDepthBuffer: false });

/** A canvas as large as a frame, kept in main memory. */
export function frameSheet() {
  const canvas = Object.assign(document.createElement("canvas"), FRAME);
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
}

/** @param {CanvasRenderingContext2D} sheet */
export function jpegOf({ canvas }) {
  // toBlob waits for idle time, which a page that is drawing may not have for seconds.
  const jpeg = atob(canvas.toDataURL("image/jpeg", JPEG_QUALITY).split(",")[1]);
  // Uint8Array.from would take 5 ms.
  const bytes = new Uint8Array(jpeg.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = jpeg.charCodeAt(i);
  return new Blob([bytes], { type: "image/jpeg" });
}
