/** The task card, with the button that ends the game. */
import { isWhole, keepDrawn, notesOn } from "../../scene/card.js";
import { element } from "../../scene/dom.js";

/** @import { Command } from "../../play/view.js" */
/** @typedef {import("../types.js").Layout["task"]} Task */

/** @type {(className: string, label: string) => HTMLButtonElement} */
const button = (className, label) => Object.assign(element("button", className, label), { type: "button" });

export class Card {
  /** @type {{tick: HTMLElement, row: HTMLElement}[]} */
  #rows = [];
  #redraw;
  #done = Object.assign(button("", "Done"), { disabled: true });
  #question = element("p", "");
  #confirmation = Object.assign(element("div", "chore-confirmation"), { role: "group", hidden: true });

  /**
   * @param {HTMLElement} card
   * @param {Task} task
   * @param {(command: Command) => void} command
   */
  constructor(card, task, command) {
    const [finish, resume] = [button("primary", "Finish"), button("", "Keep going")];
    this.#confirmation.append(this.#question, finish, resume);
    const header = element("div", "chore-header", element("h2", "", task.title), this.#done);
    const steps = element("div", "");
    card.replaceChildren(element("div", "chore", header, this.#confirmation, steps));
    this.#redraw = keepDrawn(task, (shown) => {
      this.#rows = shown.lines.map((line) => {
        const tick = Object.assign(element("span", "chore-tick"), { hidden: !isWhole(shown) });
        return { tick, row: element("li", "", tick, element("span", "", line)) };
      });
      steps.replaceChildren(element("ul", "", ...this.#rows.map(({ row }) => row)), ...notesOn(shown));
    });

    this.#done.addEventListener("click", () => {
      this.#ask(true);
      resume.focus();
    });
    resume.addEventListener("click", () => this.#ask(false));
    finish.addEventListener("click", () => {
      this.#ask(false);
      command({ verb: "done" });
    });
    this.#confirmation.addEventListener("keydown", ({ code }) => code === "Escape" && this.#ask(false));
  }

  /** @param {boolean} active */
  setActive(active) {
    this.#done.disabled = !active;
    if (!active) this.#ask(false);
  }

  /**
   * @param {boolean[]} ticked
   * @param {Task} [task]
   */
  show(ticked, task) {
    this.#redraw(task);
    for (const [index, { row, tick }] of this.#rows.entries()) {
      row.classList.toggle("chore-ticked", Boolean(ticked[index]));
      Object.assign(tick, ticked[index] ? { role: "img", ariaLabel: "Ticked" } : { role: null, ariaLabel: null });
    }
    const left = ticked.filter((isTicked) => !isTicked).length;
    const warning = left ? `${left === 1 ? "One line is" : `${left} lines are`} not ticked. ` : "";
    this.#question.textContent = this.#confirmation.ariaLabel = `${warning}End the game now?`;
  }

  /** @param {boolean} isAsking */
  #ask(isAsking) {
    this.#confirmation.hidden = !isAsking;
    this.#done.hidden = isAsking;
  }
}
