// The words beside the view: the dialogue, the lesson and the time left.
// A browser's translation rewrites the page's text, so nothing here reads any back.
import { byId } from "../pages/dom.js";
import { element } from "../scene/dom.js";

const LOW_TIME_S = 30;

/** @typedef {{index: number, speaker: string, text: string, warns: boolean}} Said */

/** The dialogue as it is shown. @type {Said[]} */
let said = [];
/** @type {Record<string, string>} */
const lessonShown = {};

/**
 * Adds the line, or what is new of it, so that a screen reader reads nothing twice.
 * @param {Said} line
 * @returns {Said | undefined} What was shown of it before.
 */
export function showLine(line) {
  const { index, speaker, text } = line;
  const [before, dialogue] = [said[index], document.getElementById("dialogue")];
  const warns = line.warns || Boolean(before?.warns);
  said[index] = { ...line, warns };
  if (!dialogue) return before;
  const item = /** @type {HTMLElement} */ (before ? dialogue.children[index] : dialogue.appendChild(element("li", "")));
  item.className = warns ? `${speaker} warns` : speaker;
  // In an element of its own, which a translator takes up as new text.
  const more = text.slice(before?.text.length);
  if (more) item.append(element("span", "", more));
  dialogue.scrollTo(0, item.offsetTop);
  return before;
}

/** @param {Said[]} lines */
export function showDialogue(lines) {
  document.getElementById("dialogue")?.replaceChildren();
  said = [];
  lines.forEach(showLine);
}

/** @param {{step: string, tip: string}} lesson */
export function showLesson(lesson) {
  const texts = { "lesson-step": lesson.step, "lesson-tip": lesson.tip };
  for (const [id, text] of Object.entries(texts)) {
    // A screen reader would read it out again at every tick.
    if (lessonShown[id] !== text) byId(id, HTMLElement).textContent = lessonShown[id] = text;
  }
}

/** @param {number} ms */
export function showTimeLeft(ms) {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  const timer = byId("timer", HTMLElement);
  timer.hidden = false;
  timer.classList.toggle("low", seconds <= LOW_TIME_S);
  const padded = String(seconds % 60).padStart(2, "0");
  byId("time-left", HTMLElement).textContent = `${Math.floor(seconds / 60)}:${padded}`;
}
