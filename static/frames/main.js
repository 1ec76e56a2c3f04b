/** What simulators/frames/browser.py calls to get frames from a world's own view. */
import { loadView } from "../play/view.js";

/** @type {import("../play/view.js").View[]} */
const views = [];
let isLost = false;
/** @type {Promise<unknown>} */
let lastFrame = Promise.resolve();
const REMEMBERED_PICTURES = 128;
const stage = /** @type {HTMLElement} */ (document.getElementById("stage"));

/**
 * @param {string} world
 * @param {string} layout As JSON.
 */
async function openView(world, layout) {
  const { createView, unsupported } = await loadView(world);
  let view;
  try {
    view = createView({
      stage,
      card: document.createElement("div"),
      controls: document.createElement("div"),
      layout: JSON.parse(layout),
      tickMs: 1,
      command() {},
      lost: () => (isLost = true),
    });
  } catch (error) {
    throw new Error(unsupported() ?? String(error), { cause: error });
  }
  if (view.pose) {
    const sheet = Object.assign(document.createElement("link"), { rel: "stylesheet", href: `../${world}/view.css` });
    await new Promise((onload, onerror) => document.head.append(Object.assign(sheet, { onload, onerror })));
    stage.hidden = false;
  } else (await import("../scene/panel.js")).rememberUpTo(REMEMBERED_PICTURES);
  views.push(view);
}

/**
 * @param {number} place Among the views, in the order in which they were opened.
 * @param {unknown} state
 * @returns {Promise<string | {width: number, height: number}>}
 *   The JPEG in base 64, or the size of the screenshot to take.
 */
async function frameOf(place, state) {
  const view = views[place];
  view.show(state, { animate: false });
  if (view.pose) return view.pose();
  // Three.js rejects with no reason when the context is lost.
  const jpeg = await view.frame?.().catch((error) => (error ? Promise.reject(error) : null));
  // A blank picture must not reach an assistant, or the cache.
  if (isLost || !jpeg) throw new Error("The graphics context was lost.");
  return jpeg;
}

/**
 * Where the view allows it, all are begun at once, so that one is rasterised while another is compressed.
 * @param {number} place
 * @param {unknown[]} states Only one for a view that poses.
 */
function framesOf(place, states) {
  const inTurn = (/** @type {unknown} */ state) => (lastFrame = lastFrame.then(() => frameOf(place, state)));
  return Promise.all(states.map(views[place].framesOverlap ? (state) => frameOf(place, state) : inTurn));
}

/** What draws WebGL here, or nothing. */
function rendererName() {
  const gl = document.createElement("canvas").getContext("webgl2");
  const info = gl?.getExtension("WEBGL_debug_renderer_info");
  return String((info && gl?.getParameter(info.UNMASKED_RENDERER_WEBGL)) ?? "");
}

// Nobody watches this page, so an animation loop would only take time from the frames.
Object.assign(window, { openView, frameOf, framesOf, rendererName, requestAnimationFrame: () => 0 });
