/** The keyboard. Keys count by their place, so every layout has the same ones under one hand. */
import { element } from "../../scene/dom.js";
import { REPEAT_SHARE, isForThePage, keys, listKeys } from "../../scene/keyboard.js";
import { DOWN, LEFT, RIGHT, UP } from "./steering.js";

/** @import { Command } from "../../play/view.js" */

const [WALK, BACK] = ["1", "-1"].map((steps) => ({ verb: "walk", detail: steps }));
/** @type {Record<string, Command | undefined>} */
const MOVES = {
  ...{ KeyW: WALK, KeyS: BACK, KeyA: LEFT, KeyD: RIGHT },
  ...{ ArrowUp: WALK, ArrowDown: BACK, ArrowLeft: LEFT, ArrowRight: RIGHT },
};
/** @type {Record<string, Command | undefined>} These do not repeat, since they soon reach their limit. */
const TILTS = { KeyR: UP, KeyF: DOWN, PageUp: UP, PageDown: DOWN };

export class Keys {
  #options;
  #active = false;
  /** @type {Map<string, Command>} */
  #held = new Map();
  #repeat = 0;

  /** @param {{tickMs: number, command: (command: Command) => void, targets: import("./targets.js").Targets}} options */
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

  ticked() {
    clearTimeout(this.#repeat);
    this.#repeat = setTimeout(() => {
      const move = [...this.#held.values()].at(-1);
      if (move) this.#options.command(move);
    }, this.#options.tickMs * REPEAT_SHARE);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const [{ code, repeat }, { command, targets }] = [event, this.#options];
    const [move, tilt] = [MOVES[code], TILTS[code]];
    if (!this.#active || isForThePage(event) || !(move || tilt || ["Space", "KeyQ", "KeyE"].includes(code))) return;
    event.preventDefault();
    if (repeat) return;
    if (code === "KeyQ" || code === "KeyE") return targets.pickNext(code === "KeyE" ? 1 : -1);
    // This command is now the one that waits for the next tick, and a repeat would replace it.
    clearTimeout(this.#repeat);
    if (tilt) return command(tilt);
    if (!move) return targets.useMarked();
    this.#held.set(code, move);
    command(move);
  }
}

/** @param {HTMLElement} controls */
export function showLegend(controls) {
  listKeys(controls, [
    [element("b", "", "Click"), " a thing or a room"],
    [keys("W", "S"), " walk"],
    [keys("A", "D"), " turn"],
    [keys("R", "F"), " look up, down"],
    [keys("Q", "E"), " choose"],
    [keys("Space"), " use"],
  ]);
}
