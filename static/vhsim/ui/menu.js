/** The small menu of what can be done with one thing. */
import { element } from "../../scene/dom.js";
import { keys } from "../../scene/keyboard.js";

/** @import { Command } from "../../play/view.js" */
/** @import { Action, FlatState } from "../types.js" */

const MARGIN = 8;
/** @type {Record<string, number | undefined>} */
const STEPS = { ArrowDown: 1, KeyS: 1, KeyE: 1, ArrowUp: -1, KeyW: -1, KeyQ: -1 };

/**
 * @param {HTMLElement} root
 * @param {HTMLElement} node
 * @param {number} left
 * @param {number} top
 */
export function placeWithin(root, node, left, top) {
  /** @type {(start: number, room: number) => string} */
  const inside = (start, room) => `${Math.max(MARGIN, Math.min(start, room - MARGIN))}px`;
  Object.assign(node.style, {
    left: inside(left, root.clientWidth - node.offsetWidth),
    top: inside(top, root.clientHeight - node.offsetHeight),
  });
  const [box, map] = [node, root.querySelector(".flat-map")].map((part) => part?.getBoundingClientRect());
  if (box && map && box.right > map.left && box.top < map.bottom) {
    node.style.left = inside(node.offsetLeft - (box.right - map.left) - MARGIN, root.clientWidth);
  }
}

export class Menu {
  /** @type {string | undefined} What it is open for. */
  subject;
  #root;
  #command;
  #offered = "";
  /** @type {HTMLButtonElement[]} */
  #items = [];
  #node = Object.assign(element("div", "flat-menu"), { role: "menu", hidden: true });

  /**
   * @param {HTMLElement} root
   * @param {(command: Command) => void} command
   */
  constructor(root, command) {
    this.#root = root;
    this.#command = command;
    root.append(this.#node);
    this.#node.addEventListener("keydown", (event) => this.#press(event));
    // Safari gives no focus to a clicked button, which would close the menu before the click.
    this.#node.addEventListener("mousedown", (event) => event.preventDefault());
    this.#node.addEventListener("focusout", ({ relatedTarget }) => {
      if (!this.#items.some((item) => item === relatedTarget)) this.close();
    });
  }

  /**
   * @param {string} subject
   * @param {string} name
   * @param {Action[]} actions
   * @param {string} note Why the obvious action is not among them, if so.
   * @param {{x: number, y: number}} at
   */
  open(subject, name, actions, note, { x, y }) {
    this.#items = actions.map(({ label, command }, index) => {
      const number = Object.assign(keys(String(index + 1)), { ariaHidden: "true" });
      const item = Object.assign(element("button", "", label, number), {
        type: "button",
        role: "menuitem",
        tabIndex: -1,
      });
      item.addEventListener("pointermove", () => item.focus());
      item.addEventListener("click", () => {
        this.close();
        this.#command(command);
      });
      return item;
    });
    const heading = Object.assign(element("b", "", name), { ariaHidden: "true" });
    this.#node.replaceChildren(heading, ...(note ? [element("p", "", note)] : []), ...this.#items);
    Object.assign(this.#node, { hidden: false, ariaLabel: `${name} ${note}`.trim() });
    this.subject = subject;
    this.#offered = JSON.stringify(actions);
    placeWithin(this.#root, this.#node, x + MARGIN, y - MARGIN);
    this.#items[0].focus();
  }

  /**
   * Closes when its offers no longer hold, since items that changed under the pointer would be misclicked.
   * @param {FlatState["actions"]} actions
   */
  update(actions) {
    if (this.subject && JSON.stringify(actions[this.subject]) !== this.#offered) this.close();
  }

  close() {
    this.subject = undefined;
    for (const item of this.#items.splice(0)) item.blur();
    this.#node.hidden = true;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { code, repeat } = event;
    const [step, digit] = [STEPS[code], /^(?:Digit|Numpad)([1-9])$/.exec(code)?.[1]];
    const at = this.#items.findIndex((item) => item === document.activeElement);
    if (step) this.#items.at((at + step) % this.#items.length)?.focus();
    else if (digit) this.#items[Number(digit) - 1]?.click();
    else if (code === "Space") {
      // The press that opened the menu may still be held.
      if (!repeat) this.#items[at]?.click();
    } else if (code === "Escape") this.close();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
}
