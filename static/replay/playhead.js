/** The tick that is shown, and the clock that moves it. */

export class Playhead {
  tick = 0;
  #last;
  #stepMs;
  #played;
  #timer = 0;

  /**
   * @param {object} options
   * @param {number} options.last
   * @param {() => number} options.stepMs
   * @param {() => void} options.played Called at each tick that play reaches.
   */
  constructor({ last, stepMs, played }) {
    this.#last = last;
    this.#stepMs = stepMs;
    this.#played = played;
  }

  get isPlaying() {
    return this.#timer !== 0;
  }

  /** @param {number} tick */
  pauseAt(tick) {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.tick = Math.max(0, Math.min(Math.round(tick), this.#last));
  }

  play() {
    this.#playFrom(this.tick < this.#last ? this.tick : 0);
  }

  /** @param {number} tick */
  #playFrom(tick) {
    this.tick = tick;
    this.#timer = tick < this.#last ? setTimeout(() => this.#playFrom(tick + 1), this.#stepMs()) : 0;
    this.#played();
  }
}
