/** Turns distances into commands to scroll by whole rows. */

/** @import { Command } from "../../play/view.js" */
/** @import { Screen } from "../types.js" */

const ROW_POINTS = 52;
/** The most that the phone takes in one command. */
const MOST_ROWS = 99;
/** Well under the socket's limit on messages. */
const SHORTEST_GAP_MS = 70;
/** For this long after a command, the page is taken to be where that will put it. */
const TRUST_MS = 600;

export class Scroller {
  #points = 0;
  #position = 0;
  #sentAt = -Infinity;
  #timer = 0;
  #command;
  /** @type {Screen | undefined} */
  #screen;

  /** @param {(command: Command) => void} command */
  constructor(command) {
    this.#command = command;
  }

  /** @param {Screen} screen */
  show(screen) {
    if (screen.name !== this.#screen?.name || screen.dialog) {
      this.#points = 0;
      this.#sentAt = -Infinity;
    }
    this.#screen = screen;
  }

  /** @param {number} points Positive to see what is further down. */
  by(points) {
    this.#points = points * this.#points < 0 ? points : this.#points + points;
    if (!this.#timer) this.#send();
  }

  /** @param {number} rows */
  byRows(rows) {
    this.#points = Math.trunc(this.#points / ROW_POINTS) * ROW_POINTS;
    this.by(rows * ROW_POINTS);
  }

  #send() {
    this.#timer = 0;
    const asked = Math.trunc(this.#points / ROW_POINTS);
    this.#points -= asked * ROW_POINTS;
    if (!this.#screen || this.#screen.dialog) return;
    const { position, last } = this.#screen.scroll;
    if (performance.now() - this.#sentAt > TRUST_MS) this.#position = position;
    const rows = Math.max(0, Math.min(last, this.#position + asked)) - this.#position;
    if (!asked || !rows) return;
    this.#position += rows;
    this.#sentAt = performance.now();
    this.#command({ verb: "scroll", detail: `${rows > 0 ? "down" : "up"} ${Math.min(MOST_ROWS, Math.abs(rows))}` });
    this.#timer = setTimeout(() => this.#send(), SHORTEST_GAP_MS);
  }
}
