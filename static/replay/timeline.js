/** The moving parts of the timeline. The server has placed everything else. */
import { byId } from "../pages/dom.js";

const lanes = byId("lanes", HTMLElement);
const scrubber = byId("scrubber", HTMLInputElement);

/** The first sign, the point of no return and the repair of each mistake. */
export const mistakeTicks = [...lanes.querySelectorAll("[data-stop]")].map((mark) =>
  Number(mark.getAttribute("data-stop")),
);

/** @param {number} tick */
export function showTick(tick) {
  scrubber.valueAsNumber = tick;
  byId("now", HTMLElement).textContent = String(tick);
  lanes.style.setProperty("--now", String(tick));
  if (lanes.scrollWidth > lanes.clientWidth && !scrubber.matches(":active")) keepInView(tick);
}

/** @param {number} tick */
function keepInView(tick) {
  const width = /** @type {HTMLElement} */ (scrubber.parentElement).clientWidth;
  const visible = width - (lanes.scrollWidth - lanes.clientWidth);
  const x = (width * tick) / Number(scrubber.max);
  if (x < lanes.scrollLeft || x > lanes.scrollLeft + visible) lanes.scrollLeft = x - visible / 2;
}

/** @param {string} factor */
export function zoom(factor) {
  lanes.style.setProperty("--zoom", factor);
  showTick(scrubber.valueAsNumber);
}

/** @param {number | undefined} number */
export function markCall(number) {
  for (const flight of lanes.querySelectorAll(".selected")) flight.classList.remove("selected");
  for (const flight of lanes.querySelectorAll(`[data-call="${number}"]`)) flight.classList.add("selected");
}

/**
 * @param {Element} track
 * @param {number} clientX
 */
export function tickAt(track, clientX) {
  const { left, width } = track.getBoundingClientRect();
  return ((clientX - left) / width) * Number(scrubber.max);
}
