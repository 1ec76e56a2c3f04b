// The words around the view: dialogue, captions, notices, the lesson and the time left.
import { byId } from "../pages/dom.js";

const LOW_TIME_S = 30;
const LONG_CAPTION = 140;

/** @type {Map<HTMLElement, number>} */
const hideTimers = new Map();

/**
 * Shows text for as long as it takes to read.
 * @param {HTMLElement} element
 * @param {string} text
 */
function flash(element, text) {
  element.textContent = text;
  element.hidden = false;
  clearTimeout(hideTimers.get(element));
  hideTimers.set(element, setTimeout(() => (element.hidden = true), 2500 + 55 * text.length));
}

/** @param {string | null} notice Nothing takes the last one away. */
export function showNotice(notice) {
  const toast = byId("toast", HTMLElement);
  if (notice) flash(toast, notice);
  else toast.hidden = true;
}

/** @param {{text: string, warns: boolean}} line */
export function showCaption({ text, warns }) {
  const caption = byId("caption", HTMLElement);
  caption.classList.toggle("warns", warns);
  caption.classList.toggle("long", text.length > LONG_CAPTION);
  flash(caption, text);
}

/** @typedef {{index: number, speaker: string, text: string, warns?: boolean}} Said */

/**
 * Adds the line, or what is new of it, so that a screen reader reads nothing twice.
 * @param {Said} line
 * @returns {boolean} Whether the line is new.
 */
export function showLine({ index, speaker, text, warns }) {
  const dialogue = document.getElementById("dialogue");
  const known = dialogue?.children[index];
  const item = known ?? document.createElement("li");
  item.className = warns ? `${speaker} warns` : speaker;
  item.append(text.slice(item.textContent?.length));
  if (!known) dialogue?.append(item);
  dialogue?.scrollTo(0, dialogue.scrollHeight);
  return !known;
}

/** @param {Said[]} lines */
export function showDialogue(lines) {
  document.getElementById("dialogue")?.replaceChildren();
  lines.forEach(showLine);
}

/** @param {{step: string, tip: string}} lesson */
export function showLesson(lesson) {
  const texts = { "lesson-step": lesson.step, "lesson-tip": lesson.tip };
  for (const [id, text] of Object.entries(texts)) {
    const element = byId(id, HTMLElement);
    // A screen reader would read it out again at every tick.
    if (element.textContent !== text) element.textContent = text;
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
