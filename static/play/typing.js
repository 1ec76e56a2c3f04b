// The two text boxes, and the keys that belong to the page rather than to the world.

/**
 * A box keeps the focus after a message, or the next one would be played as keys.
 * @param {string} id The box's id. The tutorial has no chat box.
 * @param {(text: string) => void} send
 */
export function onEntry(id, send) {
  const input = document.getElementById(id);
  if (!(input instanceof HTMLInputElement)) return;
  input.form?.addEventListener("submit", (event) => {
    event.preventDefault();
    const text = input.value.trim();
    if (text) send(text);
    input.value = "";
  });
}

/** The text box that has the focus, if either has. */
export function entryInUse() {
  const focused = document.activeElement;
  return focused instanceof HTMLInputElement && focused.closest(".entry") ? focused : null;
}

/**
 * Whether a key is free to be a shortcut, which it is not while it types or presses something.
 * @param {KeyboardEvent} event
 */
export function isShortcut({ target, key, ctrlKey, metaKey, altKey, defaultPrevented }) {
  if (ctrlKey || metaKey || altKey || defaultPrevented || !(target instanceof HTMLElement)) return false;
  return !target.closest("input, textarea, dialog") && !(key === "Enter" && target.matches("button, a, [role]"));
}

/**
 * Keys count by their place, as a world's do, so that no layout gives one key two jobs.
 * @param {() => void} pause
 */
export function listenForPageKeys(pause) {
  const typeCommand = () => document.getElementById("command")?.focus();
  /** @type {Record<string, () => void>} */
  const actions = {
    Enter: typeCommand,
    NumpadEnter: typeCommand,
    KeyT: () => document.getElementById("chat")?.focus(),
    KeyP: pause,
  };
  // A view may keep the browser from moving the focus at a click.
  document.getElementById("stage")?.addEventListener("pointerdown", () => entryInUse()?.blur(), { capture: true });
  addEventListener("keydown", (event) => {
    const { target, code } = event;
    if (event.key === "Escape" && target instanceof HTMLInputElement) target.blur();
    if (code in actions && isShortcut(event)) {
      event.preventDefault();
      actions[code]();
    }
  });
}
