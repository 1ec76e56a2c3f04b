/** The things in sight as things to point at, with the mouse or with keys. */
import { Box2, Vector2 } from "three";
import { capitalised, element } from "../../scene/dom.js";
import { keys } from "../../scene/keyboard.js";
import { outlineOf, pieceAt } from "../scene/picture.js";
import { Menu, placeWithin } from "./menu.js";

/**
 * @import { Command } from "../../play/view.js"
 * @import { Moment } from "../scene/motion.js"
 * @import { Picture } from "../scene/picture.js"
 * @import { Action, FlatState, Layout } from "../types.js"
 */

/** A small thing is hit from this many pixels away. */
const SLACK = 8;

export class Targets {
  /** @type {string | null} The tutorial's target. */
  pointedAt = null;
  #root;
  #command;
  #names;
  #things;
  #passages;
  #decoration;
  #menu;
  #active = false;
  #isMoving = false;
  /** @type {FlatState | null} */
  #state = null;
  /** @type {Picture | null} */
  #picture = null;
  /** @type {MouseEvent | null} */
  #pointer = null;
  /** @type {string | undefined} What the keys have picked. */
  #picked;
  /** @type {{state: FlatState, ids: string[], wasMoving: boolean} | undefined} */
  #reachable;
  #tag = element("span", "flat-tag");
  #ring = element("div", "flat-ring");
  #arrow = element("div", "flat-arrow");
  #spoken = Object.assign(element("div", "flat-spoken"), { role: "status" });

  /**
   * @param {HTMLElement} root Holds the canvas, and is as large.
   * @param {HTMLElement} canvas
   * @param {Layout} layout
   * @param {(command: Command) => void} command
   */
  constructor(root, canvas, { furniture, things, passages }, command) {
    this.#root = root;
    this.#command = command;
    this.#menu = new Menu(root, command);
    this.#names = new Map(
      [...furniture, ...things, ...passages].map(({ id, words }) => [id, capitalised(words.replace(/^the /, ""))]),
    );
    this.#things = new Set(things.map(({ id }) => id));
    this.#passages = new Set(passages.map(({ id }) => id));
    this.#decoration = new Set(furniture.filter(({ can }) => !can.length).map(({ id }) => id));
    root.append(this.#ring, this.#arrow, this.#tag, this.#spoken);
    this.#mark();

    /** @param {MouseEvent | null} pointer */
    const hover = (pointer) => {
      this.#pointer = pointer;
      this.#mark();
    };
    canvas.addEventListener("pointermove", hover);
    canvas.addEventListener("pointerleave", () => hover(null));
    canvas.addEventListener("mousedown", (event) => {
      // Keys go to the flat after a click, not to the chat box.
      event.preventDefault();
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    });
    canvas.addEventListener("click", (event) => {
      // The second half of a double click would undo the first, or land on what was behind a menu.
      if (event.detail < 2) this.#use(this.#under(event), this.#pixelOf(event));
    });
  }

  /** @param {boolean} active */
  setActive(active) {
    this.#active = active;
    if (!active) this.#menu.close();
    this.#mark();
  }

