import { byId } from "../pages/dom.js";

/** After so long without a key, the person has looked again, and their line is dated anew. */
const LONGEST_PAUSE_MS = 3000;
const ANY_MISTAKE = "other";

/** @typedef {{seen_tick: number, heard_lines: number}} Moment */
/** @typedef {Moment & {text: string, flag: string | null, typing_ms: number}} Draft */

/** The box in which a line is written, and the keys of the prepared lines. */
export class Composer {
  #input = byId("text", HTMLInputElement);
  #prepared = /** @type {HTMLButtonElement[]} */ ([...document.querySelectorAll("[data-line]")]);
  /** When the line in the box was begun. @type {{moment: Moment, at: number} | null} */
  #begun = null;
  #lastKeyAt = 0;
  #now;
  #send;
  wordLimit = 0;

  /**
   * @param {() => Moment} now What the console shows.
   * @param {(draft: Draft) => void} send
   */
  constructor(now, send) {
    this.#now = now;
    this.#send = send;
    this.#input.addEventListener("input", () => this.#typed());
    this.#input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !event.shiftKey || event.isComposing) return;
      event.preventDefault();
      this.#submit(true);
    });
    byId("composer", HTMLFormElement).addEventListener("submit", (event) => {
      event.preventDefault();
      this.#submit(event.submitter?.id === "warn");
    });
    for (const button of this.#prepared) button.addEventListener("click", () => this.#sendPrepared(button));
    addEventListener("keydown", (event) => {
      const button = this.#prepared[Number(event.code.match(/^Digit([1-9])$/)?.[1]) - 1];
      // With Control too it is AltGr, which types a character.
      if (!button || !event.altKey || event.ctrlKey) return;
      event.preventDefault();
      if (!event.repeat) button.click();
    });
  }

  /** @param {boolean} isOpen */
  set open(isOpen) {
    const buttons = [byId("say", HTMLButtonElement), byId("warn", HTMLButtonElement), ...this.#prepared];
    const wasOpen = !this.#input.disabled;
    for (const control of [this.#input, ...buttons]) control.disabled = !isOpen;
    if (isOpen && !wasOpen) this.#input.focus();
  }

  /** @param {string} text In place of what the box holds. */
  fill(text) {
    this.#input.value = text;
    this.#typed();
  }

  get isEmpty() {
    return !this.#input.value.trim();
  }

  #typed() {
    const at = performance.now();
    if (!this.#begun || at - this.#lastKeyAt > LONGEST_PAUSE_MS) this.#begun = { moment: this.#now(), at };
    if (this.isEmpty) this.#begun = null;
    this.#lastKeyAt = at;
    const words = this.#input.value.split(/\s+/).filter(Boolean).length;
    const counter = byId("words", HTMLElement);
    counter.textContent = words ? `${words} word${words > 1 ? "s" : ""}` : "";
    counter.classList.toggle("over", words > this.wordLimit);
  }

  /** @param {boolean} warns */
  #submit(warns) {
    this.#typed();
    if (this.#begun) {
      const typing_ms = Math.round(performance.now() - this.#begun.at);
      this.#send({ ...this.#begun.moment, text: this.#input.value, flag: takeFlag(warns), typing_ms });
    }
    this.fill("");
    this.#input.focus();
  }

  /** @param {HTMLButtonElement} button */
  #sendPrepared({ dataset }) {
    this.#send({ ...this.#now(), text: dataset.line ?? "", flag: takeFlag("warns" in dataset), typing_ms: 0 });
    this.#input.focus();
  }
}

/**
 * The ticked kind of mistake, which holds for one warning.
 * @param {boolean} warns
 */
function takeFlag(warns) {
  if (!warns) return null;
  const ticked = document.querySelector("#kinds :checked");
  if (!(ticked instanceof HTMLInputElement)) return ANY_MISTAKE;
  ticked.checked = false;
  return ticked.value;
}
