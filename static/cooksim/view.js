/** CookSim's view, as static/play/view.js describes it. */
import { element } from "../scene/dom.js";
import { createRenderer, whyNoWebGL } from "../scene/renderer.js";
import { Kitchen } from "./scene/kitchen.js";
import { frameTaker } from "./scene/photos.js";
import { Screen } from "./scene/screen.js";
import { showOrder } from "./ui/card.js";
import { Keys, showLegend } from "./ui/keys.js";
import { Stations } from "./ui/stations.js";

/** The --stage token. It is not read from the page, since frames must not depend on one. */
const BACKDROP = 0xf0e2cb;
const OTHER_VIEW = { overhead: "Cook’s view", eyes: "View from above" };

export function unsupported() {
  return whyNoWebGL("the kitchen");
}

/**
 * @param {import("../play/view.js").ViewOptions} options
 * @returns {import("../play/view.js").View}
 */
export function createView({ stage, card, controls, layout, tickMs, command, lost }) {
  const renderer = createRenderer("The kitchen", BACKDROP);
  const canvas = renderer.domElement;
  const switcher = Object.assign(element("button", "kitchen-switch", OTHER_VIEW.overhead), { type: "button" });
  const root = element("div", "kitchen", canvas);
  stage.prepend(root);

  const kitchen = new Kitchen(layout);
  const takeFrame = frameTaker(renderer, kitchen);
  const stations = new Stations(root, layout, { command, changed: () => screen.pacer.refresh() });
  const screen = new Screen({ renderer, kitchen, stations, tickMs });
  const keys = new Keys({ layout, tickMs, command, switchView, isFirstPerson: () => screen.viewpoint === "eyes" });
  const updateCard = showOrder(card, layout.order, renderer);
  showLegend(controls);

  function switchView() {
    screen.lookFrom(screen.viewpoint === "overhead" ? "eyes" : "overhead");
    switcher.textContent = OTHER_VIEW[screen.viewpoint];
  }

  const fit = () => screen.resize({ width: root.clientWidth, height: root.clientHeight });
  fit();
  new ResizeObserver(fit).observe(root);
  root.append(switcher);
  switcher.addEventListener("click", switchView);
  canvas.addEventListener("webglcontextlost", () => {
    screen.pacer.stop();
    lost();
  });

  return {
    show(state, { animate = true } = {}) {
      screen.show(state, animate);
      stations.show(state);
      keys.ticked(state.cook);
      updateCard(state);
    },
    framesOverlap: true,
    async frame() {
      if (!screen.state) throw new Error("There is no frame before the first state is shown.");
      return takeFrame(screen.state);
    },
    point(target) {
      screen.pointedAt = target;
      screen.pacer.refresh();
    },
    setActive(active) {
      stations.setActive(active);
      keys.setActive(active);
      screen.pacer.refresh();
    },
  };
}
