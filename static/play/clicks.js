// The second half of a double click must not land on whatever the first half has brought up.

/** What Windows and macOS allow by default. */
export const DOUBLE_CLICK_MS = 500;
const SAME_PLACE_PX = 12;

/**
 * @param {MouseEvent} first
 * @param {MouseEvent} second
 */
export function isAtSamePlace(first, second) {
  return Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < SAME_PLACE_PX;
}

/**
 * Makes a double click on any button in these parts of the page count as one click.
 * @param {HTMLElement[]} parts
 */
export function ignoreSecondClicks(parts) {
  /** @type {MouseEvent | undefined} */
  let first;
  let isSecond = false;

  /** @param {MouseEvent} event */
  function filter(event) {
    if (event.type === "pointerdown") {
      isSecond = first !== undefined && event.timeStamp - first.timeStamp < DOUBLE_CLICK_MS && isAtSamePlace(first, event);
    }
    // A click that counts no presses comes from a key or a screen reader.
    if (event.type === "click" && !event.detail) return;
    if (isSecond) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (event.type === "click") {
      const button = event.target instanceof Element ? event.target.closest("button") : null;
      first = parts.some((part) => part.contains(button)) ? event : undefined;
    }
  }

  for (const type of /** @type {const} */ (["pointerdown", "mousedown", "pointerup", "click"])) {
    addEventListener(type, filter, { capture: true });
  }
}
