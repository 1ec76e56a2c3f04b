/** ScreenSim's view, as static/play/view.js describes it. */
import { element } from "../scene/dom.js";
import { showTask } from "./card.js";
import { Glass } from "./screen/screen.js";
import { Input } from "./input/input.js";
import { showLegend } from "./input/keyboard.js";
import { SIZE } from "./types.js";

/** @import { PhoneState, Touch } from "./types.js" */

/** Around the glass: the case, and some air. */
const MARGIN = 16;
const LARGEST_SCALE = 1.25;

export function unsupported() {
  return null;
}

/**
 * In a replay, what simulators/frames/touch.py draws on a frame.
 * @param {Touch} touch
 */
function markOf({ points, fresh }) {
  const [[, from], [x, y]] = [points[0], points[points.length - 1]];
  const mark = element("i", `phone-touch ${fresh ? "phone-fresh" : ""}`);
  mark.style.cssText = `left: ${x}px; top: ${y}px; --trail: ${fresh ? from - y : 0}px`;
  return mark;
}

/**
 * @param {import("../play/view.js").ViewOptions} options
 * @returns {import("../play/view.js").View}
 */
export function createView({ stage, card, controls, layout, command }) {
  const glass = new Glass();
  const input = new Input(glass, command);
  const marks = element("div", "phone-touches");
  const phone = element("div", "phone", glass.node, marks, input.field.box);
  // Commands and the assistant's frames have these very words, and the rows have room for no others.
  phone.translate = false;
  const root = element("div", "phone-stage", phone);
  stage.prepend(root);
  const task = layout ? showTask(card, layout, command) : null;
  showLegend(controls);
  let drawn = "";

  new ResizeObserver(() => {
    const across = root.clientWidth / (SIZE.width + 2 * MARGIN);
    const scale = Math.min(LARGEST_SCALE, across, root.clientHeight / (SIZE.height + 2 * MARGIN));
    // In steps that a binary fraction holds exactly, so that no edge is lost to rounding.
    phone.style.setProperty("--scale", String(Math.floor(scale * 512) / 512));
  }).observe(root);

  return {
    /** @param {PhoneState} state */
    show({ screen, touch, card: changed }, { animate = true } = {}) {
      task?.redraw(changed);
      marks.replaceChildren(...(touch ? [markOf(touch)] : []));
      // Most ticks change nothing on the glass.
      if (drawn === (drawn = JSON.stringify(screen))) return;
      glass.show(screen, animate);
      input.show(screen);
    },
    async pose() {
      root.classList.add("phone-posing");
      await document.fonts.load("1em 'Phone Inter'");
      return SIZE;
    },
    point(target) {
      for (const control of glass.node.querySelectorAll(".phone-row, .phone-answer")) {
        const label = control.getAttribute("data-label") ?? control.ariaLabel;
        control.classList.toggle("phone-pointed", label === target);
      }
    },
    setActive(active) {
      // Whoever plays knows where they touched.
      marks.hidden = true;
      root.classList.toggle("phone-active", active);
      input.setActive(active);
      task?.setActive(active);
    },
  };
}
