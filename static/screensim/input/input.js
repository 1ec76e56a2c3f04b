/** What a participant does to the phone, by any device, as commands. */
import { DOUBLE_CLICK_MS, isAtSamePlace } from "../../play/clicks.js";
import { entryInUse } from "../../play/typing.js";
import { commandOf } from "../screen/parts.js";
import { Field } from "./field.js";
import { Keyboard } from "./keyboard.js";
import { listenToPointer } from "./pointer.js";
import { Scroller } from "./scroller.js";

/** @import { Command } from "../../play/view.js" */
/** @import { Glass } from "../screen/screen.js" */
/** @import { Screen } from "../types.js" */
/** @import { Slider } from "./slider.js" */

/** A page that comes late is not seen at once, and an impatient click was meant for the last one. */
const REACTION_MS = 300;
const EDITS = ["type", "backspace", "clear"];
const TAKE_TEXT = ["field", "search", "query"];

/** @param {HTMLElement | null} control */
const isTypingKey = (control) => Boolean(control?.matches(".phone-key:not(.phone-key-return)"));

export class Input {
  isActive = false;
  scroller = new Scroller((command) => this.command(command));
  #glass;
  #send;
  /** @type {Screen | undefined} */
  #screen;
  /** The last tap that counted. @type {{lift: PointerEvent, onKey: boolean} | undefined} */
  #tapped;
  /** When another page, a dialog or the keyboard last came or went. */
  #turnedAt = -Infinity;

  /**
   * @param {Glass} glass
   * @param {(command: Command) => void} send
   */
  constructor(glass, send) {
    this.#glass = glass;
    this.#send = send;
    this.field = new Field(glass.node, (command) => this.command(command));
    this.keyboard = new Keyboard(glass.node, this);
    listenToPointer(glass.node, this);
  }

  /** @param {Screen} screen */
  show(screen) {
    const before = this.#screen;
    this.#screen = screen;
    const isSame = before?.name === screen.name && !before.dialog === !screen.dialog && before.keyboard === screen.keyboard;
    if (!isSame) this.#turnedAt = performance.now();
    this.scroller.show(screen);
    this.field.show(screen);
    this.keyboard.show(screen);
  }

  /** @param {boolean} active */
  setActive(active) {
    this.isActive = active;
    // Once the page's overlay has lifted, and has put the focus back where it was.
    if (active) setTimeout(() => entryInUse() || this.keyboard.claim());
  }

  touchDown() {
    this.keyboard.claim();
  }

  /** @param {Command | null} command */
  command(command) {
    if (command && this.isActive) this.#send(command);
  }

  /**
   * Whether a tap counts, which the second of a double click does not. On a field, that selects its text.
   * @param {PointerEvent} landing
   * @param {PointerEvent} lift
   * @param {HTMLElement | null} control
   */
  admit(landing, lift, control) {
    const [last, now, onKey] = [this.#tapped, landing.timeStamp, isTypingKey(control)];
    const isSoon = last && (now - last.lift.timeStamp < DOUBLE_CLICK_MS || now - this.#turnedAt < REACTION_MS);
    if (isSoon && isAtSamePlace(last.lift, landing) && !(onKey && last.onKey)) {
      if (!last.onKey && document.activeElement === this.field.box) this.field.box.select();
      return false;
    }
    this.#tapped = { lift, onKey };
    return true;
  }

  /** The list has moved under the pointer, so the next tap there is a new one. */
  forgetTap() {
    this.#tapped = undefined;
  }

  /** @param {HTMLElement | null} control */
  press(control) {
    if (!control || !this.isActive) return;
    const command = commandOf(control);
    if (command && EDITS.includes(command.verb)) this.field.press(command);
    else this.command(command);
    this.#glass.keys.notice(control);
    // Not when the answer comes: a quick typist's first letter would be one of the page's keys.
    const row = this.#screen?.blocks.find(({ label }) => label && label === control.dataset.label);
    if (row && TAKE_TEXT.includes(row.kind) && !row.disabled) this.field.open(row.value ?? "");
  }

  /**
   * @param {Slider} slider
   * @param {number} step
   */
  slide(slider, step) {
    // Until the server agrees, the slider shows what the world has.
    slider.preview(slider.step);
    this.command(slider.commandFor(step));
  }
}
