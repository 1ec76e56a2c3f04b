/** Rows, and the text between them. */
import { element } from "../../scene/dom.js";
import { icon, pressable, setCommand, Slot } from "./parts.js";

/** @import { Block } from "../types.js" */

/** @type {Record<string, string | null>} */
const ROLES = { switch: "switch", choice: "radio", slider: "slider", info: null };

/** @param {Block} block */
function tile({ icon: name = "settings", tint = "grey" }) {
  const node = element("span", "phone-tile", icon(name));
  node.dataset.tint = tint;
  return node;
}

/** @param {Block} block */
function valueOf({ value = "", squeeze, typing, kind }) {
  const node = element("span", "phone-value", value);
  if (squeeze) node.style.fontSize = `${squeeze}em`;
  if (typing) node.append(element("i", "phone-caret"));
  if (!value && (kind === "query" || (kind === "field" && !typing))) {
    node.append(element("span", "phone-placeholder", kind === "query" ? "Search" : "Not set"));
  }
  return node;
}

/** @param {Block} block */
function track({ steps = [], value = "" }) {
  const marks = element("span", "phone-marks", ...steps.map(() => element("i", "")));
  const node = element("span", "phone-track", marks, element("i", "phone-knob"));
  node.style.setProperty("--share", String(steps.indexOf(value) / (steps.length - 1)));
  return node;
}

/** @param {Block} block */
function accessory({ kind, typing, value }) {
  if (kind === "switch") return [element("span", "phone-switch")];
  if (kind === "choice") return [icon("check", "phone-check")];
  if (kind === "link" || kind === "result") return [icon("chevron-right", "phone-chevron")];
  if (typing && value) return [pressable(element("span", "phone-clear", icon("x")), "Clear", { verb: "clear" })];
  return [];
}

/** @param {Block} block */
function contents(block) {
  const { kind, text } = block;
  if (kind === "intro") return [tile(block), element("b", "", block.value ?? ""), element("span", "", text)];
  if (!block.label) return [text];
  if (kind === "search") return [icon("search"), element("span", "phone-placeholder", text)];
  if (kind === "query") return [icon("search"), valueOf(block), ...accessory(block)];

  const words = element("span", "phone-words", element("span", "phone-label", text));
  if (block.value || kind === "field") words.append(valueOf(block));
  const parts = [...(block.icon ? [tile(block)] : []), words, ...accessory(block)];
  if (kind === "slider") parts.push(track(block));
  if (block.meter) {
    const meter = element("span", "phone-meter");
    meter.style.setProperty("--share", String(block.meter / 100));
    parts.push(meter);
  }
  return parts;
}

/**
 * @param {HTMLElement} node
 * @param {Block} block
 */
function offerControl(node, { kind, label = "", value = "", on, disabled, steps, typing }) {
  // A field that is being typed in holds a button of its own.
  const role = kind in ROLES ? ROLES[kind] : typing ? "group" : "button";
  Object.assign(node, { role, tabIndex: -1 }).dataset.label = label;
  if (!role) return;
  node.ariaDisabled = String(Boolean(disabled));
  if (steps) {
    node.dataset.steps = JSON.stringify(steps);
    const [ariaValueNow, ariaValueMax] = [steps.indexOf(value), steps.length - 1].map(String);
    Object.assign(node, { ariaLabel: label, ariaValueMin: "0", ariaValueMax, ariaValueNow, ariaValueText: value });
    return;
  }
  if (kind in ROLES) node.ariaChecked = String(Boolean(on));
  const flip = on ? "turn_off" : "turn_on";
  setCommand(node, { verb: kind === "switch" ? flip : "tap", target: label });
}

/**
 * A switch keeps its nodes when it flips, so that its knob slides.
 * @param {Slot} slot
 * @param {Block} block
 */
export function drawBlock(slot, block) {
  const { node } = slot;
  const marks = { row: block.label, stacked: block.stacked, last: block.last, profile: block.style === "profile" };
  node.dataset.kind = block.kind;
  for (const [name, holds] of Object.entries(marks)) node.classList.toggle(`phone-${name}`, Boolean(holds));
  Object.assign(node.style, { top: `${block.y}px`, height: `${block.height}px` });
  if (block.label) offerControl(node, block);
  slot.fill({ ...block, on: undefined }, () => contents(block));
}

export const newBlock = () => new Slot("phone-block");
