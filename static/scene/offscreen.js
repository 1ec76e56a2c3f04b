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
  const image = new ImageData(width, height);
  const pixels = new Uint8Array(image.data.buffer);
  const area = /** @type {const} */ ([target, 0, 0, width, height, pixels]);
  // The asynchronous read polls, which is wasted on a page that nobody watches.
  if (renderer.domElement.offsetParent) await renderer.readRenderTargetPixelsAsync(...area);
  else renderer.readRenderTargetPixels(...area);
  // The backdrop is opaque. A dead context leaves zeros, some time before its loss is announced.
  if (!pixels.some(Boolean)) throw new Error("The graphics context was lost.");
  // WebGL counts its rows from the bottom.
  const [rowBytes, spare] = [width * 4, new Uint8Array(width * 4)];
  for (let top = 0, bottom = pixels.length - rowBytes; top < bottom; top += rowBytes, bottom -= rowBytes) {
    spare.set(pixels.subarray(top, top + rowBytes));
    pixels.copyWithin(top, bottom, bottom + rowBytes);
    pixels.set(spare, bottom);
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

/**
 * In base 64. toBlob waits for idle time, which a page that is drawing may not have for seconds.
 * @param {CanvasRenderingContext2D} sheet
 */
export const jpegOf = ({ canvas }) => canvas.toDataURL("image/jpeg", JPEG_QUALITY).slice("data:image/jpeg;base64,".length);
