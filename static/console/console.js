import { byId } from "../pages/dom.js";
import { Composer } from "./composer.js";
import * as panels from "./panels.js";
import { Socket } from "./socket.js";

/** @type {Record<string, [string, string]>} */
const CLOSED = {
  offline: ["Reconnecting…", "The connection dropped. If this lasts, reload the page."],
  taken: ["Closed here", "This console was opened in another tab, or is yours no longer."],
  flooded: ["Too many messages", "Reload to carry on."],
  unavailable: ["This game cannot go on", "The fault is ours, not yours. Reload to go on."],
};

/** What an operator's page and a participant's share: the game as it comes, and lines as they go. */
export class Console {
  #go = byId("go", HTMLButtonElement);
  #action = () => {};
  #moment = { seen_tick: 0, heard_lines: 0 };
  #lastId = 0;
  /** @type {Map<number, {item: HTMLElement, text: string}>} */
  #pending = new Map();
  composer = new Composer(
    () => ({ ...this.#moment }),
    (draft) => this.say(draft),
  );

  /** @param {Record<string, (message: any) => void>} handlers The page's own, called after these. */
  constructor(handlers) {
    const receive = (/** @type {any} */ message) => {
      this.#receive(message);
      handlers[message.type]?.(message);
    };
    this.socket = new Socket(byId("console", HTMLElement).dataset.socket ?? "", receive, (why) => this.#closed(why));
    this.#go.addEventListener("click", () => this.#action());
  }

  /** @param {Partial<import("./composer.js").Draft>} draft */
  say(draft) {
    // By the clock, so that it still grows after a reload.
    const id = (this.#lastId = Math.max(this.#lastId + 1, Date.now()));
    this.socket.send({ type: "say", id, ...this.#moment, ...draft });
    if (draft.text) this.#pending.set(id, { item: panels.showPending(draft.text, Boolean(draft.flag)), text: draft.text });
  }

  /**
   * @param {string} words
   * @param {string} [tone]
   */
  state(words, tone = "") {
    setText("state", words).className = `tag ${tone}`;
  }

  /**
   * @param {string} words
   * @param {string} [tone]
   */
  note(words, tone = "") {
    setText("note", words).className = words ? `banner ${tone}` : "banner";
  }

  /**
   * Puts words, and perhaps a button, in the place of the frames.
   * @param {string} title
   * @param {string} text
   * @param {[string, () => void]} [button]
   */
  cover(title, text, button) {
    const wasCovered = !byId("cover", HTMLElement).hidden;
    byId("cover", HTMLElement).hidden = false;
    setText("cover-text", text);
    setText("go", button?.[0] ?? "").hidden = !button;
    this.#action = button?.[1] ?? (() => {});
    // Not the button, which a key that was meant for a line would press.
    const heading = setText("cover-title", title);
    if (!wasCovered) heading.focus();
  }

  uncover() {
    byId("cover", HTMLElement).hidden = true;
  }

  /** @param {any} message */
  #receive(message) {
    if (message.type === "briefing") {
      this.#moment = { seen_tick: 0, heard_lines: 0 };
      this.#pending.clear();
      this.composer.wordLimit = message.wordLimit;
      panels.showBriefing(message);
    } else if (message.type === "frame") {
      panels.showFrame(message);
      this.#moment.seen_tick = message.tick;
    } else if (message.type === "scene" && message.dialogue) {
      for (const id of this.#pending.keys()) if (id <= message.settled) this.#settle(id);
      panels.showDialogue(message.dialogue);
      this.#moment.heard_lines = message.dialogue.length;
    } else if (message.type === "refused") {
      const text = this.#settle(message.id);
      if (text && this.composer.isEmpty) this.composer.fill(text);
      this.note(`Not sent. ${message.reason}`, "bad");
    }
  }

  /** @param {number} id */
  #settle(id) {
    const line = this.#pending.get(id);
    this.#pending.delete(id);
    line?.item.remove();
    return line?.text;
  }

  /** @param {string} why */
  #closed(why) {
    this.composer.open = false;
    this.state("Not connected", "bad");
    this.cover(...CLOSED[why], why === "offline" ? undefined : ["Reload", () => location.reload()]);
  }
}

/**
 * Text that is the same is left alone, or a screen reader would read it again.
 * @param {string} id
 * @param {string} text
 */
function setText(id, text) {
  const node = byId(id, HTMLElement);
  if (node.dataset.text !== text) node.textContent = node.dataset.text = text;
  return node;
}
