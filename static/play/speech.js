/**
 * @typedef {{index: number, text: string, warns: boolean}} SpokenLine
 * @typedef {"speaking" | "spoken" | "cut" | "replaced" | "no_voice"} Stage
 * @typedef {{line: SpokenLine, sentences: string[], finished: number}} Speech
 */

export function hasVoice() {
  return (globalThis.speechSynthesis?.getVoices().length ?? 0) > 0;
}

/** Speaks by the sentence, since browsers cut long utterances off. */
export class Speaker {
  #muted = false;
  /** @type {Speech | null} */
  #current = null;
  /** @type {SpokenLine | null} */
  #waiting = null;
  /** Chrome drops the events of an utterance that nothing refers to. */
  #utterances = new Set();
  #report;

  /** @param {(index: number, stage: Stage, sentences?: number) => void} report */
  constructor(report) {
    this.#report = report;
  }

  /**
   * A line waits for the one being spoken and replaces any other that waits. A warning interrupts.
   * @param {SpokenLine} line
   */
  say(line) {
    if (this.#muted || !hasVoice()) return this.#report(line.index, "no_voice");
    if (this.#waiting) this.#report(this.#waiting.index, "replaced");
    this.#waiting = line;
    if (line.warns) this.#cut();
    if (!this.#current) this.#startWaiting();
  }

  stop() {
    if (this.#waiting) this.#report(this.#waiting.index, "cut", 0);
    this.#waiting = null;
    this.#cut();
  }

  /** @param {boolean} muted */
  mute(muted) {
    this.#muted = muted;
    if (muted) this.stop();
  }

  #cut() {
    const speech = this.#current;
    if (!speech) return;
    this.#current = null;
    speechSynthesis.cancel();
    this.#report(speech.line.index, "cut", speech.finished);
  }

  #startWaiting() {
    const line = this.#waiting;
    this.#waiting = null;
    this.#current = line && { line, sentences: line.text.split(/(?<=[.!?])\s+/), finished: 0 };
    if (this.#current) this.#speakSentence(this.#current);
  }

  /** @param {Speech} speech */
  #speakSentence(speech) {
    const { index } = speech.line;
    const utterance = new SpeechSynthesisUtterance(speech.sentences[speech.finished]);
    utterance.lang = "en";
    utterance.onstart = () => {
      if (speech === this.#current && speech.finished === 0) this.#report(index, "speaking");
    };
    utterance.onend = utterance.onerror = (/** @type {Event} */ event) => {
      this.#utterances.delete(utterance);
      if (speech !== this.#current) return;
      const failed = event.type === "error";
      if (!failed && ++speech.finished < speech.sentences.length) return this.#speakSentence(speech);
      this.#report(index, failed ? "no_voice" : "spoken", speech.finished);
      this.#startWaiting();
    };
    this.#utterances.add(utterance);
    speechSynthesis.speak(utterance);
  }
}
