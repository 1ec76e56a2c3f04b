/**
 * What simulators/worlds/cooksim/view.py sends. x grows to the east and y to the south; a cell is 1 unit.
 *
 * @typedef {"north" | "east" | "south" | "west"} Direction
 * @typedef {"raw" | "chopped" | "cooked" | "burnt"} FoodState
 * @typedef {"counter" | "crate" | "board" | "pot" | "pan" | "fryer" | "plates" | "pass" | "bin"} StationKind
 *
 * @typedef {object} Fixture
 * @property {string} id Such as "pan-2"; the grammar reads it as a name.
 * @property {StationKind} kind
 * @property {string} name
 * @property {number | null} number Of one that has a number in its name.
 * @property {number} x
 * @property {number} y
 * @property {Direction[]} sides Where the floor is, seen from the station.
 * @property {string | null} ingredient What a crate holds.
 *
 * @typedef {object} Part
 * @property {string} name
 * @property {FoodState} state
 * @property {("chop" | "pot" | "pan" | "fryer")[]} steps
 *
 * @typedef {object} Layout
 * @property {number} width
 * @property {number} depth
 * @property {"sage" | "butter" | "sky" | "terracotta" | "mint"} theme
 * @property {[number, number][]} corners Worktop that nobody can reach.
 * @property {Fixture[]} stations
 * @property {{title: string, ordered: boolean, parts: Part[]} & import("../scene/card.js").Shown} order
 *
 * @typedef {object} Thing
 * @property {number} id
 * @property {string} name An ingredient, or "plate".
 * @property {FoodState} state
 * @property {Thing[]} [contents] A plate's food, from the bottom up.
 * @property {number} [chopShare] How far chopping has come.
 *
 * @typedef {object} Heat
 * @property {"cooking" | "done" | "overdue" | "smoking" | "burnt"} stage
 * @property {number} share Of the way to done, then to smoking, then to burnt.
 *
 * @typedef {object} StationState
 * @property {string} hint What a click would do, or why it would be refused.
 * @property {boolean} [usable] Whether a click would do more than walk there.
 * @property {Thing[]} [things]
 * @property {Heat} [heat] Only while a cooker is on.
 *
 * @typedef {object} Cook
 * @property {number} x
 * @property {number} y
 * @property {Direction} facing
 * @property {Thing | null} holding
 * @property {string | null} motion The verb that the last tick carried out; "step" is walking.
 * @property {string | null} headingFor The station of the command under way.
 *
 * @typedef {object} KitchenState
 * @property {number} tick
 * @property {Cook} cook
 * @property {Record<string, StationState>} stations
 * @property {[string, FoodState][]} plated The parts of the order that are on the plate.
 * @property {Layout["order"]} [card] In place of the layout's, if a study hides or changes it.
 * @property {"served" | "wrong_dish" | "burnt" | null} ending
 */
export {};
