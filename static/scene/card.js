/** What the cards of all worlds share. A study can show less of a card, and change it during play. */
import { element } from "./dom.js";

/**
 * What simulators/core/display.py adds to a world's card.
 *
 * @typedef {object} Shown
 * @property {"whole" | "outcome" | "title"} [detail]
 * @property {string[]} [changes] The changes of plan so far.
 */

/** @param {Shown} card */
export const isWhole = ({ detail = "whole" }) => detail === "whole";

/**
 * Says why the steps are missing, and what has changed.
 * @param {Shown} card
 */
export function notesOn({ detail, changes = [] }) {
  const absence = detail === "title" ? [element("p", "card-absence", "The steps are shown only before the game.")] : [];
  const news = changes.map((words) =>
    Object.assign(element("p", "card-change", element("strong", "", "Change of plan"), words), { role: "alert" }),
  );
  return [...absence, ...news];
}

/**
 * Draws the card now, and again whenever a state brings another.
 * @template Card
 * @param {Card} first
 * @param {(card: Card) => void} draw
 * @returns {(card: Card | undefined) => void}
 */
export function keepDrawn(first, draw) {
  let drawn = JSON.stringify(first);
  draw(first);
  return (card) => {
    if (card && drawn !== (drawn = JSON.stringify(card))) draw(card);
  };
}
