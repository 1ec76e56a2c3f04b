/** Everything that the phone shows, drawn from a screen's data alone. */
import { element } from "../../scene/dom.js";
import { Keys } from "./keys.js";
import { Page } from "./page.js";
import { pressable, Slot } from "./parts.js";
import { statusBar } from "./status.js";

/** @import { Dialog, Screen } from "../types.js" */

const SLIDE = { duration: 260, easing: "cubic-bezier(0.2, 0.8, 0.2, 1)" };
const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {Dialog} dialog */
function dialogOf({ sheet, title, text, buttons }) {
  const answers = buttons.map((label) =>
    pressable(element("div", "phone-answer", label), label, { verb: "tap", target: label }),
  );
  const box = element(
    "div",
    `phone-dialog ${sheet ? "phone-sheet" : "phone-alert"}`,
    element("b", "", title),
    element("span", "", text),
    element("div", "phone-answers", ...answers),
  );
  return Object.assign(box, { role: "alertdialog", ariaLabel: title, ariaDescription: text });
}

export class Glass {
  keys = new Keys();
  #pages = element("div", "phone-pages");
  #status = new Slot("phone-status");
  #dialog = new Slot("phone-veil");
  node = element("div", "phone-glass", this.#pages, this.keys.node, this.#dialog.node, this.#status.node);
  /** @type {Page | undefined} */
  #page;

  /**
   * @param {Screen} screen
   * @param {boolean} animate
   */
  show(screen, animate) {
    const { look, type, dialog } = screen;
    const moves = animate && look.still !== "on" && !prefersStillness.matches;
    Object.assign(this.node.dataset, look);
    this.node.classList.toggle("phone-moves", moves);
    this.node.classList.toggle("phone-typing", screen.keyboard);
    this.node.style.cssText = `--given-size: ${type.font}px; --given-line: ${type.line}px; --given-small-line: ${type.smallLine}px`;
    this.#turnTo(screen, moves).show(screen, moves);
    this.keys.show(screen.keyboard ? (look.keys ?? "QWERTY") : null);
    this.#pages.inert = this.keys.node.inert = dialog !== null;
    this.#dialog.fill(dialog, () => (dialog ? [dialogOf(dialog)] : []));
    this.#status.fill([look, screen.activity], () => statusBar(screen));
  }

  /**
   * @param {Screen} screen
   * @param {boolean} moves
   */
  #turnTo(screen, moves) {
    const old = this.#page;
    if (old?.name === screen.name) return old;
    const page = (this.#page = new Page(screen));
    if (!old || !moves) {
      this.#pages.replaceChildren(page.node);
      return page;
    }
    const goesBack = page.depth < old.depth;
    const [under, over] = goesBack ? [page.node, old.node] : [old.node, page.node];
    /** @type {KeyframeAnimationOptions} */
    const options = { ...SLIDE, direction: goesBack ? "reverse" : "normal", easing: goesBack ? "ease-in" : SLIDE.easing };
    old.node.inert = true;
    this.#pages.replaceChildren(under, over);
    under.animate({ translate: ["0", "-30%"] }, options);
    over.animate({ translate: ["100%", "0"] }, options).onfinish = () => old.node.remove();
    return page;
  }
}
