/**
 * What simulators/worlds/screensim/view.py sends. Lengths are points on a glass of 402 × 874.
 *
 * @typedef {{title: string, story: string, outcomes: string[]} & import("../scene/card.js").Shown} Layout
 *
 * @typedef {object} Block A row, or the text between rows. What is false or empty is left out.
 * @property {string} kind A row's kind, or title, intro, header or footer.
 * @property {number} y From the top of the page, however far that is scrolled.
 * @property {number} height
 * @property {string} text With its line breaks.
 * @property {string} [label] Only a row has one. Commands name it.
 * @property {string} [value]
 * @property {number} [squeeze] The share of the font size at which a long value fits.
 * @property {boolean} [on]
 * @property {boolean} [disabled]
 * @property {string[]} [steps] A slider's values.
 * @property {boolean} [typing]
 * @property {boolean} [stacked] The value stands under the label.
 * @property {boolean} [last] Of its group.
 * @property {string} [icon]
 * @property {string} [tint]
 * @property {string} [style]
 * @property {number} [meter] From 0 to 100.
 *
 * @typedef {{sheet: boolean, title: string, text: string, buttons: string[]}} Dialog
 * @typedef {{text: string, icon: string, share: number}} Activity
 *
 * @typedef {object} Screen Everything that is on the glass.
 * @property {Record<string, string>} look The settings that change how the phone looks.
 * @property {{font: number, line: number, smallLine: number}} type
 * @property {string} name
 * @property {number} depth 0 on the first page.
 * @property {{offset: number, position: number, last: number, share: number}} scroll
 *   Positions count rows, and `share` is how much of the page fits.
 * @property {[y: number, height: number][]} cards
 * @property {Block[]} blocks Only those that show.
 * @property {boolean} keyboard
 * @property {Dialog | null} dialog
 * @property {Activity | null} activity
 *
 * @typedef {{points: [number, number][], fresh: boolean}} Touch A tap, or the two ends of a swipe.
 * @typedef {{screen: Screen, touch?: Touch | null, card?: Layout}} PhoneState
 */

export const SIZE = { width: 402, height: 874 };
