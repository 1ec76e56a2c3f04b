/** The task card, with the button that ends the game. */
import { keepDrawn, notesOn } from "../scene/card.js";
import { element } from "../scene/dom.js";

/** @type {(className: string, label: string) => HTMLButtonElement} */
const button = (className, label) => Object.assign(element("button", className, label), { type: "button" });

/**
 * Keeps what is to be typed, which stands in quotes, from the browser's translation.
 * @param {string} text
 */
const withLiterals = (text) =>
  text.split(/(“.*?”)/).map((part, index) => (index % 2 ? Object.assign(element("span", "", part), { translate: false }) : part));

/**
 * @param {HTMLElement} card
 * @param {import("./types.js").Layout} task
 * @param {(command: import("../play/view.js").Command) => void} command
 */
export function showTask(card, task, command) {
  const [done, finish, resume] = [button("", "I’m done"), button("primary", "Finish"), button("", "Keep going")];
  const footer = element("div", "errand-footer", element("p", "", "Change nothing else."), done);
  const confirmation = element("div", "errand-confirmation", element("p", "", "End the game now?"), finish, resume);
  const [story, list, notes] = [element("p", "errand-story"), element("ul", ""), element("div", "")];
  card.replaceChildren(element("div", "errand", element("h2", "", task.title), story, list, notes, footer, confirmation));
  const redraw = keepDrawn(task, (shown) => {
    story.textContent = shown.story;
    list.replaceChildren(...shown.outcomes.map((outcome) => element("li", "", ...withLiterals(outcome))));
    notes.replaceChildren(...notesOn(shown));
    for (const part of [story, list, notes]) part.hidden = !part.hasChildNodes();
  });

  /** @param {boolean} isAsking */
  function ask(isAsking) {
    confirmation.hidden = !isAsking;
    footer.hidden = isAsking;
    if (isAsking) resume.focus();
  }

  /** @param {boolean} active */
  function setActive(active) {
    done.disabled = !active;
    ask(false);
  }

  done.addEventListener("click", () => ask(true));
  resume.addEventListener("click", () => ask(false));
  finish.addEventListener("click", () => {
    ask(false);
    command({ verb: "done" });
  });
  setActive(false);
  return { setActive, redraw };
}
