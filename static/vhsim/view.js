/** VHSim's view, as static/play/view.js describes it. */
import { element } from "../scene/dom.js";
import { createRenderer, whyNoWebGL } from "../scene/renderer.js";
import { Flat } from "./scene/flat.js";
import { frameTaker } from "./scene/frames.js";
import { Screen } from "./scene/screen.js";
import { Card } from "./ui/card.js";
import { Keys, showLegend } from "./ui/keys.js";
import { FloorMap } from "./ui/map.js";
import { Steering } from "./ui/steering.js";
import { Targets } from "./ui/targets.js";

/** Shows only through cracks, where it is least noticed in the colour of a wall. */
const BACKDROP = 0xd9c8b0;

export const unsupported = () => whyNoWebGL("the flat");

/**
 * @param {import("../play/view.js").ViewOptions} options
 * @returns {import("../play/view.js").View}
 */
export function createView({ stage, card, controls, layout, tickMs, command, lost }) {
  const renderer = createRenderer("The flat, as you see it", BACKDROP);
  const canvas = renderer.domElement;
  const root = element("div", "flat", canvas);
  stage.prepend(root);

  const flat = new Flat(layout);
  const takeFrame = frameTaker(renderer, flat);
  const map = new FloorMap(root, layout, command);
  const steering = new Steering(root, canvas, layout, command);
  const targets = new Targets(root, canvas, layout, command);
  const keys = new Keys({ tickMs, command, targets });
  const chore = new Card(card, layout.task, command);
  showLegend(controls);
  const screen = new Screen({
    renderer,
    flat,
    tickMs,
    drawn(picture, moment) {
      targets.follow(picture, moment);
      map.follow(moment.pose);
      map.pin(targets.pointedAt ? flat.locate(targets.pointedAt, moment.state) : undefined);
    },
  });

  const fit = () => screen.resize({ width: root.clientWidth, height: root.clientHeight });
  fit();
  new ResizeObserver(fit).observe(root);
  canvas.addEventListener("webglcontextlost", () => {
    screen.pacer.stop();
    lost();
  });

  return {
    show(state, { animate = true } = {}) {
      screen.show(state, animate);
      targets.show(state);
      steering.show(state);
      keys.ticked();
      chore.show(state.ticked, state.card);
    },
    framesOverlap: true,
    async frame() {
      if (!screen.state) throw new Error("There is no frame before the first state is shown.");
      return takeFrame(screen.state);
    },
    point(target) {
      targets.pointedAt = target;
      screen.pacer.refresh();
    },
    setActive(active) {
      for (const part of [targets, keys, steering, map, chore]) part.setActive(active);
    },
  };
}
