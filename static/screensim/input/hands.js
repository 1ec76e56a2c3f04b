/** What a participant does to the phone, by any device, as commands. */
import { commandOf } from "../glass/parts.js";
import { Keyboard } from "./keyboard.js";
import { listenToPointer } from "./pointer.js";
import { Scroller } from "./scroller.js";

/** @import { Command } from "../../play/view.js" */
/** @import { Glass } from "../glass/glass.js" */
/** @import { Screen } from "../types.js" */
/** @import { Slider } from "./slider.js" */

export class Hands {
  isActive = false;
  scroller = new Scroller((command) => this.command(command));
  #glass;
  #send;

  /**
   * @param {Glass} glass
   * @param {(command: Command) => void} send
   */
  constructor(glass, send) {
    this.#glass = glass;
    this.#send = send;
    this.keyboard = new Keyboard(glass.node, this);
    listenToPointer(glass.node, this);
  }

  /** @param {Screen} screen */
  show(screen) {
    this.scroller.show(screen);
    this.keyboard.show(screen);
  }

  /** @param {boolean} active */
  setActive(active) {
    this.isActive = active;
    // Once the page's curtain has lifted, and has put the focus back where it was.
    if (active) setTimeout(() => this.keyboard.claim());
  }

  touchDown() {
    this.keyboard.claim();
  }

  /** @param {Command | null} command */
  command(command) {
    if (command && this.isActive) this.#send(command);
  }

  /** @param {HTMLElement | null} control */
  press(control) {
    if (!control || !this.isActive) return;
    this.command(commandOf(control));
    this.#glass.keys.notice(control);
    // Not when the answer comes: a quick typist's first letter would be one of the page's keys.
    const takesText = ["field", "search", "query"].includes(control.dataset.kind ?? "");
    if (takesText && control.ariaDisabled !== "true") this.keyboard.box.focus({ preventScroll: true });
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
