/** Small pieces that every part of the glass is made of. */
import { element } from "../../scene/dom.js";
import { ICONS } from "../../vendor/lucide/icons.js";

/** @import { Command } from "../../play/view.js" */

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 */
function shape(tag, attributes) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return node;
}

/**
 * @param {string} name
 * @param {string} [className]
 */
export function icon(name, className = "") {
  const svg = shape("svg", { viewBox: "0 0 24 24", class: `phone-icon ${className}`, "aria-hidden": "true" });
  svg.append(...(ICONS[name] ?? []).map(([tag, attributes]) => shape(tag, attributes)));
  return svg;
}

/**
 * @param {HTMLElement} node
 * @param {Command | null} command
 */
export function setCommand(node, command) {
  node.dataset.command = JSON.stringify(command);
}

/**
 * @param {HTMLElement} node
 * @returns {Command | null}
 */
export function commandOf(node) {
  return JSON.parse(node.dataset.command ?? "null");
}

/**
 * Makes a node give a command when it is pressed. No `button` is used, because the page's own
 * styles for those would reach the participant's phone and not the assistant's frames.
 * @template {HTMLElement} Node
 * @param {Node} node
 * @param {string} name
 * @param {Command | null} command Null for a key that only changes the keyboard.
 */
export function pressable(node, name, command) {
  setCommand(node, command);
  return Object.assign(node, { role: "button", ariaLabel: name, tabIndex: -1 });
}

/** A box whose contents are drawn again only when their data changes, so that focus stays put. */
export class Slot {
  #drawn = "";

  /** @param {string} className */
  constructor(className) {
    this.node = element("div", className);
  }

  /**
   * @param {unknown} data
   * @param {() => (Node | string)[]} draw
   */
  fill(data, draw) {
    const signature = JSON.stringify(data);
    if (signature !== this.#drawn) this.node.replaceChildren(...draw());
    this.#drawn = signature;
  }
}
