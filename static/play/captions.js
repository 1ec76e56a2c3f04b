// Captions and notices. They share a strip of their own, so that they never cover the game.
import { byId } from "../pages/dom.js";

const MS_A_LETTER = 55;
const LINGER_MS = 2500;

/** Shows text for as long as it takes to read, a part at a time if it does not fit. */
class Subtitle {
  #text = "";
  /** How many words have been shown and taken away. */
  #read = 0;
  #shown = 0;
  #timer = 0;
  #id;

  /** @param {string} id */
  constructor(id) {
    this.#id = id;
  }

  get node() {
    return byId(this.#id, HTMLElement);
  }

  /** @param {string} text A longer version of the last text goes on from where that is. */
  show(text) {
    if (text === this.#text || !text.startsWith(this.#text)) this.#read = 0;
    this.#text = text;
    this.node.hidden = !text;
    clearTimeout(this.#timer);
    if (text) this.#fit();
    else this.#read = 0;
    refit();
    if (text) this.#wait();
  }

  /** Fills the room that there is now, which is less while the strip is shared. */
  refit() {
    if (this.#text) this.#fit();
  }

  get #words() {
    return this.#text.split(" ").slice(this.#read);
  }

  #fit() {
    const [node, words] = [this.node, this.#words];
    const fits = (/** @type {number} */ count) => {
      node.textContent = `${this.#read ? "… " : ""}${words.slice(0, count).join(" ")}${count < words.length ? " …" : ""}`;
      return node.scrollHeight <= node.clientHeight;
    };
    node.classList.remove("long");
    node.classList.toggle("long", !fits(words.length));
    let [least, most] = [1, words.length];
    while (least < most) {
      const middle = Math.ceil((least + most) / 2);
      if (fits(middle)) least = middle;
      else most = middle - 1;
    }
    fits((this.#shown = least));
  }

  #wait() {
    const readingMs = MS_A_LETTER * this.#words.slice(0, this.#shown).join(" ").length;
    const isLast = this.#shown === this.#words.length;
    this.#timer = setTimeout(() => this.#turn(), readingMs + (isLast ? LINGER_MS : 0));
  }

  #turn() {
    this.#read += this.#shown;
    if (!this.#words.length) return this.show("");
    this.#fit();
    this.#wait();
  }
}

const [caption, notice] = [new Subtitle("caption"), new Subtitle("toast")];

function refit() {
  caption.refit();
  notice.refit();
}

addEventListener("resize", refit);

/** @param {string | null} text Nothing takes the last one away. */
export function showNotice(text) {
  notice.show(text ?? "");
}

/** @param {{text: string, warns: boolean, isChange?: boolean}} line */
export function showCaption({ text, warns, isChange = false }) {
  caption.node.classList.toggle("change", isChange);
  caption.node.classList.toggle("warns", warns);
  caption.show(text);
}
