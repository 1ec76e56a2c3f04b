/** The keyboard. Keys count by their place, so every layout has the same four under one hand. */
import { element } from "../../scene/dom.js";
import { REPEAT_SHARE, isForThePage, keys, listKeys } from "../../scene/keyboard.js";
import { CLOCKWISE, stationAhead } from "../scene/grid.js";

/** @import { Command } from "../../play/view.js" */
/** @import { Cook, Direction, Layout } from "../types.js" */

/**
 * Quarter turns clockwise, from north or from the way that the cook faces.
 * @type {Record<string, number>}
 */
const MOVES = { KeyW: 0, ArrowUp: 0, KeyD: 1, ArrowRight: 1, KeyS: 2, ArrowDown: 2, KeyA: 3, ArrowLeft: 3 };
/**
 * With no target, the kitchen uses the station in front, and turns off the nearest cooker that is on.
 * @type {Record<string, string>}
 */
const ACTIONS = { Space: "use", KeyE: "use", KeyQ: "turn_off" };

export class Keys {
  #options;
  #active = false;
  /** @type {Cook | null} */
  #cook = null;
  /** @type {Map<string, () => Direction>} */
  #held = new Map();
  #repeat = 0;

  /**
   * @param {object} options
   * @param {Layout} options.layout
   * @param {number} options.tickMs
   * @param {(command: Command) => void} options.command
   * @param {() => boolean} options.isFirstPerson
   * @param {() => void} options.switchView
   */
  constructor(options) {
    this.#options = options;
    addEventListener("keydown", (event) => this.#press(event));
    addEventListener("keyup", (event) => this.#held.delete(event.code));
    addEventListener("blur", () => this.#held.clear());
    addEventListener("focusin", () => this.#held.clear());
  }

  /** @param {boolean} active */
  setActive(active) {
    this.#active = active;
    if (!active) this.#held.clear();
  }

  /** @param {Cook} cook As a new tick left it. */
  ticked(cook) {
    this.#cook = cook;
    clearTimeout(this.#repeat);
    this.#repeat = setTimeout(() => this.#keepWalking(cook), this.#options.tickMs * REPEAT_SHARE);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (isForThePage(event)) return;
    const { code, repeat } = event;
    if (code === "KeyV" && !repeat) this.#options.switchView();
    if (!this.#active || !(code in MOVES || code in ACTIONS)) return;
    event.preventDefault();
    if (repeat) return;
    // This command is now the one that waits for the next tick, and a repeat would replace it.
    clearTimeout(this.#repeat);
    if (code in ACTIONS) return this.#options.command({ verb: ACTIONS[code] });
    const direction = this.#direction(MOVES[code]);
    // Forwards follows the cook. The others keep their first meaning, or holding one would spin.
    this.#held.set(code, MOVES[code] ? () => direction : () => this.#direction(0));
    this.#options.command({ verb: "step", detail: direction });
  }

  /** @param {number} turns */
  #direction(turns) {
    const ahead = this.#options.isFirstPerson() && this.#cook ? CLOCKWISE.indexOf(this.#cook.facing) : 0;
    return CLOCKWISE[(ahead + turns) % 4];
  }

  /** @param {Cook} cook */
  #keepWalking(cook) {
    const direction = [...this.#held.values()].at(-1)?.();
    const blocked = direction === cook.facing && stationAhead(this.#options.layout, cook);
    if (direction && !blocked) this.#options.command({ verb: "step", detail: direction });
  }
}

/** @param {HTMLElement} controls */
export function showLegend(controls) {
  listKeys(controls, [
    [element("b", "", "Click"), " to use"],
    [keys("W", "A", "S", "D"), " or arrows to walk"],
    [keys("Space"), " or ", keys("E"), " to use"],
    [keys("Q"), " or ", element("b", "", "right-click"), " to turn off"],
    [keys("V"), " to change view"],
  ]);
}
