/** The world, drawn by the view that participants play in. */
import { byId } from "../pages/dom.js";
import { loadView } from "../play/view.js";

/** @import { Recording } from "./types.js" */

/** @typedef {Record<"stages" | "cards" | "trouble", HTMLElement>} Places */

/** @returns {Places} */
function placesOnThePage() {
  const find = (/** @type {string} */ id) => byId(id, HTMLElement);
  return { stages: find("stages"), cards: find("cards"), trouble: find("trouble") };
}

/**
 * @param {Recording} recording
 * @param {number} tickMs How long a move from one tick to the next takes.
 * @param {Places} places
 * @returns {Promise<(tick: number, animate: boolean) => void>} Does nothing if this browser cannot draw.
 */
export async function openWorld({ world, layouts, moments }, tickMs, places = placesOnThePage()) {
  /** @param {string | null} words */
  const showTrouble = (words) => Object.assign(places.trouble, { textContent: words, hidden: !words });
  const module = await loadView(world).catch(() => null);
  const trouble = module ? module.unsupported() : "The world could not be loaded. Reload the page to try again.";
  showTrouble(trouble);
  if (!module || trouble) return () => {};

  // A view keeps its layout for life, so a plan change needs another. A hidden one draws nothing.
  const sets = layouts.map((layout) => {
    const [stage, card] = [places.stages, places.cards].map((place) =>
      place.appendChild(Object.assign(document.createElement("div"), { hidden: true })),
    );
    const view = module.createView({
      stage,
      card,
      controls: document.createElement("div"),
      layout,
      tickMs,
      command() {},
      lost: () => showTrouble("The graphics stopped working. Reload the page to see the world again."),
    });
    return { stage, card, view };
  });

  let shown = -1;
  return (tick, animate) => {
    if (tick === shown) return;
    const { layout, state } = moments[tick];
    const follows = tick === shown + 1 && moments[shown]?.layout === layout;
    shown = tick;
    sets[layout].view.show(state, { animate: animate && follows });
    for (const [index, { stage, card }] of sets.entries()) stage.hidden = card.hidden = index !== layout;
  };
}
