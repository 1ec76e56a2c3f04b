/**
 * What the engine sends. Metres, with x east, z south and y up; degrees clockwise from north.
 *
 * @import { Triple } from "../scene/shapes.js"
 * @typedef {[x0: number, z0: number, x1: number, z1: number]} Rectangle
 *
 * @typedef {{id: string, kind: string, name: string, box: Rectangle}} Room
 * @typedef {{id: string, x: number, z: number, width: number, along: "x" | "z", door: boolean, words: string}} Passage
 * @typedef {{id: string, kind: string, words: string, size: Triple, can: string[]}} Thing
 * @typedef {Thing & {x: number, y: number, z: number, heading: number, bare: boolean}} Furniture
 *   `bare` if no door hides what is in it.
 *
 * @typedef {object} Layout
 * @property {number} style
 * @property {Room[]} rooms
 * @property {Rectangle[]} walls
 * @property {Passage[]} passages
 * @property {Furniture[]} furniture
 * @property {Thing[]} things
 * @property {{title: string, lines: string[]} & import("../scene/card.js").Shown} task
 * @property {{height: number, seated: number, fov: number, aspect: number}} eye
 *   What the engine calls seen lies in a picture of this field of view and this shape.
 * @property {{most: number, upTo: number}} larger
 *   Small things are drawn up to so many times life size, and no longer than so many metres.
 *
 * @typedef {object} User
 * @property {number} x
 * @property {number} z
 * @property {number} heading
 * @property {number} pitch
 * @property {string | null} sitting
 * @property {[x: number, z: number][]} trail
 *
 * @typedef {object} Place
 * @property {string} holder
 * @property {"on" | "inside"} relation
 * @property {Triple} spot
 * @property {number | null} width Of the room that the thing has, if that is limited.
 * @property {number | null} headroom
 * @property {number} lean
 *
 * @typedef {{label: string, command: import("../play/view.js").Command}} Action
 * @typedef {Action & {reason: string}} Refusal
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
 * @property {Record<string, Refusal | undefined>} refusals The obvious action, where it cannot be done now.
 * @property {boolean[]} ticked
 * @property {Layout["task"]} [card] In place of the layout's, if a study hides or changes it.
 */
export {};
