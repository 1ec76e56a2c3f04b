/** The participant's keyboard: arrows to move, Space to press, and plain typing into a field. */
import { element } from "../../scene/dom.js";
import { isForThePage, keys, listKeys } from "../../scene/keyboard.js";
import { typing } from "../glass/keys.js";
import { Slider } from "./slider.js";

/** @import { Screen } from "../types.js" */
/** @import { Hands } from "./hands.js" */

/** The socket takes no longer command, and the phone refuses far less with its reason. */
const LONGEST_PASTE = 100;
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
  /** A real text box gets accents, pastes and input methods right, and silences the page's keys. */
  box = Object.assign(element("input", "phone-box"), {
    ariaLabel: "Type on the phone",
    autocomplete: "off",
    inputMode: "none",
    tabIndex: -1,
  });
  #glass;
  #hands;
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
   * @param {Hands} hands
   */
  constructor(glass, hands) {
    this.#glass = glass;
    this.#hands = hands;
    // Before the page's own keys, which leave alone what has been dealt with.
    addEventListener("keydown", (event) => this.#onKey(event), { capture: true });
    this.box.addEventListener("input", (event) => /** @type {InputEvent} */ (event).isComposing || this.#type());
    this.box.addEventListener("compositionend", () => this.#type());
  }

  /** @param {Screen} screen */
  show(screen) {
    const opens = screen.keyboard && !screen.dialog && (!this.#screen?.keyboard || this.#screen.dialog);
    this.#screen = screen;
    if (!this.#hands.isActive) return;
    const focused = document.activeElement;
    if (focused !== this.box && focused?.matches("input, textarea, button")) return;
    if (opens) this.box.focus({ preventScroll: true });
    else if (focused === this.box && (!screen.keyboard || screen.dialog)) this.box.blur();
    if (this.#leads && document.activeElement !== this.box) this.#follow();
  }

  /** A finger has landed, or the game has started: the phone takes the keys from the chat box. */
  claim() {
    this.#leads = false;
    if (this.#screen?.keyboard && !this.#screen.dialog) this.box.focus({ preventScroll: true });
    else if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  }

  get #controls() {
    const all = /** @type {NodeListOf<HTMLElement>} */ (this.#glass.querySelectorAll(".phone-row, .phone-answer"));
    return [...all].filter((control) => !control.closest("[inert]"));
  }

  get #focused() {
    return this.#controls.find((control) => control === document.activeElement) ?? null;
  }

  #type() {
    const text = this.box.value.slice(0, LONGEST_PASTE);
    this.box.value = "";
    if (text) this.#hands.command(typing(text));
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const isTyping = event.target === this.box;
    if (!this.#hands.isActive || !this.#screen || event.isComposing || (!isTyping && isForThePage(event))) return;
    const act = (isTyping ? this.#whileTyping() : this.#whileBrowsing(this.#screen))[event.key];
    if (!act) return;
    event.preventDefault();
    // A held key may run down a list or eat a word, but must not flip a switch to and fro.
    if (event.repeat && !(event.key.startsWith("Arrow") || (isTyping && event.key === "Backspace"))) return;
    this.#leads ||= !isTyping;
    act();
  }

  /** @returns {Record<string, (() => void) | undefined>} */
  #whileTyping() {
    const finish = () => this.#hands.command({ verb: "return" });
    return {
      Enter: finish,
      Escape: finish,
      Backspace: () => this.#hands.command({ verb: "backspace" }),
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
    const [hands, focused] = [this.#hands, this.#focused];
    const back = () =>
      (dialog || depth) && hands.command(dialog ? { verb: "tap", target: dialog.buttons[0] } : { verb: "back" });
    /** @param {number} way */
    const sideways = (way) => {
      const slider = focused?.dataset.steps && new Slider(focused);
      if (slider) hands.slide(slider, slider.step + way);
      else if (dialog) this.#move(way);
    };
    const isSheet = dialog?.sheet ? -1 : 1; // its buttons are listed from the bottom up
    return {
      ArrowDown: () => this.#move(isSheet),
      ArrowUp: () => this.#move(-isSheet),
      ArrowLeft: () => sideways(-1),
      ArrowRight: () => sideways(1),
      PageDown: () => hands.scroller.byRows(SCREENFUL_ROWS),
      PageUp: () => hands.scroller.byRows(-SCREENFUL_ROWS),
      " ": () => hands.press(focused),
      // With no row chosen, Enter is the page's key for the command box.
      Enter: focused ? () => hands.press(focused) : undefined,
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
    else this.#hands.scroller.byRows(way);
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
