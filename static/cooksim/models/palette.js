/**
 * @typedef {object} Theme
 * @property {number} cabinet
 * @property {number} trim
 * @property {number} wall
 * @property {number} tile
 * @property {[number, number]} floor
 */

/** @type {Record<import("../types.js").Layout["theme"], Theme>} */
export const THEMES = {
  sage: { cabinet: 0x8db58a, trim: 0x4f7a5c, wall: 0xfbeccd, tile: 0xcfe3c4, floor: [0xe6c79a, 0xd3a877] },
  butter: { cabinet: 0xf7cb5c, trim: 0x9a6a3c, wall: 0xfff1d0, tile: 0xb9dbe0, floor: [0xe0a37a, 0xd08a62] },
  sky: { cabinet: 0x7db4de, trim: 0x3f6c99, wall: 0xfdf0d8, tile: 0xd3e8f2, floor: [0xe9d6b4, 0x9dbace] },
  terracotta: { cabinet: 0xe08558, trim: 0x9a4c30, wall: 0xfde6c4, tile: 0x8cc4b8, floor: [0xecd2a8, 0xd7a276] },
  mint: { cabinet: 0x7fd0b6, trim: 0x358373, wall: 0xfff0dc, tile: 0xf8cfc2, floor: [0xeedfc2, 0x92bfae] },
};

export const WORKTOP = 0xfbf1de;
export const WOOD = 0xd39a5a;
export const DARK_WOOD = 0x8a5632;
export const STEEL = 0xc9d2d8;
export const IRON = 0x3c3d45;
export const BRASS = 0xf2bd48;
export const WHITE = 0xfffdf8;
export const RED = 0xdd4434;
export const LEAF = 0x4e9e44;

/** The height of a worktop. */
export const TOP = 0.58;
