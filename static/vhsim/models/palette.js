/**
 * @typedef {object} Theme
 * @property {number} cabinet Painted furniture.
 * @property {number} fabric The sofa.
 * @property {number} accent The armchair, curtains and rugs.
 * @property {number} bedding
 * @property {number} wood
 * @property {number} boards The floor.
 * @property {number} tile The bathroom.
 * @property {Record<"kitchen" | "livingroom" | "bedroom" | "hall" | "study", number>} walls
 */

/** @type {Theme[]} */
export const THEMES = [
  {
    ...{ cabinet: 0x6fa583, fabric: 0x3f7fa6, accent: 0xe08a3c, bedding: 0xd9645a },
    ...{ wood: 0xb97d45, boards: 0xe3bd8a, tile: 0x7cc4cf },
    walls: { kitchen: 0xfbe6b8, livingroom: 0xf0c4a2, bedroom: 0xbcd3e6, hall: 0xe9c9a0, study: 0xa9c4a8 },
  },
  {
    ...{ cabinet: 0xf0bd4a, fabric: 0x4c8a66, accent: 0xcf5f45, bedding: 0x5580bd },
    ...{ wood: 0xa96f40, boards: 0xdfb27c, tile: 0x86cbb0 },
    walls: { kitchen: 0xd3e8e4, livingroom: 0xf7dc9e, bedroom: 0xf3cbbd, hall: 0x9fbfd4, study: 0xc5c9a0 },
  },
  {
    ...{ cabinet: 0x5f98cc, fabric: 0xc4573f, accent: 0xe6b043, bedding: 0x4c9a8c },
    ...{ wood: 0xc48d52, boards: 0xe9cda0, tile: 0xf0a99a },
    walls: { kitchen: 0xfdeccb, livingroom: 0xc6dcc6, bedroom: 0xf5dfae, hall: 0xe3b9a0, study: 0x8fb0c4 },
  },
  {
    ...{ cabinet: 0xd97a52, fabric: 0xdba637, accent: 0x38898c, bedding: 0x8a68b0 },
    ...{ wood: 0x96603a, boards: 0xd9b088, tile: 0x7fa9dc },
    walls: { kitchen: 0xf6e8cf, livingroom: 0xb9d0dc, bedroom: 0xd2e2bd, hall: 0xeed3a4, study: 0xd9a58c },
  },
  {
    ...{ cabinet: 0x4fae9f, fabric: 0x80548f, accent: 0xe0786c, bedding: 0xe5a93c },
    ...{ wood: 0xb5804f, boards: 0xe6c9a3, tile: 0x9cc47e },
    walls: { kitchen: 0xfbdccb, livingroom: 0xcfdfb4, bedroom: 0xd3cbe8, hall: 0xa8c9b0, study: 0xb4c3d9 },
  },
];

export const WHITE = 0xfffdf8;
export const CREAM = 0xf7ecd6;
export const STEEL = 0xc3ccd4;
export const SLATE = 0x77818c;
export const IRON = 0x3a3c45;
export const BLACK = 0x1d1f26;
export const BRASS = 0xe8b444;
export const OAK = 0xdcac6e;
export const WALNUT = 0x6f4528;
export const RED = 0xdd4434;
export const ORANGE = 0xf58f24;
export const YELLOW = 0xf9d23c;
export const GREEN = 0x4e9e44;
export const BLUE = 0x3a7fd0;
export const PINK = 0xf08cb0;
export const WATER = 0x5cc2f5;
export const LIT = 0xfff3a0;
export const RUNNING = 0x3dff7a;
export const BRIGHTS = [RED, BLUE, YELLOW, GREEN, ORANGE, 0x8a5fb8, 0x2fa3a0];

export const WALL = { height: 2.55, thickness: 0.1, doorway: 2.08 };
