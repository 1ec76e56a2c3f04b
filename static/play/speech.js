/**
 * A line as far as it has streamed. It comes again, under the same index, until it is `whole`.
 * @typedef {{index: number, sentences: string[], whole: boolean, warns: boolean}} SpokenLine
 * @typedef {"speaking" | "spoken" | "cut" | "replaced" | "muted" | "no_voice"} Stage
 * @typedef {{line: SpokenLine, finished: number, sounding: boolean}} Speech
 */

/** Speaks by the sentence: each as soon as it comes, and browsers cut long utterances off. */
export class Speaker {
  #muted = false;
  #newest = -1;
  /** @type {Speech | null} */
  #current = null;
  /** @type {SpokenLine | null} */
  #waiting = null;
  #voice;
  #report;

  /**
   * @param {import("./voices.js").Voice} voice
   * @param {(index: number, stage: Stage, sentences?: number) => void} report
   */
  constructor(voice, report) {
    this.#voice = voice;
    this.#report = report;
  }

  /**
   * A line waits for the one being spoken and replaces any other that waits. A warning interrupts.
   * @param {SpokenLine} line
   */
  say(line) {
    if (line.index === this.#current?.line.index) {
      this.#current.line = line;
      return this.#goOn(this.#current);
    }
    if (line.index !== this.#waiting?.index) {
      if (line.index === this.#newest) return; // more of a line that has been given up
      this.#newest = line.index;
      if (!this.#voice.available) return this.#report(line.index, "no_voice");
      if (this.#muted) return this.#report(line.index, "muted");
      if (this.#waiting) this.#report(this.#waiting.index, "replaced");
    }
    this.#waiting = line;
    if (line.warns) this.#cut();
    if (!this.#current) this.#startWaiting();
  }

  /** @param {"cut" | "muted"} why */
  stop(why = "cut") {
    if (this.#waiting) this.#report(this.#waiting.index, why, 0);
    this.#waiting = null;
    this.#cut(why);
  }

  /** @param {boolean} muted */
  mute(muted) {
    this.#muted = muted;
    if (muted) this.stop("muted");
  }

  /** @param {"cut" | "muted"} why */
  #cut(why = "cut") {
    const speech = this.#current;
    if (!speech) return;
    this.#current = null;
    this.#voice.cancel();
    this.#report(speech.line.index, why, speech.finished);
  }

  #startWaiting() {
    const line = this.#waiting;
    this.#waiting = null;
    this.#current = line && { line, finished: 0, sounding: false };
    if (this.#current) this.#goOn(this.#current);
  }

  /** @param {Speech} speech */
  #goOn(speech) {
    const { line, finished } = speech;
    if (speech.sounding) return;
    if (finished >= line.sentences.length) return line.whole ? this.#finish(speech, "spoken") : undefined;
    speech.sounding = true;
    this.#voice.speak({
      line: line.index,
      index: finished,
      text: line.sentences[finished],
      started: () => speech === this.#current && finished === 0 && this.#report(line.index, "speaking"),
      ended: (failed) => {
        if (speech !== this.#current) return;
        if (failed) return this.#finish(speech, "no_voice");
        speech.sounding = false;
        speech.finished++;
        this.#goOn(speech);
      },
    });
  }

  /**
   * @param {Speech} speech
   * @param {Stage} stage
   */
  #finish(speech, stage) {
    this.#report(speech.line.index, stage, speech.finished);
    this.#startWaiting();
  }
}
