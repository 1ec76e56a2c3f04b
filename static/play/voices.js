/**
 * @typedef {object} Sentence
 * @property {number} line
 * @property {number} index
 * @property {string} text
 * @property {() => void} started
 * @property {(failed: boolean) => void} ended
 *
 * @typedef {object} Voice
 * @property {boolean} available
 * @property {() => void} wake To be called in a click, which is when a browser allows sound.
 * @property {(sentence: Sentence) => void} speak
 * @property {() => void} cancel
 */

/** @implements {Voice} */
export class BrowserVoice {
  /** Chrome drops the events of an utterance that nothing refers to. */
  #utterances = new Set();

  get available() {
    return (globalThis.speechSynthesis?.getVoices().length ?? 0) > 0;
  }

  wake() {}

  /** @param {Sentence} sentence */
  speak({ text, started, ended }) {
    const utterance = Object.assign(new SpeechSynthesisUtterance(text), { lang: "en", onstart: started });
    utterance.onend = utterance.onerror = (/** @type {Event} */ event) => {
      this.#utterances.delete(utterance);
      ended(event.type === "error");
    };
    this.#utterances.add(utterance);
    speechSynthesis.speak(utterance);
  }

  cancel() {
    speechSynthesis.cancel();
  }
}

const HEAD_BYTES = 7;

/**
 * Plays the audio that studies/live/voice.py sends down the socket.
 * @implements {Voice}
 */
export class ServerVoice {
  available = true;
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {{line: number, index: number, pieces: ArrayBuffer[], whole: boolean}[]} */
  #clips = [];
  /** @type {Sentence | null} */
  #wanted = null;
  /** @type {AudioBufferSourceNode | null} */
  #source = null;

  wake() {
    (this.#context ??= new AudioContext()).resume();
  }

  /** @param {ArrayBuffer} data */
  receive(data) {
    const head = new DataView(data);
    const [line, index] = [head.getUint32(0), head.getUint16(4)];
    // Lines that were cut, replaced or muted are never asked for.
    this.#clips = this.#clips.filter((clip) => clip.line >= Math.min(line, this.#wanted?.line ?? line));
    let clip = this.#find(line, index);
    if (!clip) this.#clips.push((clip = { line, index, pieces: [], whole: false }));
    clip.pieces.push(data.slice(HEAD_BYTES));
    clip.whole = !head.getUint8(6);
    this.#playIfThere();
  }

  /** @param {Sentence} sentence */
  speak(sentence) {
    this.#wanted = sentence;
    this.#playIfThere();
  }

  cancel() {
    const source = this.#source;
    this.#wanted = this.#source = null;
    source?.disconnect();
  }

  /**
   * @param {number} line
   * @param {number} index
   */
  #find(line, index) {
    return this.#clips.find((clip) => clip.line === line && clip.index === index);
  }

  async #playIfThere() {
    const [sentence, context] = [this.#wanted, this.#context];
    const clip = sentence && this.#find(sentence.line, sentence.index);
    if (!sentence || !clip?.whole) return;
    this.#clips.splice(this.#clips.indexOf(clip), 1);
    const wav = await new Blob(clip.pieces).arrayBuffer();
    const buffer = await context?.decodeAudioData(wav).catch(() => null);
    if (sentence !== this.#wanted) return;
    /** @param {boolean} failed */
    const end = (failed) => {
      if (sentence !== this.#wanted) return;
      this.#wanted = null;
      sentence.ended(failed);
    };
    if (!buffer || context?.state !== "running") return end(true);
    const source = (this.#source = new AudioBufferSourceNode(context, { buffer }));
    source.connect(context.destination);
    source.onended = () => end(false);
    source.start();
    sentence.started();
  }
}
