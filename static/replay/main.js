/** The replay viewer: one playhead, which the world, the dialogue and the timeline follow. */
import { byId } from "../pages/dom.js";
import { showCall } from "./call.js";
import { followDialogue, lineTicks, showOnlyDialogue } from "./dialogue.js";
import { Playhead } from "./playhead.js";
import { readRecording } from "./recording.js";
import { markCall, mistakeTicks, showTick, tickAt, zoom } from "./timeline.js";
import { openWorld } from "./world.js";

/** @import { Call } from "./types.js" */
/** @typedef {{call?: Call, line?: HTMLElement}} Chosen What to show in place of the latest. */

const LEAP_TICKS = 10;

const recording = await readRecording(byId("recording", HTMLScriptElement));
const { calls } = recording;
const scrubber = byId("scrubber", HTMLInputElement);
const last = Number(scrubber.max);
const stops = [0, ...lineTicks, ...mistakeTicks, last].sort((a, b) => a - b);
const play = byId("play", HTMLButtonElement);
const onlyDialogue = byId("only-dialogue", HTMLButtonElement);
const speed = byId("speed", HTMLSelectElement);
const zoomer = byId("zoom", HTMLSelectElement);
const stepMs = () => recording.tickMs / Number(speed.value);
const playhead = new Playhead({ last, stepMs, played: () => show() });

/** @type {Call | undefined} */
let selected;
/** @type {(moment: number, animate: boolean) => void} */
let showWorld = () => {};
/** A view moves at one pace. Faster play would cut each move short, so it jumps instead. */
const moveMs = stepMs();

/** The last call that spoke, since a silent one would take its place within a tick or two. */
function callAtPlayhead() {
  const arrived = calls.filter((call) => call.arrived <= playhead.tick);
  return arrived.findLast(({ role }) => role !== "silent") ?? arrived.at(-1);
}

/** @param {Chosen} chosen */
function show({ call = callAtPlayhead(), line } = {}) {
  const { tick, isPlaying } = playhead;
  play.textContent = isPlaying ? "Pause" : "Play";
  showTick(tick);
  followDialogue(tick, line);
  showWorld(Number(line?.dataset.moment ?? tick), isPlaying && stepMs() >= moveMs);
  if (call === selected) return;
  selected = call;
  showCall(call);
  markCall(call?.number);
}

/**
 * @param {number} tick
 * @param {Chosen} [chosen]
 */
function seek(tick, chosen) {
  playhead.pauseAt(tick);
  show(chosen);
}

function toggle() {
  if (playhead.isPlaying) seek(playhead.tick);
  else playhead.play();
}

/** @param {1 | -1} way */
function goToStop(way) {
  const { tick } = playhead;
  seek((way > 0 ? stops.find((stop) => stop > tick) : stops.findLast((stop) => stop < tick)) ?? tick);
}

/** @param {1 | -1} way */
function goToCall(way) {
  const call = calls[(selected ? calls.indexOf(selected) : -1) + way];
  if (call) seek(call.arrived, { call });
}

/** @type {Record<string, (ticks: number) => void>} */
const KEYS = {
  " ": toggle,
  arrowleft: (ticks) => seek(playhead.tick - ticks),
  arrowright: (ticks) => seek(playhead.tick + ticks),
  j: () => goToStop(-1),
  k: () => goToStop(1),
  ",": () => goToCall(-1),
  ".": () => goToCall(1),
};

addEventListener("keydown", (event) => {
  const act = KEYS[event.key.toLowerCase()];
  // Space plays whatever has the focus. Enter still presses a button.
  const isTaken = event.key !== " " && event.target instanceof HTMLSelectElement;
  if (!act || isTaken || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  if (event.key !== " " || !event.repeat) act(event.shiftKey ? LEAP_TICKS : 1);
});
// Firefox presses a button when Space is let go.
addEventListener("keyup", (event) => event.key === " " && event.preventDefault());

byId("replay", HTMLElement).addEventListener("click", ({ target, clientX }) => {
  if (!(target instanceof HTMLElement) || target === scrubber) return;
  const [mark, track] = [target.closest("[data-tick]"), target.closest(".track")];
  if (mark instanceof HTMLElement) {
    const call = calls.find(({ number }) => String(number) === mark.dataset.call);
    seek(Number(mark.dataset.tick), { call, line: mark.matches(".said") ? mark : undefined });
  } else if (track) seek(tickAt(track, clientX));
});

play.addEventListener("click", toggle);
byId("earlier", HTMLButtonElement).addEventListener("click", () => goToStop(-1));
byId("later", HTMLButtonElement).addEventListener("click", () => goToStop(1));
onlyDialogue.addEventListener("click", () => {
  const only = onlyDialogue.ariaPressed !== "true";
  onlyDialogue.ariaPressed = String(only);
  showOnlyDialogue(only);
  show({ call: selected });
});
scrubber.addEventListener("input", () => seek(scrubber.valueAsNumber));
zoomer.addEventListener("change", () => zoom(zoomer.value));

zoom(zoomer.value);
seek(Number(new URLSearchParams(location.search).get("tick")) || 0);
showWorld = await openWorld(recording, moveMs);
showWorld(playhead.tick, false);
