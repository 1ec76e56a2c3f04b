/** The participant's keyboard: arrows to move, Space to press, and plain typing into a field. */
import { element } from "../../scene/dom.js";
import { isForThePage, keys, listKeys } from "../../scene/keyboard.js";
import { Slider } from "./slider.js";

/** @import { Screen } from "../types.js" */
/** @import { Input } from "./input.js" */

const SCREENFUL_ROWS = 8;

/** @param {HTMLElement} controls */
export function showLegend(controls) {
  listKeys(controls, [
    [element("b", "", "Click"), " to tap"],
    [element("b", "", "Wheel"), " or ", element("b", "", "drag"), " to scroll"],
    [keys("↑", "↓"), " choose a row"],
    [keys("Space"), " tap it"],
    [keys("←", "→"), " move a slider"],
    [keys("Backspace"), " go back"],
  ]);
}

export class Keyboard {
  #box;
  #glass;
  #input;
  /** @type {Screen | undefined} */
  #screen;
  /** Whether keys were used last, so that the focus should follow the page. */
  #leads = false;
  /** Which way the focus goes once the list has scrolled. */
  #heading = 0;
  /** The row that had the focus last on each page. @type {Map<string, string>} */
  #places = new Map();

  /**
   * @param {HTMLElement} glass
   * @param {Input} input
   */
  constructor(glass, input) {
    this.#glass = glass;
    this.#input = input;
    this.#box = input.field.box;
    // Before the page's own keys, which leave alone what has been dealt with.
    addEventListener("keydown", (event) => this.#onKey(event), { capture: true });
  }

  /** @param {Screen} screen */
  show(screen) {
    const opens = screen.keyboard && !screen.dialog && (!this.#screen?.keyboard || this.#screen.dialog);
    this.#screen = screen;
    if (!this.#input.isActive) return;
    const focused = document.activeElement;
    if (focused !== this.#box && focused?.matches("input, textarea, button")) return;
    if (opens) this.#box.focus({ preventScroll: true });
    else if (focused === this.#box && (!screen.keyboard || screen.dialog)) this.#box.blur();
    if (this.#leads && document.activeElement !== this.#box) this.#follow();
  }

  /** A finger has landed, or the game has started: the phone takes the keys from the chat box. */
  claim() {
    this.#leads = false;
    if (this.#screen?.keyboard && !this.#screen.dialog) this.#box.focus({ preventScroll: true });
    else if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  }

  get #controls() {
    const all = /** @type {NodeListOf<HTMLElement>} */ (this.#glass.querySelectorAll(".phone-row, .phone-answer"));
    return [...all].filter((control) => !control.closest("[inert]"));
  }

  get #focused() {
    return this.#controls.find((control) => control === document.activeElement) ?? null;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const isTyping = event.target === this.#box || this.#reclaims(event);
    if (!this.#input.isActive || !this.#screen || event.isComposing || (!isTyping && isForThePage(event))) return;
    const act = (isTyping ? this.#whileTyping() : this.#whileBrowsing(this.#screen))[event.key];
    if (!act) return;
    event.preventDefault();
    // A held key may run down a list, but must not flip a switch to and fro.
    if (event.repeat && !event.key.startsWith("Arrow")) return;
    this.#leads ||= !isTyping;
    act();
  }

  /**
   * An open field takes the keys back after a click beside the phone, or a visit to the chat.
   * @param {KeyboardEvent} event
   */
  #reclaims(event) {
    const isOpen = this.#input.isActive && this.#screen?.keyboard && !this.#screen.dialog;
    const isEdit =
      event.ctrlKey || event.metaKey ? /^[av]$/i.test(event.key) : /^(.|Backspace|Enter)$/u.test(event.key);
    if (!isOpen || !isEdit || event.target !== document.body) return false;
    this.#box.focus({ preventScroll: true });
    // The page's own keys must not hear of it.
    event.stopImmediatePropagation();
    return true;
  }

  /** @returns {Record<string, (() => void) | undefined>} */
  #whileTyping() {
    const finish = () => this.#input.command({ verb: "return" });
    return {
      Enter: finish,
      Escape: finish,
      ArrowDown: () => {
        this.#leads = true;
        finish();
      },
    };
  }

  /**
   * @param {Screen} screen
   * @returns {Record<string, (() => void) | undefined>}
   */
  #whileBrowsing({ dialog, depth }) {
    const [input, focused] = [this.#input, this.#focused];
    const back = () =>
      (dialog || depth) && input.command(dialog ? { verb: "tap", target: dialog.buttons[0] } : { verb: "back" });
    /** @param {number} way */
    const sideways = (way) => {
      const slider = focused?.dataset.steps && new Slider(focused);
      if (slider) input.slide(slider, slider.step + way);
      else if (dialog) this.#move(way);
    };
    const isSheet = dialog?.sheet ? -1 : 1; // its buttons are listed from the bottom up
    // An alert's blue button is its default. A sheet has none, since what it asks cannot be undone.
    const byDefault = () => (dialog?.sheet ? this.#focus(this.#controls[0]) : input.press(this.#controls.at(-1) ?? null));
    const press = focused ? () => input.press(focused) : dialog ? byDefault : undefined;
    return {
      ArrowDown: () => this.#move(isSheet),
      ArrowUp: () => this.#move(-isSheet),
      ArrowLeft: () => sideways(-1),
      ArrowRight: () => sideways(1),
      PageDown: () => input.scroller.byRows(SCREENFUL_ROWS),
      PageUp: () => input.scroller.byRows(-SCREENFUL_ROWS),
      " ": () => press?.(),
      // With nothing to press, Enter is the page's key for the command box.
      Enter: press,
      Backspace: back,
      Escape: back,
    };
  }

  /** @param {number} way */
  #move(way) {
    const [controls, focused] = [this.#controls, this.#focused];
    const next = focused ? controls[controls.indexOf(focused) + way] : controls[0];
    this.#heading = next ? 0 : way;
    if (next) this.#focus(next);
    else this.#input.scroller.byRows(way);
  }

  /** Keeps the focus on the phone when the row that had it has gone, or more have come. */
  #follow() {
    const [controls, focused] = [this.#controls, this.#focused];
    if (!focused) {
      const known = controls.find(({ dataset }) => dataset.label === this.#places.get(this.#screen?.name ?? ""));
      this.#focus(this.#screen?.dialog ? controls[0] : (known ?? controls[0]));
    } else if (this.#heading) {
      const { position, last } = this.#screen?.scroll ?? { position: 0, last: 0 };
      const canScroll = this.#heading > 0 ? position < last : position > 0;
      // One row's scroll may bring in no more than a header, and then it takes another.
      if (canScroll || controls[controls.indexOf(focused) + this.#heading]) this.#move(this.#heading);
      else this.#heading = 0;
    }
  }

  /** @param {HTMLElement} control */
  #focus(control) {
    this.#heading = 0;
    control.focus({ preventScroll: true });
    if (this.#screen && control.dataset.label) this.#places.set(this.#screen.name, control.dataset.label);
  }
}
