/** Keeps the dialogue and the user's actions at the playhead. */

const rows = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".said")]);
/** @param {HTMLElement} row */
const tickOf = (row) => Number(row.dataset.tick);
/** @type {HTMLElement | undefined} */
let current;

/** Commands and lessons are too many to stop at. */
export const lineTicks = rows.filter((row) => !["command", "lesson"].includes(row.dataset.kind ?? "")).map(tickOf);

/** @param {boolean} only */
export function showOnlyDialogue(only) {
  for (const row of rows) row.hidden = only && row.matches(".activity");
  current?.removeAttribute("aria-current");
  current = undefined;
}

/**
 * @param {number} tick
 * @param {HTMLElement | undefined} clicked Wins over other rows of the same tick.
 */
export function followDialogue(tick, clicked) {
  for (const row of rows) row.classList.toggle("unsaid", tickOf(row) > tick);
  const past = rows.filter((row) => !row.hidden && tickOf(row) <= tick);
  const latest = clicked ?? past.findLast((row) => tickOf(row) === tick && !row.matches(".activity")) ?? past.at(-1);
  if (latest === current) return;
  current?.removeAttribute("aria-current");
  latest?.setAttribute("aria-current", "true");
  current = latest;
  // A row must not move away under the pointer, and scrollIntoView would move the page too.
  const list = rows[0].parentElement;
  if (!clicked) list?.scrollTo(0, latest ? latest.offsetTop - (list.clientHeight - latest.offsetHeight) / 2 : 0);
}
