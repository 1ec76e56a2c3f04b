/** What studies/replay/video/filming.py calls to get a video's frames. */
import { step } from "./clock.js";
import { byId } from "../pages/dom.js";
import { showTick } from "../replay/timeline.js";
import { openWorld } from "../replay/world.js";
import { loadFontsFor } from "./fonts.js";
import { showWords } from "./words.js";

const MOST_MISTAKES = 3;

/** @type {import("../replay/types.js").Recording & {frameMs: number}} With no calls. */
const recording = JSON.parse(byId("recording", HTMLScriptElement).text);
const lastTick = Number(byId("scrubber", HTMLInputElement).max);
const mistakes = [...document.querySelectorAll(".lane.mistake")];
const firstSigns = mistakes.map((lane) => Number(lane.querySelector("[data-tick]")?.getAttribute("data-tick")));

/** @type {(moment: number, animate: boolean) => void} */
let showWorld;
let shown = -1;

async function openFilm() {
  await loadFontsFor(document.body.textContent + JSON.stringify(recording));
  showWorld = await openWorld(recording, recording.tickMs);
}

/**
 * There is room for a few lanes: those of the latest mistakes.
 * @param {number} tick
 */
function showMistakes(tick) {
  const end = Math.max(MOST_MISTAKES, firstSigns.findLastIndex((sign) => sign <= tick) + 1);
  mistakes.forEach((lane, place) => lane.toggleAttribute("hidden", place >= end || place < end - MOST_MISTAKES));
}

/**
 * @param {number} tick
 * @param {number} moment
 * @returns {boolean} Whether the page may look different now.
 */
function showFrame(tick, moment) {
  const trouble = byId("trouble", HTMLElement).textContent;
  if (trouble) throw new Error(trouble);
  const changes = [moment !== shown, showWords(tick, shown < 0)];
  if (moment !== shown) {
    showWorld(moment, shown >= 0 && recording.tickMs > recording.frameMs);
    showTick(tick);
    showMistakes(tick);
    byId("outcome", HTMLElement).style.visibility = tick < lastTick ? "hidden" : "";
    shown = moment;
  }
  return [...changes, step(recording.frameMs)].includes(true);
}

Object.assign(window, { openFilm, showFrame });
