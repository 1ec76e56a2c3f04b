/** Mouse and touch: taps, drags of the list or of a slider, and the wheel. */
import { SIZE } from "../types.js";
import { Slider } from "./slider.js";

/** @import { Input } from "./input.js" */

const TAP_SLOP_POINTS = 10;
/** A list that is let go while it moves carries on as far as it would in this time. */
const COAST_MS = 180;
const REST_MS = 80;
const WHEEL_LINE_POINTS = 20;

/**
 * @param {HTMLElement} glass
 * @param {Input} input
 */
export function listenToPointer(glass, input) {
  /** @type {Drag | undefined} */
  let drag;
  /** @param {PointerEvent} event */
  const dragOf = (event) => (event.isPrimary ? drag : undefined);

  glass.addEventListener("pointerdown", (event) => {
    if (!input.isActive || !event.isPrimary || event.button) return;
    drag = new Drag(event, SIZE.height / glass.getBoundingClientRect().height, input);
    glass.setPointerCapture(event.pointerId);
    input.touchDown();
  });
  glass.addEventListener("pointermove", (event) => dragOf(event)?.move(event));
  glass.addEventListener("pointerup", (event) => {
    dragOf(event)?.lift(event);
    if (event.isPrimary) drag = undefined;
  });
  glass.addEventListener("pointercancel", () => {
    drag?.cancel();
    drag = undefined;
  });
  // The focus stays where `touchDown` put it.
  glass.addEventListener("mousedown", (event) => event.preventDefault());
  // A screen reader presses a control with a click alone.
  glass.addEventListener("click", ({ target, detail }) => detail || input.press(controlAt(target)));
  glass.addEventListener(
    "wheel",
    (event) => {
      if (!input.isActive || event.ctrlKey) return;
      event.preventDefault();
      input.forgetTap();
      input.scroller.by(event.deltaY * (event.deltaMode ? WHEEL_LINE_POINTS : 1));
    },
    { passive: false },
  );
}

/** @param {EventTarget | null} target */
function controlAt(target) {
  const control = target instanceof Element ? target.closest("[data-command], [data-steps]") : null;
  return control instanceof HTMLElement ? control : null;
}

/** One finger, from landing to lifting. */
class Drag {
  /** @type {"tap" | "scroll" | "slide" | "none"} */
  #kind = "tap";
  #speed = 0;
  #start;
  #last;
  #pointsAPixel;
  #input;
  #control;
  #slider;
  #isOnList;

  /**
   * @param {PointerEvent} event
   * @param {number} pointsAPixel
   * @param {Input} input
   */
  constructor(event, pointsAPixel, input) {
    const target = /** @type {Element} */ (event.target);
    this.#start = this.#last = event;
    this.#pointsAPixel = pointsAPixel;
    this.#input = input;
    this.#control = controlAt(target);
    this.#slider = this.#control && target.closest(".phone-track") ? new Slider(this.#control) : null;
    this.#isOnList = target.closest(".phone-window") !== null;
    this.#control?.classList.add("phone-pressed");
  }

  /** @param {PointerEvent} event */
  move(event) {
    if (this.#kind === "tap") this.#decide(event);
    if (this.#kind === "slide") this.#slider?.preview(this.#slider.stepAt(event.clientX));
    if (this.#kind !== "scroll") return;
    const points = (this.#last.clientY - event.clientY) * this.#pointsAPixel;
    this.#speed = points / Math.max(16, event.timeStamp - this.#last.timeStamp);
    this.#last = event;
    this.#input.scroller.by(points);
  }

  /** @param {PointerEvent} event */
  lift(event) {
    this.#control?.classList.remove("phone-pressed");
    if (this.#kind === "scroll") {
      if (event.timeStamp - this.#last.timeStamp < REST_MS) this.#input.scroller.by(this.#speed * COAST_MS);
    } else if (this.#kind === "tap" && !this.#input.admit(this.#start, event, this.#control)) {
      return;
    } else if (this.#slider) {
      this.#input.slide(this.#slider, this.#slider.stepAt(event.clientX));
    } else if (this.#kind === "tap") {
      this.#input.press(this.#control);
    }
  }

  cancel() {
    this.#control?.classList.remove("phone-pressed");
    this.#slider?.preview(this.#slider.step);
  }

  /** @param {PointerEvent} event */
  #decide({ clientX, clientY }) {
    const [across, down] = [clientX - this.#start.clientX, clientY - this.#start.clientY].map(Math.abs);
    if (Math.max(across, down) * this.#pointsAPixel < TAP_SLOP_POINTS) return;
    if (down > across && this.#isOnList) this.#kind = "scroll";
    else if (this.#slider) this.#kind = "slide";
    // A hand that drifts along a row or a key still means to press it.
    else if (this.#control?.contains(document.elementFromPoint(clientX, clientY))) return;
    else this.#kind = "none";
    this.#control?.classList.remove("phone-pressed");
  }
}
