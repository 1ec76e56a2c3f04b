/**
 * The contract between the play page and a world's view. A world's folder under static/ has a
 * view.js that exports `createView` and `unsupported`, and a view.css.
 *
 * @typedef {{verb: string, target?: string, detail?: string}} Command What `World.control` takes.
 *
 * @typedef {object} ViewOptions
 * @property {HTMLElement} stage Positioned and sized by the page; the view fills it.
 * @property {HTMLElement} card Where the view shows the task, such as an order card.
 * @property {HTMLElement} controls Where the view lists its keys.
 * @property {any} layout What `World.layout` returned.
 * @property {number} tickMs
 * @property {(command: Command) => void} command Sends what a click or a key stands for.
 * @property {() => void} lost Called when the view can no longer draw.
 *
 * @typedef {object} View
 * @property {(state: any, options?: {animate?: boolean}) => void} show
 *   Moves to what `World.view` returned, over one tick unless `animate` is false. In a world that
 *   acts at once, it is also called after each accepted command. A state with a `card` replaces the layout's.
 * @property {() => Promise<string>} [frame]
 *   The assistant's JPEG, in base 64, of the last state given to `show`, whatever the participant looks at.
 *   A view has none if its world's traits leave the frames to the server.
 * @property {boolean} [framesOverlap] Whether the next state may be shown before `frame` has settled.
 * @property {() => Promise<{width: number, height: number}>} [pose]
 *   In its place: fills the window's top left corner with that picture, for the server's screenshot.
 * @property {(target: string | null) => void} point Marks a command's target, for the tutorial.
 * @property {(active: boolean) => void} setActive Whether clicks and keys give commands.
 *
 * @typedef {object} ViewModule
 * @property {(options: ViewOptions) => View} createView
 * @property {() => string | null} unsupported Why this browser cannot show the view, if so.
 */

/**
 * @param {string} world
 * @returns {Promise<ViewModule>}
 */
export function loadView(world) {
  return import(`../${world}/view.js`);
}
