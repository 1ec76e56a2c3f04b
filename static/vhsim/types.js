/**
 * What the engine sends. Metres, with x east, z south and y up; degrees clockwise from north.
 *
 * @import { Triple } from "../scene/shapes.js"
 * @typedef {[x0: number, z0: number, x1: number, z1: number]} Rectangle
 *
 * @typedef {{id: string, kind: string, name: string, box: Rectangle}} Room
 * @typedef {{id: string, x: number, z: number, width: number, along: "x" | "z", door: boolean, words: string}} Passage
 * @typedef {{id: string, kind: string, words: string, size: Triple, can: string[]}} Thing
 * @typedef {Thing & {x: number, y: number, z: number, heading: number}} Furniture
 *
 * @typedef {object} Layout
 * @property {number} style
 * @property {Room[]} rooms
 * @property {Rectangle[]} walls
 * @property {Passage[]} passages
 * @property {Furniture[]} furniture
 * @property {Thing[]} things
 * @property {{title: string, lines: string[]}} task
 * @property {{height: number, fov: number, range: number}} eye
 *
 * @typedef {object} User
 * @property {number} x
 * @property {number} z
 * @property {number} heading
 * @property {number} pitch
 * @property {string | null} sitting
 * @property {[x: number, z: number][]} trail
 *
 * @typedef {{holder: string, relation: "on" | "inside", slot: number, x: number, z: number}} Place
 * @typedef {{label: string, command: import("../play/view.js").Command}} Action
 *
 * @typedef {object} FlatState
 * @property {number} tick
 * @property {User} user
 * @property {(string | null)[]} hands The right, then the left.
 * @property {{id: string, share: number} | null} starting The appliance that the user is setting going.
 * @property {Record<string, string[] | undefined>} states
 * @property {Record<string, Place | undefined>} places
 * @property {string[]} in_sight
 * @property {Record<string, Action[] | undefined>} actions
 * @property {boolean[]} ticked
 */
export {};
