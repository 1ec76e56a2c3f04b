import { byId } from "../pages/dom.js";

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
  unavailable: ["This game cannot start", "The fault is ours. Please tell the researcher."],
};
const RELOADS = ["graphics", "taken", "flooded", "unavailable"];
const WAITS = ["loading", "offline", "storage"];

/** The dialog that covers the game whenever it is not running. */
export class Curtain {
  #dialog = byId("curtain", HTMLDialogElement);
  #go = byId("go", HTMLButtonElement);
  #next = byId("next", HTMLButtonElement);
  #giveUp = byId("give-up", HTMLButtonElement);
  #wanted = false;
  #reloads = false;

  /**
   * @param {() => void} resume
   * @param {() => void} giveUp
   */
  constructor(resume, giveUp) {
    this.#go.addEventListener("click", () => (this.#reloads ? location.reload() : resume()));
    this.#giveUp.addEventListener("click", () => {
      if (confirm("End this game now? It will count as not won.")) giveUp();
    });
    // Escape closes any dialog, but only the server can resume the game.
    this.#dialog.addEventListener("close", () => this.#wanted && this.#dialog.showModal());
  }

  introduce() {
    const introduction = byId("introduction", HTMLTemplateElement).content.textContent ?? "";
    this.#show("Ready?", introduction, { go: "Start" });
  }

  /** @param {string} why A key of `TEXTS`. */
  hold(why) {
    const [title, text] = TEXTS[why];
    if (WAITS.includes(why)) this.#show(title, text, {});
    else if (RELOADS.includes(why)) this.#show(title, text, { go: "Reload", reloads: true });
    else this.#show(title, text, { go: "Resume", giveUp: true });
  }

  /** @param {{won: boolean, words: string}} ending */
  end({ won, words }) {
    this.#show(won ? "Well done!" : "Game over", words, { next: true });
  }

  lift() {
    this.#wanted = false;
    this.#dialog.close();
    // Focus would go back to a button, where Space would press it instead of playing.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  }

  /**
   * @param {string} title
   * @param {string} text
   * @param {{go?: string, reloads?: boolean, giveUp?: boolean, next?: boolean}} buttons
   */
  #show(title, text, { go = "", reloads = false, giveUp = false, next = false }) {
    byId("curtain-title", HTMLElement).textContent = title;
    byId("curtain-text", HTMLElement).textContent = text;
    this.#go.textContent = go;
    this.#go.hidden = !go;
    this.#giveUp.hidden = !giveUp;
    this.#next.hidden = !next;
    this.#reloads = reloads;
    this.#wanted = true;
    if (!this.#dialog.open) this.#dialog.showModal();
    (next ? this.#next : this.#go).focus();
  }
}
