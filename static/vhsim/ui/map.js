/** The participant's floor plan, with a button over each room. */
import { element } from "../../scene/dom.js";
import { Plan, planIsReady } from "../scene/plan.js";

/**
 * @import { Command } from "../../play/view.js"
 * @import { Pose } from "../scene/motion.js"
 * @import { Layout } from "../types.js"
 */

const SIDE = 200;
/** The canvas has twice the pixels that it covers, to be sharp on any screen. */
const DENSITY = 2;

export class FloorMap {
  #plan;
  #buttons;
  #canvas = Object.assign(element("canvas", ""), { ariaHidden: "true" });
  #pin = Object.assign(element("span", "flat-pin"), { hidden: true });
  /** @type {Pose | null} */
  #pose = null;

  /**
   * @param {HTMLElement} root
   * @param {Layout} layout
   * @param {(command: Command) => void} command
   */
  constructor(root, layout, command) {
    const plan = (this.#plan = new Plan(layout, { side: SIDE * DENSITY, lettering: 14 * DENSITY }));
    Object.assign(this.#canvas, { width: plan.width, height: plan.height });
    this.#buttons = layout.rooms.map(({ id, name, box: [x0, z0, x1, z1] }) => {
      const button = Object.assign(element("button", ""), {
        type: "button",
        ariaLabel: `Go to the ${name}`,
        disabled: true,
      });
      const [[left, top], [right, bottom]] = [this.#percent(x0, z0), this.#percent(x1, z1)];
      button.style.inset = `${top}% ${100 - right}% ${100 - bottom}% ${left}%`;
      button.addEventListener("click", ({ detail }) => {
        command({ verb: "go_to", target: id });
        // After a click of the mouse, Space is meant for the flat again.
        if (detail) button.blur();
      });
      return button;
    });
    const map = Object.assign(element("div", "flat-map", this.#canvas, ...this.#buttons, this.#pin), {
      role: "group",
      ariaLabel: "Floor plan",
    });
    // The engine counts nothing as seen in this corner, so the plan must keep to it at any size.
    const share = plan.width / (SIDE * DENSITY);
    map.style.width = `calc(${share} * min(${SIDE}px, 29cqw, ${29 * layout.eye.aspect}cqh))`;
    root.append(map);
    planIsReady.then(() => this.#draw());
  }

  /** @param {boolean} active */
  setActive(active) {
    for (const button of this.#buttons) button.disabled = !active;
  }

  /** @param {Pose} pose */
  follow(pose) {
    if (JSON.stringify(pose) === JSON.stringify(this.#pose)) return;
    this.#pose = pose;
    this.#draw();
  }

  /** @param {{x: number, z: number} | undefined} place Of the tutorial's target. */
  pin(place) {
    this.#pin.hidden = !place;
    if (!place) return;
    const [left, top] = this.#percent(place.x, place.z);
    Object.assign(this.#pin.style, { left: `${left}%`, top: `${top}%` });
  }

  /** @type {(x: number, z: number) => number[]} */
  #percent = (x, z) =>
    this.#plan.toPixels(x, z).map((pixels, axis) => (100 * pixels) / (axis ? this.#plan.height : this.#plan.width));

  #draw() {
    if (!this.#pose) return;
    // In main memory, since a software graphics card has enough to do.
    const context = /** @type {CanvasRenderingContext2D} */ (
      this.#canvas.getContext("2d", { willReadFrequently: true })
    );
    context.reset();
    this.#plan.drawRooms(context);
    this.#plan.drawUser(context, this.#pose);
  }
}
