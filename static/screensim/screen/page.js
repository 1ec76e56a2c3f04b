/** One page of Settings: its bar, and the list that scrolls under it. */
import { element } from "../../scene/dom.js";
import { drawBlock, newBlock } from "./blocks.js";
import { icon, pressable, Slot } from "./parts.js";

/** @import { Screen } from "../types.js" */

const SCROLL_MS = 200;

export class Page {
  #title = element("div", "phone-bar-title");
  #cards = new Slot("phone-cards");
  #list = element("div", "phone-list", this.#cards.node);
  #thumb = element("i", "phone-thumb");
  /** @type {Map<string, Slot>} */
  #blocks = new Map();
  /** @type {Screen | undefined} */
  #screen;

  /** @param {Screen} screen */
  constructor({ name, depth }) {
    this.name = name;
    this.depth = depth;
    const back = pressable(element("div", "phone-back", icon("chevron-left")), "Back", { verb: "back" });
    const bar = element("div", "phone-bar", ...(depth ? [back] : []), this.#title);
    this.node = element("div", "phone-page", element("div", "phone-window", this.#list, this.#thumb), bar);
    Object.assign(this.node, { role: "group", ariaLabel: name });
  }

  /**
   * @param {Screen} screen
   * @param {boolean} animate
   */
  show(screen, animate) {
    const { offset, position, last, share } = screen.scroll;
    const before = this.#screen;
    const glides = animate && before !== undefined && before.scroll.offset !== offset;
    this.#screen = screen;
    const isHeaded = screen.blocks.some(({ kind }) => kind === "title" || kind === "intro");
    this.#title.textContent = isHeaded ? "" : screen.name;
    this.node.classList.toggle("phone-scrolled", position > 0);
    this.node.classList.toggle("phone-more", position < last);
    this.#thumb.hidden = last === 0;
    this.#thumb.style.cssText = `--share: ${share}; --along: ${position / (last || 1)}`;
    this.#list.style.translate = `0 ${-offset}px`;
    this.#drawCards(glides ? [...before.cards, ...screen.cards] : screen.cards);
    this.#drawBlocks(screen, glides);
  }

  /** @param {Screen["cards"]} cards */
  #drawCards(cards) {
    this.#cards.fill(cards, () =>
      [...new Map(cards)].map(([y, height]) => {
        const card = element("div", "phone-card");
        Object.assign(card.style, { top: `${y}px`, height: `${height}px` });
        return card;
      }),
    );
  }

  /**
   * @param {Screen} screen
   * @param {boolean} glides Whether rows that leave are seen to slide away.
   */
  #drawBlocks({ blocks }, glides) {
    const wanted = new Map(blocks.map((block) => [`${block.kind} ${block.label ?? block.y}`, block]));
    for (const [key, { node }] of this.#blocks) {
      if (wanted.has(key)) continue;
      this.#blocks.delete(key);
      node.inert = true;
      if (glides) node.animate({ opacity: [1, 1, 0] }, SCROLL_MS).onfinish = () => node.remove();
      else node.remove();
    }
    // New blocks go in among the old ones, since moving a node would cost it the focus.
    /** @type {HTMLElement} */
    let previous = this.#cards.node;
    for (const [key, block] of wanted) {
      const slot = this.#blocks.get(key) ?? newBlock();
      this.#blocks.set(key, slot);
      drawBlock(slot, block);
      if (!slot.node.parentNode) previous.after(slot.node);
      previous = slot.node;
    }
  }
}
