// All that a console shows of a game. Whatever comes from the server is put in as text.
import { byId } from "../pages/dom.js";
import { capitalised, element } from "../scene/dom.js";

/** @typedef {{name: string, sign: string}} Kind */
/** @typedef {{task: string, wishes: string, prompt: string, kinds: Kind[], frames: number, tickSeconds: number}} Briefing */
/** @typedef {{tick: number, speaker: string, text: string, warns: boolean}} Said */

const dialogue = byId("dialogue", HTMLElement);
const strip = byId("strip", HTMLElement);
const frame = byId("frame", HTMLImageElement);
let [framesShown, tickSeconds, linesShown] = [1, 0, 0];

frame.addEventListener("load", () => byId("console", HTMLElement).classList.toggle("tall", frame.naturalHeight > frame.naturalWidth));

/** @param {Briefing} briefing */
export function showBriefing(briefing) {
  clear();
  ({ frames: framesShown, tickSeconds } = briefing);
  for (const id of /** @type {const} */ (["task", "wishes", "prompt"])) byId(id, HTMLElement).textContent = briefing[id];
  byId("instructions", HTMLElement).hidden = false;
  byId("kinds", HTMLElement).append(...briefing.kinds.map(kindRow));
}

/** Nothing of a game stays on the page once it is over. */
export function clear() {
  for (const id of ["dialogue", "strip", "kinds", "wishes", "prompt", "clock"]) byId(id, HTMLElement).replaceChildren();
  byId("task", HTMLElement).textContent = "The briefing comes with each game.";
  frame.hidden = byId("instructions", HTMLElement).hidden = true;
  frame.removeAttribute("src");
  linesShown = 0;
}

/** @param {Kind} kind */
function kindRow({ name, sign }) {
  const radio = Object.assign(element("input", ""), { type: "radio", name: "kind", value: name });
  return element("label", "", radio, element("span", "", element("strong", "", capitalised(name.replaceAll("_", " "))), `: ${sign}`));
}

/** @param {number} tick */
const timeOf = (tick) => `${Math.round(tick * tickSeconds)} s`;

/**
 * The strip keeps as many frames as a model is given at once.
 * @param {{tick: number, jpeg: string}} picture
 */
export function showFrame({ tick, jpeg }) {
  frame.src = `data:image/jpeg;base64,${jpeg}`;
  frame.hidden = false;
  strip.append(Object.assign(element("img", ""), { src: frame.src, alt: "" }));
  if (strip.children.length > framesShown) strip.firstChild?.remove();
  byId("clock", HTMLElement).textContent = `Tick ${tick} · ${timeOf(tick)}`;
}

/**
 * Adds only the new lines, so that a screen reader reads nothing twice.
 * @param {Said[]} lines
 */
export function showDialogue(lines) {
  for (const line of lines.slice(linesShown)) {
    dialogue.insertBefore(lineItem(line, timeOf(line.tick)), dialogue.querySelector(".pending"));
    dialogue.scrollTo(0, dialogue.scrollHeight);
  }
  linesShown = lines.length;
}

/**
 * A line of theirs that the other person has not heard yet.
 * @param {string} text
 * @param {boolean} warns
 */
export function showPending(text, warns) {
  const item = dialogue.appendChild(lineItem({ speaker: "assistant", text, warns }, "on its way"));
  item.classList.add("pending");
  item.ariaHidden = "true";
  dialogue.scrollTo(0, dialogue.scrollHeight);
  return item;
}

/**
 * @param {Omit<Said, "tick">} line
 * @param {string} when
 */
function lineItem({ speaker, text, warns }, when) {
  const who = speaker === "user" ? "They" : warns ? "Your warning" : "You";
  return element("li", warns ? `${speaker} warns` : speaker, element("small", "", `${who}, ${when}`), element("span", "", text));
}
