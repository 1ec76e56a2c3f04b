/** What the keyboards of the walkable worlds have in common. */
import { element } from "./dom.js";

/** A held key asks again this late in a tick, so that letting go leaves no step waiting. */
export const REPEAT_SHARE = 0.8;

/** @param {KeyboardEvent} event */
export function isForThePage({ target, code, ctrlKey, metaKey, altKey }) {
  if (ctrlKey || metaKey || altKey) return true;
  if (!(target instanceof HTMLElement)) return false;
  if (target.isContentEditable || target.closest("input, textarea, select, dialog")) return true;
  return code === "Space" && target.closest("button, summary") !== null;
}

/** @param {string[]} names */
export const keys = (...names) =>
  Object.assign(element("span", "scene-keys", ...names.map((name) => element("kbd", "", name))), { translate: false });

/**
 * @param {HTMLElement} controls
 * @param {(Node | string)[][]} entries
 */
export function listKeys(controls, entries) {
  controls.replaceChildren(element("ul", "scene-legend", ...entries.map((entry) => element("li", "", ...entry))));
}
