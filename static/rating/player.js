/** Plays each clip on a rater's page: the world, and the dialogue beside it. */
import { Playhead } from "../replay/playhead.js";
import { openWorld } from "../replay/world.js";

/** @import { Recording } from "../replay/types.js" */

const SPEED = { line: 2, episode: 4 };

/**
 * @template {Element} T
 * @param {Element} parent
 * @param {string} selector
 * @param {new () => T} kind
 */
function within(parent, selector, kind) {
  const found = parent.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`The clip has no ${selector}`);
  return found;
}

/** @param {Element} clip */
async function open(clip) {
  /** @type {Recording & {firstTick: number}} */
  const recording = JSON.parse(within(clip, "script", HTMLScriptElement).text);
  const play = within(clip, ".clip-play", HTMLButtonElement);
  const scrubber = within(clip, "input", HTMLInputElement);
  const list = within(clip, ".clip-lines", HTMLElement);
  const lines = [...list.querySelectorAll("li")];
  const isLine = Boolean(clip.closest(".single"));
  const [last, stepMs] = [Number(scrubber.max), recording.tickMs / (isLine ? SPEED.line : SPEED.episode)];
  const showWorld = await openWorld(recording, stepMs, {
    stages: within(clip, ".clip-stages", HTMLElement),
    cards: within(clip, ".clip-cards", HTMLElement),
    trouble: within(clip, ".clip-trouble", HTMLElement),
  });
  const playhead = new Playhead({ last, stepMs: () => stepMs, played: show });

  function show() {
    const { tick, isPlaying } = playhead;
    play.textContent = isPlaying ? "Pause" : "Play";
    scrubber.valueAsNumber = tick;
    scrubber.ariaValueText = `${Math.round((tick * recording.tickMs) / 1000)} s`;
    within(clip, ".clip-time", HTMLElement).textContent = scrubber.ariaValueText;
    showWorld(tick, isPlaying);
    for (const line of lines) line.classList.toggle("unsaid", Number(line.dataset.tick) > tick);
    const latest = lines.findLast((line) => Number(line.dataset.tick) <= tick);
    list.scrollTo(0, latest ? latest.offsetTop + latest.offsetHeight - list.clientHeight * 0.7 : 0);
  }

  /** @param {number} tick */
  function seek(tick) {
    playhead.pauseAt(tick);
    show();
  }

  function toggle() {
    if (playhead.isPlaying) return seek(playhead.tick);
    if (playhead.tick === last) playhead.pauseAt(recording.firstTick);
    playhead.play();
  }

  play.addEventListener("click", toggle);
  scrubber.addEventListener("input", () => seek(scrubber.valueAsNumber));
  clip.addEventListener("click", (event) => {
    const { target } = event;
    // A view's own buttons are inside the form, and must not send it.
    if (target instanceof Element && target.closest(".clip-world")) event.preventDefault();
    const mark = target instanceof Element ? target.closest("[data-tick]") : null;
    if (mark) seek(Number(mark.getAttribute("data-tick")));
  });
  const startsItself = isLine && !matchMedia("(prefers-reduced-motion: reduce)").matches;
  seek(isLine && !startsItself ? last : recording.firstTick);
  if (startsItself) toggle();
}

for (const clip of document.querySelectorAll(".clip")) open(clip);
