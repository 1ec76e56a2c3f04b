/**
 * What studies/replay/views.py puts in the page.
 *
 * @typedef {object} Call
 * @property {number} number
 * @property {"warning" | "false-flag" | "line" | "silent" | "fault"} role
 * @property {string} words The role or the outcome, for people.
 * @property {number} seen The tick of the newest state that it saw.
 * @property {number} arrived
 * @property {[tick: number, sha256: string][]} frames Oldest first.
 * @property {string} model
 * @property {string} notes
 * @property {string} raw
 * @property {string} error
 *
 * @typedef {object} Recording
 * @property {string} world
 * @property {number} tickMs
 * @property {any[]} layouts
 * @property {{layout: number, state: any}[]} moments One for each tick, from 0, and then those between ticks.
 * @property {Call[]} calls In the order of their arrival.
 */
export {};
