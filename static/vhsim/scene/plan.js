/** The floor plan. It is drawn from the layout and the user's pose alone, so it gives no state away. */
import { MathUtils } from "three";

/**
 * @import { Layout, Room } from "../types.js"
 * @import { Pose } from "./motion.js"
 */

const COLOURS = { ink: "#2b2520", wall: "#4a4038", user: "#d8341c", sight: "rgb(255 150 40 / 45%)" };
/** @type {Record<string, string | undefined>} */
const FLOORS = { kitchen: "#fbeab8", livingroom: "#f8dcc4", bedroom: "#dfdcf3", bathroom: "#cdeaee", study: "#d9ead0" };
const OTHER_FLOOR = "#ece5d8";
const FONT = new FontFace(
  "Plan",
  `url(${new URL("../../vendor/fonts/inter-latin-wght-normal.woff2", import.meta.url)})`,
  {
    weight: "100 900",
  },
);

/** The lettering is part of the product, so that frames do not depend on a machine's fonts. */
export const planIsReady = FONT.load().then(() => void document.fonts.add(FONT));

export class Plan {
  #layout;
  #left;
  #top;
  #lettering;

  /**
   * @param {Layout} layout
   * @param {{side: number, lettering: number}} pixels The longest that a side may be, and the height of names.
   */
  constructor(layout, { side, lettering }) {
    const edges = [0, 1, 2, 3].map((edge) => layout.rooms.map(({ box }) => box[edge]));
    const [x0, z0, x1, z1] = edges.map((values, edge) => (edge < 2 ? Math.min(...values) : Math.max(...values)));
    const margin = side * 0.03;
    this.scale = (side - 2 * margin) / Math.max(x1 - x0, z1 - z0);
    this.width = Math.round((x1 - x0) * this.scale + 2 * margin);
    this.height = Math.round((z1 - z0) * this.scale + 2 * margin);
    this.#layout = layout;
    this.#lettering = lettering;
    this.#left = x0 - margin / this.scale;
    this.#top = z0 - margin / this.scale;
  }

  /**
   * @param {number} x
   * @param {number} z
   * @returns {[number, number]}
   */
  toPixels(x, z) {
    return [(x - this.#left) * this.scale, (z - this.#top) * this.scale];
  }

  /** @param {CanvasRenderingContext2D} context */
  drawRooms(context) {
    const { rooms, furniture, walls } = this.#layout;
    for (const { kind, box } of rooms) {
      context.fillStyle = FLOORS[kind] ?? OTHER_FLOOR;
      context.fillRect(
        ...this.toPixels(box[0], box[1]),
        (box[2] - box[0]) * this.scale,
        (box[3] - box[1]) * this.scale,
      );
    }
    Object.assign(context, { fillStyle: "rgb(255 255 255 / 55%)", strokeStyle: "rgb(74 64 56 / 40%)", lineWidth: 1 });
    for (const { x, y, z, size, heading } of furniture) {
      if (y > 0.2 || size[1] < 0.1) continue;
      const [width, depth] = [size[0] * this.scale, size[2] * this.scale];
      this.#at(context, x, z, heading, () => {
        context.roundRect(-width / 2, -depth / 2, width, depth, 2);
        context.fill();
        context.stroke();
      });
    }
    Object.assign(context, { strokeStyle: COLOURS.wall, lineWidth: Math.max(2, this.scale * 0.13), lineCap: "square" });
    context.beginPath();
    for (const [x0, z0, x1, z1] of walls) {
      context.moveTo(...this.toPixels(x0, z0));
      context.lineTo(...this.toPixels(x1, z1));
    }
    context.stroke();
  }

  /**
   * The names go over the user's cone of sight, and step aside for the user.
   * @param {CanvasRenderingContext2D} context
   * @param {Pose} pose
   */
  drawUser(context, { x, z, heading }) {
    const [half, size] = [MathUtils.degToRad(this.#layout.eye.fov) / 2, this.#lettering * 0.68];
    this.#at(context, x, z, heading, () => {
      context.fillStyle = COLOURS.sight;
      context.moveTo(0, 0);
      context.arc(0, 0, size * 4, -Math.PI / 2 - half, -Math.PI / 2 + half);
      context.fill();
    });
    for (const room of this.#layout.rooms) this.#name(context, room, this.toPixels(x, z));
    this.#at(context, x, z, heading, () => {
      Object.assign(context, { fillStyle: COLOURS.user, strokeStyle: "white", lineWidth: size / 3, lineJoin: "round" });
      for (const [across, back] of [
        [0, -1.3],
        [0.85, 0.9],
        [0, 0.45],
        [-0.85, 0.9],
      ]) {
        context.lineTo(across * size, back * size);
      }
      context.closePath();
      context.stroke();
      context.fill();
    });
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Room} room
   * @param {[number, number]} user
   */
  #name(context, { name, box }, [userX, userY]) {
    const [x, y] = this.toPixels((box[0] + box[2]) / 2, (box[1] + box[3]) / 2);
    const [room, clear] = [(box[2] - box[0]) * this.scale - 6, this.#lettering * 1.4];
    Object.assign(context, { font: `650 ${this.#lettering}px Plan`, textAlign: "center", textBaseline: "middle" });
    const isCovered =
      Math.abs(userY - y) < clear && Math.abs(userX - x) < (context.measureText(name).width + clear) / 2;
    context.fillStyle = COLOURS.ink;
    context.fillText(name, x, isCovered ? userY + (userY > y ? -clear : clear) : y, room);
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {number} x
   * @param {number} z
   * @param {number} heading
   * @param {() => void} draw A new path, with the heading up.
   */
  #at(context, x, z, heading, draw) {
    context.save();
    context.translate(...this.toPixels(x, z));
    context.rotate(MathUtils.degToRad(heading));
    context.beginPath();
    draw();
    context.restore();
  }
}
