/** Keeps the dialogue at the playhead. */

const lines = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".said")]);
/** @type {HTMLElement | undefined} */
let current;

export const lineTicks = lines.map((line) => Number(line.dataset.tick));

/**
 * @param {number} tick
 * @param {HTMLElement | undefined} clicked Wins over other lines of the same tick.
 */
export function followDialogue(tick, clicked) {
  lines.forEach((line, index) => line.classList.toggle("unsaid", lineTicks[index] > tick));
  const latest = clicked ?? lines.findLast((_, index) => lineTicks[index] <= tick);
  if (latest === current) return;
  current?.removeAttribute("aria-current");
  latest?.setAttribute("aria-current", "true");
  current = latest;
  // A line must not move away under the pointer, and scrollIntoView would move the page too.
  const list = lines[0].parentElement;
  if (!clicked) list?.scrollTo(0, latest ? latest.offsetTop - (list.clientHeight - latest.offsetHeight) / 2 : 0);
}