  /** @param {FlatState} state */
  show(state) {
    const [before, after] = [this.#state, state].map((one) => [one?.user.x, one?.user.z, one?.user.heading].join());
    if (before !== after) this.#picked = undefined;
    this.#isMoving ||= before !== after;
    this.#state = state;
    this.#menu.update(state.actions);
  }

  /**
   * @param {Picture} picture What the participant now sees.
   * @param {Moment} moment
   */
  follow(picture, { pose, state: { user } }) {
    this.#picture = picture;
    this.#isMoving = pose.x !== user.x || pose.z !== user.z || pose.heading !== user.heading || pose.pitch !== user.pitch;
    this.#mark();
  }

  /** @param {number} step 1 for the next thing to the right. */
  pickNext(step) {
    const middles = new Map(this.#usable.map((id) => [id, this.#boxOf(id).getCenter(new Vector2()).x]));
    const ids = this.#usable.sort((a, b) => (middles.get(a) ?? 0) - (middles.get(b) ?? 0));
    this.#picked = ids.at((ids.indexOf(this.#chosen ?? "") + step) % ids.length);
    this.#pointer = null;
    this.#spoken.textContent = this.#picked ? (this.#names.get(this.#picked) ?? "") : "Nothing in sight can be used.";
    this.#mark();
  }

  /** Does what a click on the marked thing would. */
  useMarked() {
    const id = this.#hovered ?? this.#chosen;
    if (id) this.#use(id, this.#boxOf(id).getCenter(new Vector2()));
  }

  /** What the keys can choose. */
  get #usable() {
    const [state, picture, size] = [this.#state, this.#picture, this.#size];
    if (!state || !picture) return [];
    // The engine is cautious about what is in sight, and the picture may show more.
    const isShown = (/** @type {string} */ id) => {
      const box = this.#boxOf(id);
      return !box.isEmpty() && pieceAt(picture, box.getCenter(new Vector2()), size)?.id === id;
    };
    if (this.#reachable?.state !== state || this.#reachable.wasMoving) {
      const ids = Object.keys(state.actions).filter(
        (id) => state.in_sight.includes(id) || (!state.hands.includes(id) && !this.#isMoving && isShown(id)),
      );
      this.#reachable = { state, ids, wasMoving: this.#isMoving };
    }
    return [...this.#reachable.ids];
  }

  /**
   * What the engine offers, or else the way to a better look.
   * @param {string} id
   * @returns {Action[]}
   */
  #actionsOn(id) {
    const [offered, name] = [this.#state?.actions[id], this.#names.get(id)];
    if (offered || !name || this.#decoration.has(id)) return offered ?? [];
    const holder = this.#state?.places[id]?.holder;
    return [{ label: "Go closer", command: holder ? { verb: "look_at", target: holder } : { verb: "go_to", target: id } }];
  }

  get #hovered() {
    return this.#pointer ? this.#under(this.#pointer) : undefined;
  }

  /** What the keys would use: until one is picked, the tutorial's target or what is nearest the middle. */
  get #chosen() {
    if (this.#picked && this.#usable.includes(this.#picked)) return this.#picked;
    if (this.pointedAt && this.#usable.includes(this.pointedAt)) return this.pointedAt;
    const middle = this.#size.multiplyScalar(0.5);
    const [nearest] = this.#usable
      .map((id) => ({ id, away: this.#boxOf(id).getCenter(new Vector2()).distanceTo(middle) }))
      .sort((a, b) => a.away - b.away);
    return nearest?.id;
  }

  get #size() {
    return new Vector2(this.#root.clientWidth, this.#root.clientHeight);
  }

  /**
   * @param {string | undefined} id
   * @param {Vector2} at
   */
  #use(id, at) {
    const [actions, refusal] = [this.#actionsOn(id ?? ""), this.#state?.refusals[id ?? ""]];
    this.#menu.close();
    if (actions.length === 1 && !refusal) this.#command(actions[0].command);
    else if (id && actions.length) this.#menu.open(id, this.#names.get(id) ?? "", actions, refusal?.reason ?? "", at);
    // The server refuses it, which shows the reason and logs the attempt.
    else if (refusal) this.#command(refusal.command);
    this.#mark();
  }

  /** @param {MouseEvent} event */
  #pixelOf({ clientX, clientY }) {
    const { left, top } = this.#root.getBoundingClientRect();
    // A click has whole pixels, and the label under a moving pointer must promise the same thing.
    return new Vector2(Math.floor(clientX) - left, Math.floor(clientY) - top);
  }

  /** @param {MouseEvent} event */
  #under(event) {
    if (!this.#active || !this.#picture || !this.#state) return undefined;
    const pixel = this.#pixelOf(event);
    const hit = pieceAt(this.#picture, pixel, this.#size)?.id;
    /** @type {(group: Set<string>, slack: number) => string | undefined} */
    const near = (group, slack) =>
      this.#usable.find((id) => group.has(id) && this.#boxOf(id).distanceToPoint(pixel) <= slack);
    if (hit && this.#things.has(hit)) return hit;
    const furniture = hit && !this.#decoration.has(hit) ? hit : undefined;
    return near(this.#things, SLACK) ?? furniture ?? near(this.#passages, 0) ?? hit;
  }

  /** @param {string} id */
  #boxOf(id) {
    return this.#picture ? outlineOf(this.#picture, id, this.#size) : new Box2();
  }

  #mark() {
    const hovered = this.#menu.subject ? undefined : this.#hovered;
    const isIdle = this.#active && !this.#isMoving;
    const id = this.#menu.subject ?? hovered ?? (isIdle ? this.#chosen : undefined);
    const [box, actions] = [this.#boxOf(id ?? ""), this.#actionsOn(id ?? "")];
    const reason = this.#state?.refusals[id ?? ""]?.reason;
    this.#root.classList.toggle("flat-pointing", Boolean(hovered && actions.length));
    this.#ring.hidden = box.isEmpty() || !(actions.length || reason);
    this.#tag.hidden = box.isEmpty() || Boolean(this.#menu.subject);
    if (id && !box.isEmpty()) {
      const { x: width, y: height } = box.getSize(new Vector2());
      Object.assign(this.#ring.style, {
        left: `${box.min.x}px`,
        top: `${box.min.y}px`,
        width: `${width}px`,
        height: `${height}px`,
      });
      const offer = actions.length > 1 ? `${actions[0].label}, or more…` : actions[0]?.label;
      const [name, words] = [element("b", "", this.#names.get(id) ?? ""), reason ?? offer ?? "Only for show"];
      this.#tag.replaceChildren(hovered || reason ? name : keys("Space"), element("span", "", words));
      this.#tag.classList.toggle("flat-idle", !hovered);
      // Left to itself it stays in the corner, where it covers nothing that counts as seen.
      const above = box.min.y - this.#tag.offsetHeight - (id === this.pointedAt ? 52 : 8);
      const left = box.min.x + (width - this.#tag.offsetWidth) / 2;
      placeWithin(this.#root, this.#tag, hovered ? left : 0, hovered ? above : 0);
    }

    const pointed = this.#boxOf(this.pointedAt && this.#usable.includes(this.pointedAt) ? this.pointedAt : "");
    this.#arrow.hidden = pointed.isEmpty();
    if (!pointed.isEmpty())
      placeWithin(this.#root, this.#arrow, pointed.getCenter(new Vector2()).x - 16, pointed.min.y - 40);
  }
}
