/** A slider's row, as the pointer and the keys work it. */
export class Slider {
  #row;
  #track;
  /** @type {string[]} */
  #steps;

  /** @param {HTMLElement} row */
  constructor(row) {
    this.#row = row;
    this.#track = /** @type {HTMLElement} */ (row.querySelector(".phone-track"));
    this.#steps = JSON.parse(row.dataset.steps ?? "[]");
    this.step = Number(row.ariaValueNow);
  }

  /** @param {number} clientX */
  stepAt(clientX) {
    const { left, width } = this.#track.getBoundingClientRect();
    return this.#within(Math.round(((clientX - left) / width) * (this.#steps.length - 1)));
  }

  /**
   * Moves the knob under the finger. The setting changes only when that lifts.
   * @param {number} step
   */
  preview(step) {
    if (this.#row.ariaDisabled === "true") return;
    this.#track.style.setProperty("--share", String(step / (this.#steps.length - 1)));
    this.#row.querySelector(".phone-value")?.replaceChildren(this.#steps[step]);
  }

  /**
   * @param {number} step
   * @returns {import("../../play/view.js").Command | null} What moves it there, or null if it is there.
   */
  commandFor(step) {
    const to = this.#within(step);
    return to === this.step ? null : { verb: "set", target: this.#row.dataset.label, detail: this.#steps[to] };
  }

  /** @param {number} step */
  #within(step) {
    return Math.max(0, Math.min(this.#steps.length - 1, step));
  }
}
