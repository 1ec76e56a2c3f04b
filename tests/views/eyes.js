/** What is in the flat's picture: the real one is drawn again with one colour for each thing, and read. */
import { MeshBasicMaterial, Vector2, WebGLRenderTarget } from "three";
import { Repainter } from "/static/scene/repainter.js";
import { createRenderer } from "/static/scene/renderer.js";
import { Flat } from "/static/vhsim/scene/flat.js";
import { settled } from "/static/vhsim/scene/motion.js";
import { outlineOf, paint, pieceAt } from "/static/vhsim/scene/picture.js";

export class Eyes {
  #renderer;
  #films = new Map();
  #inks = Array.from({ length: 256 }, (_, index) => new MeshBasicMaterial({ color: index << 16 }));

  constructor(layout, stage) {
    this.flat = new Flat(layout);
    this.stage = stage;
    this.ids = ["", ...[...layout.things, ...layout.furniture, ...layout.passages].map(({ id }) => id)];
  }

  /** The index of what shows at each pixel, by rows from the bottom. */
  #read(picture, width, height) {
    this.#renderer ??= createRenderer("", 0);
    const key = `${width} ${height}`;
    if (!this.#films.has(key)) this.#films.set(key, new WebGLRenderTarget(width, height));
    const [film, pixels] = [this.#films.get(key), new Uint8Array(width * height * 4)];
    // Shadows, steam and the like can be seen through.
    const pieces = picture.pieces
      .filter(({ material }) => !material)
      .map((piece) => ({ ...piece, material: this.#inks[this.ids.indexOf(piece.id ?? "")] }));
    paint(new Repainter(this.#renderer, film), { camera: picture.camera, pieces });
    this.#renderer.readRenderTargetPixels(film, 0, 0, width, height, pixels);
    return pixels;
  }

  #count(pixels) {
    const counts = new Uint32Array(256);
    for (let at = 0; at < pixels.length; at += 4) counts[pixels[at]]++;
    return Object.fromEntries(this.ids.map((id, index) => [id, counts[index]]).filter(([id, count]) => id && count));
  }

  /** How many pixels each thing has in the left part of a model's frame. */
  inFrame(state) {
    return this.#count(this.#read(this.flat.picture(settled(state), 640 / 384), 640, 384));
  }

  /** The same for the stage, less whatever the view lays over its picture. */
  onStage(state) {
    const { width, height } = this.stage.getBoundingClientRect();
    const pixels = this.#read(this.flat.picture(settled(state), width / height), width, height);
    for (const node of this.stage.querySelectorAll(".flat > :not(canvas, .flat-ring)")) {
      const { left, right, top, bottom } = node.getBoundingClientRect();
      for (let y = Math.max(0, Math.floor(top)); y < Math.min(height, bottom); y++) {
        const row = (height - 1 - y) * width;
        pixels.fill(0, (row + Math.max(0, Math.floor(left))) * 4, (row + Math.min(width, Math.ceil(right))) * 4);
      }
    }
    return this.#count(pixels);
  }

  /** A few pixels of the stage that show a thing, from its middle outwards. */
  aims(state, id) {
    const { width, height } = this.stage.getBoundingClientRect();
    const [picture, size] = [this.flat.picture(settled(state), width / height), new Vector2(width, height)];
    const box = outlineOf(picture, id, size);
    const [extent, shares, aims] = [box.getSize(new Vector2()), [0.5, 0.3, 0.7, 0.1, 0.9], []];
    if (extent.x < 2 || extent.y < 2) return [];
    for (const share of shares.flatMap((down) => shares.map((across) => new Vector2(across, down)))) {
      const pixel = share.multiply(extent).add(box.min).floor();
      const isBare = document.elementFromPoint(pixel.x, pixel.y)?.matches(".flat > canvas");
      if (isBare && pieceAt(picture, pixel, size)?.id === id && aims.push(pixel.toArray()) === 4) break;
    }
    return aims;
  }
}
