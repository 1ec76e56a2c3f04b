/** The phone's own keyboard. Which of its keys show is no part of the world's state. */
import { element } from "../../scene/dom.js";
import { icon, pressable } from "./parts.js";

/** @type {Record<string, string[]>} */
const LAYOUTS = {
  QWERTY: ["qwertyuiop", "asdfghjkl", "zxcvbnm"],
  AZERTY: ["azertyuiop", "qsdfghjklm", "wxcvbn"],
  QWERTZ: ["qwertzuiop", "asdfghjkl", "yxcvbnm"],
};
const SYMBOLS = ["1234567890", "-/:;()£&@#", ".,?!'+="];

/** @param {string} text */
export const typing = (text) => ({ verb: "type", detail: text });

/**
 * @param {string} className
 * @param {string} name
 * @param {Node | string} face
 * @param {import("../../play/view.js").Command | null} command
 */
const key = (className, name, face, command) =>
  pressable(element("div", `phone-key ${className}`, face), name, command);

export class Keys {
  node = Object.assign(element("div", "phone-keyboard"), { role: "group", ariaLabel: "Keyboard", hidden: true });
  #layout = "";
  #isShifted = false;
  #showsSymbols = false;

  /** @param {string | null} layout None puts the keyboard away. */
  show(layout) {
    if ((layout ?? "") === this.#layout) return;
    this.#layout = layout ?? "";
    this.#isShifted = this.#showsSymbols = false;
    this.node.hidden = !layout;
    this.#draw();
  }

  /** @param {HTMLElement} pressed Any control of the phone. */
  notice({ dataset: { mode } }) {
    if (!mode && !this.#isShifted) return;
    this.#isShifted = mode === "shift" && !this.#isShifted;
    if (mode === "symbols") this.#showsSymbols = !this.#showsSymbols;
    this.#draw();
  }

  #draw() {
    const rows = (this.#showsSymbols ? SYMBOLS : (LAYOUTS[this.#layout] ?? LAYOUTS.QWERTY)).map((letters) =>
      [...(this.#isShifted ? letters.toUpperCase() : letters)].map((letter) => key("", letter, letter, typing(letter))),
    );
    const shift = key("phone-key-side", "Shift", icon("arrow-big-up", this.#isShifted ? "phone-solid" : ""), null);
    const otherKeys = this.#showsSymbols ? "ABC" : "123";
    const symbols = key("phone-key-wide", otherKeys, otherKeys, null);
    shift.dataset.mode = "shift";
    symbols.dataset.mode = "symbols";
    rows[2] = [shift, ...rows[2], key("phone-key-side", "Backspace", icon("delete"), { verb: "backspace" })];
    rows.push([
      symbols,
      key("phone-key-space", "Space", "", typing(" ")),
      key("phone-key-wide phone-key-return", "Return", icon("corner-down-left"), { verb: "return" }),
    ]);
    this.node.replaceChildren(...rows.map((keys) => element("div", "phone-keys", ...keys)));
  }
}
