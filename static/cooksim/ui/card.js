/** The order card. */
import { isWhole, keepDrawn, notesOn } from "../../scene/card.js";
import { capitalised, element } from "../../scene/dom.js";
import { dishPicture, foodPicture } from "../scene/photos.js";

/** @import { KitchenState, Layout, Part } from "../types.js" */

const PIXELS = { dish: 144, part: 64, outcome: 400 };

/**
 * @param {string} className
 * @param {Promise<ImageData>} picture
 */
function canvasOf(className, picture) {
  const canvas = element("canvas", className);
  canvas.ariaHidden = "true";
  picture.then(
    (image) =>
      Object.assign(canvas, { width: image.width, height: image.height }).getContext("2d")?.putImageData(image, 0, 0),
    // The context was lost, which the view reports. The words are enough.
    () => canvas.remove(),
  );
  return canvas;
}

/** @param {Part} part */
function stepsOf({ steps }) {
  const chips = steps.map((step) => element("span", `order-step order-step-${step}`, step));
  return element(
    "span",
    "order-steps",
    ...(chips.length ? chips.flatMap((chip, i) => (i ? [" then ", chip] : [chip])) : ["as it is"]),
  );
}

/**
 * @param {HTMLElement} card
 * @param {Layout["order"]} first
 * @param {import("three").WebGLRenderer} renderer
 * @returns {(state: KitchenState) => void} Brings the card up to date.
 */
export function showOrder(card, first, renderer) {
  /** @type {(plated: KitchenState["plated"]) => void} */
  let tickOff;
  const redraw = keepDrawn(first, (order) => (tickOff = (isWhole(order) ? drawWhole : drawWithoutSteps)(card, order, renderer)));
  return (state) => {
    redraw(state.card);
    tickOff(state.plated);
  };
}

/** @type {typeof drawWhole} */
function drawWithoutSteps(card, order, renderer) {
  const rule = order.ordered ? "Make this dish. The order of plating matters." : "Make this dish.";
  const outcome = order.parts.length
    ? [element("p", "order-rule", rule), canvasOf("order-outcome", dishPicture(renderer, order, PIXELS.outcome))]
    : [];
  card.replaceChildren(element("div", "order", element("h2", "order-title", order.title), ...outcome, ...notesOn(order)));
  return () => {};
}

/**
 * @param {HTMLElement} card
 * @param {Layout["order"]} order
 * @param {import("three").WebGLRenderer} renderer
 * @returns {(plated: KitchenState["plated"]) => void} Ticks the parts that are on the plate.
 */
function drawWhole(card, order, renderer) {
  const rows = order.parts.map((part, index) => {
    const tick = element("span", "order-tick", order.ordered ? String(index + 1) : "");
    const picture = canvasOf("order-picture", foodPicture(renderer, part, PIXELS.part));
    const row = element(
      "li",
      "order-part",
      tick,
      picture,
      element("span", "order-name", capitalised(part.name)),
      stepsOf(part),
    );
    return { part, row, tick };
  });
  const heading = element(
    "div",
    "order-heading",
    element("h2", "order-title", order.title),
    element("p", "order-rule", order.ordered ? "Plate in this order" : "Plate in any order"),
  );
  const header = element(
    "div",
    "order-header",
    canvasOf("order-dish", dishPicture(renderer, order, PIXELS.dish)),
    heading,
  );
  const list = element(order.ordered ? "ol" : "ul", "order-parts", ...rows.map(({ row }) => row));
  card.replaceChildren(element("div", "order", header, list, ...notesOn(order)));

  return (plated) => {
    const left = [...plated];
    for (const { part, row, tick } of rows) {
      const found = left.findIndex(([name, state]) => name === part.name && state === part.state);
      if (found >= 0) left.splice(found, 1);
      row.classList.toggle("order-plated", found >= 0);
      tick.role = found >= 0 ? "img" : null;
      tick.ariaLabel = found >= 0 ? "On the plate" : null;
    }
  };
}
