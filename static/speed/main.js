/** A world's view on show, for the screenshots with which ivgweb/speed/frames.py compares frames. */
import { loadView } from "../play/view.js";

/** @type {import("../play/view.js").View} */
let view;

/**
 * @param {string} world
 * @param {unknown} layout
 */
async function openView(world, layout) {
  const sheet = Object.assign(document.createElement("link"), { rel: "stylesheet", href: `../${world}/view.css` });
  await new Promise((onload, onerror) => document.head.append(Object.assign(sheet, { onload, onerror })));
  view = (await loadView(world)).createView({
    stage: /** @type {HTMLElement} */ (document.getElementById("stage")),
    card: document.createElement("div"),
    controls: document.createElement("div"),
    layout,
    tickMs: 1,
    command() {},
    lost() {},
  });
  await view.pose?.();
}

/** @param {unknown} state */
async function show(state) {
  view.show(state, { animate: false });
  // A 3D view draws on the display's next beat.
  if (!view.pose) await new Promise(requestAnimationFrame);
}

Object.assign(window, { openView, show });
