import { byId } from "../pages/dom.js";
import { entryInUse } from "./typing.js";

/** @type {Record<string, [string, string]>} */
const TEXTS = {
  loading: ["Getting ready…", ""],
  asked: ["Paused", "The clock has stopped."],
  hidden: ["Paused", "The game stopped while you were away."],
  disconnected: ["Ready when you are", "The game has waited for you, just where you left it."],
  offline: ["Reconnecting…", "The connection dropped. The game is paused, and nothing is lost."],
  storage: ["Saving…", "We could not store your game yet, and keep trying. Please keep this page open."],
  fault: ["Something went wrong", "The fault is ours. You can try to go on, or end this game."],
  graphics: ["The picture was lost", "The game is paused. Reload to carry on where you were."],
  taken: ["Open in another tab", "This game has moved there. You can bring it back."],
  flooded: ["Too many messages", "The game is paused. Reload to carry on where you were."],
  unavailable: ["This game cannot go on", "The fault is ours, not yours."],
};
const RELOADS = ["graphics", "taken", "flooded"];
const WAITS = ["loading", "offline"];
const UNTIMED = ["loading", "storage", "fault", "taken", "unavailable"];
/** A click that was meant for the game must not dismiss its result. */
const RESULT_HOLD_MS = 600;
const COUNT_EVERY_MS = 200;

/** @typedef {"preview" | "resume" | "retry" | "reload"} Action */

/** @param {number} seconds */
function duration(seconds) {
  return seconds < 120 ? `${seconds} seconds` : `${Math.floor(seconds / 60)} minutes`;
}

/** The dialog that covers the game whenever it is not running. */
export class PauseOverlay {
  #dialog = byId("overlay", HTMLDialogElement);
  #go = byId("go", HTMLButtonElement);
  #next = byId("next", HTMLButtonElement);
  #giveUp = byId("give-up", HTMLButtonElement);
  #withdraw = byId("withdraw", HTMLAnchorElement);
  #title = byId("overlay-title", HTMLElement);
  #countdown = byId("countdown", HTMLElement);
  #counting = 0;
  #wanted = false;
  /** The text box that was being typed in when the dialog came. @type {HTMLElement | null} */
  #interrupted = null;
  /** @type {Action} */
  #action = "resume";
  #signal;
  /** The longest that a pause may last. @type {number | null} */
  allowanceS = null;

  /** @param {(name: "preview" | "resume" | "give_up" | "retry") => void} signal */
  constructor(signal) {
    this.#signal = signal;
    this.#go.addEventListener("click", () => this.#act());
    this.#giveUp.addEventListener("click", () => {
      if (confirm("End this game now? It will count as not won.")) signal("give_up");
    });
    // Escape closes any dialog, but only the server can resume the game.
    this.#dialog.addEventListener("close", () => this.#wanted && this.#dialog.showModal());
  }

  /** @param {boolean} previewToCome */
  introduce(previewToCome) {
    const textOf = (/** @type {string} */ id) => byId(id, HTMLTemplateElement).content.textContent ?? "";
    const introduction = textOf("introduction");
    if (previewToCome) this.#show("Ready?", `${introduction} ${textOf("preview")}`, { go: "Show the card", action: "preview" });
    else this.#show("Ready?", introduction, { go: "Start" });
    this.#go.focus();
  }

  /** @param {number} ms Until the server puts the card away, and starts the game. */
  countDown(ms) {
    this.#show("Remember the card", "When the time is up, the card is put away and the game starts.", { go: "Start now" });
    const endsAt = performance.now() + ms;
    const update = () => (this.#countdown.textContent = `${Math.max(0, Math.ceil((endsAt - performance.now()) / 1000))} s`);
    update();
    this.#countdown.hidden = false;
    this.#counting = setInterval(update, COUNT_EVERY_MS);
  }

  /** @param {string} why A key of `TEXTS`. */
  hold(why) {
    const [title, words] = TEXTS[why];
    const timed = this.allowanceS && !UNTIMED.includes(why);
    const text = timed ? `${words} A pause may last up to ${duration(this.allowanceS ?? 0)}.` : words;
    if (WAITS.includes(why)) this.#show(title, text, {});
    else if (RELOADS.includes(why)) this.#show(title, text, { go: "Reload", action: "reload" });
    else if (why === "storage") this.#show(title, text, { go: "Try again now", action: "retry" });
    else if (why === "unavailable") this.#show(title, text, { next: true });
    else this.#show(title, text, { go: "Resume", giveUp: true });
    if (why === "asked") this.#go.focus();
  }

  /** @param {{won: boolean, words: string}} ending */
  end({ won, words }) {
    this.#show(won ? "Well done!" : "Game over", words, { next: true });
    this.#next.disabled = true;
    setTimeout(() => (this.#next.disabled = false), RESULT_HOLD_MS);
  }

  lift() {
    clearInterval(this.#counting);
    this.#wanted = false;
    this.#dialog.close();
    // Focus would go back to a button, where Space would press it instead of playing.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    this.#interrupted?.focus();
  }

  #act() {
    if (this.#action === "reload") location.reload();
    else this.#signal(this.#action);
  }

  /**
   * @param {string} title
   * @param {string} text
   * @param {{go?: string, action?: Action, giveUp?: boolean, next?: boolean}} buttons
   */
  #show(title, text, { go = "", action = "resume", giveUp = false, next = false }) {
    clearInterval(this.#counting);
    this.#countdown.hidden = true;
    this.#title.textContent = title;
    byId("overlay-text", HTMLElement).textContent = text;
    this.#go.textContent = go;
    this.#go.hidden = !go;
    this.#giveUp.hidden = !giveUp;
    this.#next.hidden = !next;
    this.#withdraw.hidden = !go && !next;
    this.#action = action;
    this.#wanted = true;
    if (!this.#dialog.open) {
      this.#interrupted = entryInUse();
      this.#dialog.showModal();
    }
    // Not a button, which a key that was meant for the game or the chat would press.
    this.#title.focus();
  }
}
