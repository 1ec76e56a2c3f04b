/** The dialogue so far, and a caption for each speaker's latest words. */
import { byId } from "../pages/dom.js";

const MS_A_LETTER = 55;
const LINGER_MS = 1500;
const LONG_LETTERS = 80;

const lines = [...byId("chat", HTMLElement).querySelectorAll("li")];
const captions = ["user", "assistant"].map((speaker) => ({
  speaker,
  node: byId(`caption-${speaker}`, HTMLElement),
  until: Infinity,
}));
let saidCount = 0;

/**
 * @param {number} tick
 * @param {boolean} isFirstFrame Lines from before a clip's start get no caption.
 * @returns {boolean} Whether anything changed.
 */
export function showWords(tick, isFirstFrame) {
  const said = lines.slice(saidCount).filter((line) => Number(line.dataset.tick) <= tick);
  saidCount += said.length;
  for (const line of said) line.hidden = false;
  const fresh = said.filter((line) => !isFirstFrame || Number(line.dataset.tick) === tick);
  let changed = said.length > 0;
  for (const caption of captions) {
    const own = fresh.filter((line) => line.dataset.speaker === caption.speaker);
    if (!own.length && performance.now() < caption.until) continue;
    const text = own.map((line) => line.textContent).join(" ");
    caption.node.textContent = text;
    caption.node.style.order = String(lines.indexOf(own[0]));
    const warns = own.some((line) => line.matches(".warns"));
    caption.node.classList.toggle("warns", warns);
    caption.node.classList.toggle("long", text.length > LONG_LETTERS);
    caption.until = text ? performance.now() + LINGER_MS + MS_A_LETTER * text.length : Infinity;
    changed = true;
  }
  return changed;
}
