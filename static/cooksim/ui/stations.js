/** The stations as things to point at: clicks, tooltips, and a named button over each. */
import { Box3, Raycaster, Vector2, Vector3 } from "three";
import { capitalised, element } from "../../scene/dom.js";
import { keys } from "../../scene/keyboard.js";
import { TOP } from "../models/palette.js";
import { stationAhead, surfaceOf } from "../scene/grid.js";

/**
 * @import { Camera } from "three"
 * @import { Command } from "../../play/view.js"
 * @import { Fixture, KitchenState, Layout } from "../types.js"
 */

const TOOLTIP_GAP = 8;
/** From the middle of a station to past its timer, in front of it. */
const BELOW = new Vector3(0, -TOP, 0.9);

export class Stations {
  /** @type {Fixture | undefined} */
  hovered;
  #root;
  #layout;
  #markers;
  #active = false;
  /** @type {Camera | null} */
  #camera = null;
  /** @type {KitchenState | null} */
  #state = null;
  /** @type {MouseEvent | null} */
  #pointer = null;
  #tooltip = element("div", "kitchen-tooltip");
  #prompt = element("div", "kitchen-prompt");

  /**
   * @param {HTMLElement} root Holds the canvas, and is as large.
   * @param {Layout} layout
   * @param {{command: (command: Command) => void, changed: () => void}} handlers
   */
  constructor(root, layout, { command, changed }) {
    this.#root = root;
    this.#layout = layout;
    this.#markers = layout.stations.map((fixture) => {
      const marker = Object.assign(element("button", "kitchen-marker"), {
        type: "button",
        tabIndex: -1,
        ariaLabel: fixture.name,
      });
      marker.dataset.station = fixture.id;
      return { fixture, marker };
    });
    this.#tooltip.hidden = this.#prompt.hidden = true;
    root.append(...this.#markers.map(({ marker }) => marker), this.#prompt, this.#tooltip);

    /** @param {MouseEvent | null} pointer */
    const hover = (pointer) => {
      const before = this.hovered;
      this.#pointer = pointer;
      this.#showTooltip();
      if (this.hovered !== before) changed();
    };
    root.addEventListener("pointermove", hover);
    root.addEventListener("pointerleave", () => hover(null));
    root.addEventListener("mousedown", (event) => {
      // Keys go to the kitchen after a click, not to the chat box or to a button here.
      event.preventDefault();
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    });
    root.addEventListener("click", (event) => {
      const fixture = this.#under(event);
      // The second half of a double click would pick up what the first has put down.
      if (fixture && event.detail < 2) command({ verb: "use", target: fixture.id });
    });
    root.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      const fixture = this.#under(event);
      if (fixture) command({ verb: "turn_off", target: fixture.id });
    });
  }

  /** @param {boolean} active */
  setActive(active) {
    this.#active = active;
    this.#showPrompt();
    this.#showTooltip();
  }

  /** @param {KitchenState} state */
  show(state) {
    this.#state = state;
    const inUse = this.#layout.stations.filter(({ id, kind }) => kind === "counter" && state.stations[id].things);
    for (const { fixture, marker } of this.#markers) {
      marker.ariaLabel = `${capitalised(fixture.name)}. ${state.stations[fixture.id].hint}`;
      // A counter is named by its number only to tell it from another that is in use.
      const isNamed = fixture.number && (fixture.kind !== "counter" || (inUse.length > 1 && inUse.includes(fixture)));
      marker.replaceChildren(...(isNamed ? [element("span", "kitchen-number", String(fixture.number))] : []));
    }
    this.#showPrompt();
    this.#showTooltip();
  }

  /** @param {Camera} camera What the participant now looks through. */
  lookThrough(camera) {
    this.#camera = camera;
    this.#showTooltip();
  }

  /** @param {Camera | null} camera The overhead camera, or null to hide the markers. */
  placeMarkers(camera) {
    for (const { fixture, marker } of this.#markers) {
      marker.hidden = !camera;
      if (!camera) continue;
      const [from, to] = [-0.35, 0.35].map((edge) =>
        this.#onScreen(surfaceOf(fixture).add(new Vector3(edge, 0, edge)), camera),
      );
      Object.assign(marker.style, {
        left: `${from.x}px`,
        top: `${from.y}px`,
        width: `${to.x - from.x}px`,
        height: `${to.y - from.y}px`,
      });
    }
  }

  /**
   * @param {Vector3} point
   * @param {Camera} camera
   */
  #onScreen(point, camera) {
    const { x, y } = point.project(camera);
    return new Vector2(((1 + x) / 2) * this.#root.clientWidth, ((1 - y) / 2) * this.#root.clientHeight);
  }

  /** @param {MouseEvent} event */
  #under({ target, clientX, clientY }) {
    if (!this.#active || !this.#camera) return undefined;
    const marked = this.#markers.find(({ marker }) => marker === target && !marker.hidden);
    if (marked) return marked.fixture;
    if (target instanceof Element && target.closest(".kitchen-switch")) return undefined;
    const { left, top, width, height } = this.#root.getBoundingClientRect();
    const caster = new Raycaster();
    caster.setFromCamera(
      new Vector2((2 * (clientX - left)) / width - 1, 1 - (2 * (clientY - top)) / height),
      this.#camera,
    );
    const hits = this.#layout.stations.flatMap((fixture) => {
      const { x, y, kind, id } = fixture;
      const bare = kind === "counter" && !this.#state?.stations[id].things;
      const box = new Box3(new Vector3(x - 0.5, 0, y - 0.5), new Vector3(x + 0.5, TOP + (bare ? 0 : 0.28), y + 0.5));
      const hit = caster.ray.intersectBox(box, new Vector3());
      return hit ? [{ fixture, distance: hit.distanceTo(caster.ray.origin) }] : [];
    });
    return hits.sort((a, b) => a.distance - b.distance)[0]?.fixture;
  }

  /** @param {Fixture} fixture */
  #label({ name, id }) {
    return [element("b", "", capitalised(name)), element("span", "", this.#state?.stations[id].hint ?? "")];
  }

  #showPrompt() {
    const ahead =
      this.#active && this.#state && !this.#state.ending ? stationAhead(this.#layout, this.#state.cook) : undefined;
    this.#prompt.hidden = !(ahead && this.#state?.stations[ahead.id].usable);
    if (ahead) this.#prompt.replaceChildren(keys("Space"), this.#state?.stations[ahead.id].hint ?? "");
  }

  #showTooltip() {
    const [tooltip, pointer] = [this.#tooltip, this.#pointer];
    this.hovered = pointer ? this.#under(pointer) : undefined;
    tooltip.hidden = !this.hovered;
    this.#root.classList.toggle("kitchen-pointing", !tooltip.hidden);
    if (!this.hovered || !this.#camera) return;
    tooltip.replaceChildren(...this.#label(this.hovered));
    const { x, y } = this.#onScreen(surfaceOf(this.hovered).setY(TOP + 0.75), this.#camera);
    /** @type {(start: number, room: number) => string} */
    const inside = (start, room) => `${Math.max(TOOLTIP_GAP, Math.min(start, room - TOOLTIP_GAP))}px`;
    tooltip.style.left = inside(x - tooltip.offsetWidth / 2, this.#root.clientWidth - tooltip.offsetWidth);
    // With no room above, it would be pushed down over the station itself.
    const above = y - tooltip.offsetHeight - TOOLTIP_GAP;
    const below = this.#onScreen(surfaceOf(this.hovered).add(BELOW), this.#camera).y + TOOLTIP_GAP;
    tooltip.style.top = inside(above < TOOLTIP_GAP ? below : above, this.#root.clientHeight - tooltip.offsetHeight);
  }
}
