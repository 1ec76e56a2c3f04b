import { LinearSRGBColorSpace, WebGLRenderer } from "three";

/** @param {string} subject What the view draws, such as "the kitchen". */
export function whyNoWebGL(subject) {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context ? null : `This browser cannot draw ${subject}, because WebGL 2 is missing or turned off.`;
}

/**
 * A renderer that suits `Model` and `Repainter`.
 * @param {string} label
 * @param {number} backdrop
 */
export function createRenderer(label, backdrop) {
  const renderer = new WebGLRenderer({ antialias: true, preserveDrawingBuffer: true });
  renderer.outputColorSpace = LinearSRGBColorSpace;
  renderer.setClearColor(backdrop);
  Object.assign(renderer.domElement, { role: "img", ariaLabel: label });
  return renderer;
}
