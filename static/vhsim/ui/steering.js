/** Turning, looking up and down, and standing up, for whoever uses only the mouse. */
import { element } from "../../scene/dom.js";

/**
 * @import { Command } from "../../play/view.js"
 * @import { FlatState, Layout } from "../types.js"
 */

export const [LEFT, RIGHT] = ["-30", "30"].map((degrees) => ({ verb: "turn", detail: degrees }));
export const [UP, DOWN] = ["up", "down"].map((way) => ({ verb: "tilt", detail: way }));
/** A wheel or a touchpad sends many events for one flick. */
const WHEEL_REST_MS = 250;

export class Steering {
  #buttons;
  #names;
  #seat = element("span", "");
  #seated = Object.assign(element("div", "flat-seated"), { hidden: true });

  /**
   * @param {HTMLElement} root
   * @param {HTMLElement} canvas
   * @param {Layout} layout
   * @param {(command: Command) => void} command
   */
  constructor(root, canvas, { furniture }, command) {
    /** @type {(className: string, label: string, sent: Command) => HTMLButtonElement} */
    const button = (className, label, sent) => {
      const node = Object.assign(element("button", className), { type: "button", ariaLabel: label, disabled: true });
      node.addEventListener("click", ({ detail }) => {
        command(sent);
        // After a click of the mouse, Space is meant for the flat again.
        if (detail) node.blur();
      });
      return node;
    };
    const arrows = [
      button("flat-steer flat-left", "Turn left", LEFT),
      button("flat-steer flat-right", "Turn right", RIGHT),
      button("flat-steer flat-up", "Look up", UP),
      button("flat-steer flat-down", "Look down", DOWN),
    ];
    for (const arrow of arrows) arrow.title = arrow.ariaLabel ?? "";
    const stand = Object.assign(button("primary", "Stand up", { verb: "stand" }), { textContent: "Stand up" });
    this.#buttons = [...arrows, stand];
    this.#names = new Map(furniture.map(({ id, words }) => [id, words]));
    this.#seated.append(this.#seat, stand);
    root.append(...arrows, this.#seated);

    let wheeledAt = -Infinity;
    canvas.addEventListener(
      "wheel",
      ({ deltaY, ctrlKey, timeStamp }) => {
        const isNew = timeStamp - wheeledAt > WHEEL_REST_MS;
        wheeledAt = timeStamp;
        if (isNew && deltaY && !ctrlKey && !stand.disabled) command(deltaY > 0 ? DOWN : UP);
      },
      { passive: true },
    );
  }

  /** @param {boolean} active */
  setActive(active) {
    for (const button of this.#buttons) button.disabled = !active;
  }

  /** @param {FlatState} state */
  show({ user: { sitting } }) {
    this.#seated.hidden = !sitting;
    if (sitting) this.#seat.textContent = `Sitting on the ${this.#names.get(sitting)}`;
  }
}
