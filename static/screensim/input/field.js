/** The field that is being typed in. A real text box does the editing, and its changes become commands. */
import { element } from "../../scene/dom.js";
import { typing } from "../screen/keys.js";

/** @import { Command } from "../../play/view.js" */
/** @import { Screen } from "../types.js" */

/** The socket takes no longer command, and the phone refuses far less with its reason. */
const LONGEST_PASTE = 100;
/** An edit that has not shown by then was refused. */
const TRUST_MS = 1500;

/**
 * The phone only types and deletes at the end, so any other edit writes the text anew.
 * @param {string} before
 * @param {string} after
 * @returns {[Command, string][]} Each command, with the text that it leaves.
 */
function edits(before, after) {
  if (after === before) return [];
  if (after.startsWith(before)) return [[typing(after.slice(before.length)), after]];
  if (after === [...before].slice(0, -1).join("")) return [[{ verb: "backspace" }, after]];
  return [[{ verb: "clear" }, ""], ...edits("", after)];
}

export class Field {
  /** It gets selections, accents, pastes and input methods right, and silences the page's keys. */
  box = Object.assign(element("input", "phone-box"), {
    ariaLabel: "Type on the phone",
    autocomplete: "off",
    inputMode: "none",
    maxLength: LONGEST_PASTE,
    tabIndex: -1,
  });
  #glass;
  #command;
  /** The text as the phone last showed it. */
  #shown = "";
  /** The text as the commands sent so far will leave it. */
  #sent = "";
  /** The texts on the way from the one to the other. @type {string[]} */
  #awaited = [];
  #isComposing = false;
  #timer = 0;

  /**
   * @param {HTMLElement} glass
   * @param {(command: Command) => void} command
   */
  constructor(glass, command) {
    this.#glass = glass;
    this.#command = command;
    this.box.addEventListener("input", () => this.#isComposing || this.#send());
    this.box.addEventListener("compositionstart", () => (this.#isComposing = true));
    this.box.addEventListener("compositionend", () => {
      this.#isComposing = false;
      this.#send();
    });
    for (const type of ["selectionchange", "select", "keyup"]) this.box.addEventListener(type, () => this.#drawSelection());
  }

  /** @param {Screen} screen */
  show({ blocks }) {
    const row = blocks.find((block) => block.typing);
    if (!row) return;
    const text = (this.#shown = row.value ?? "");
    const at = this.#awaited.indexOf(text);
    if (at >= 0) this.#awaited.splice(0, at + 1);
    else if (!this.#awaited.length) this.#hold(text);
    this.#drawSelection();
  }

  /** @param {string} text What the row that was tapped shows. */
  open(text) {
    this.#hold((this.#shown = text));
    this.box.setSelectionRange(text.length, text.length);
    this.box.focus({ preventScroll: true });
  }

  /** @param {Command} command That of one of the phone's own keys, or of the cross in the field. */
  press({ verb, detail = "" }) {
    const { value } = this.box;
    let [start, end] = [this.box.selectionStart ?? value.length, this.box.selectionEnd ?? value.length];
    if (verb === "clear") [start, end] = [0, value.length];
    if (verb === "backspace" && start === end) start -= [...value.slice(0, start)].at(-1)?.length ?? 0;
    this.box.setRangeText(detail, start, end, "end");
    this.#send();
  }

  #send() {
    for (const [command, text] of edits(this.#sent, this.box.value)) {
      this.#command(command);
      this.#awaited.push((this.#sent = text));
    }
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#hold(this.#shown), TRUST_MS);
  }

  /** @param {string} text */
  #hold(text) {
    if (this.#isComposing) return;
    this.#awaited = [];
    this.#sent = text;
    // Setting it anew would move the caret.
    if (this.box.value !== text) this.box.value = text;
  }

  #drawSelection() {
    const { value, selectionStart: start, selectionEnd: end } = this.box;
    const node = this.#glass.querySelector(".phone-page:not([inert]) .phone-value:has(.phone-caret)");
    if (!node || !value || value !== this.#shown || start === null || end === null) return;
    const selected = element("mark", "phone-selection", value.slice(start, end));
    const parts = [value.slice(0, start), ...(start < end ? [selected] : []), element("i", "phone-caret"), value.slice(end)];
    node.replaceChildren(...parts);
  }
}
