// The two text boxes, and the keys that belong to the page rather than to the world.

/**
 * @param {string} id The box's id. The tutorial has no chat box.
 * @param {(text: string) => void} send
 * @param {boolean} keepsFocus
 */
export function onEntry(id, send, keepsFocus) {
  const input = document.getElementById(id);
  if (!(input instanceof HTMLInputElement)) return;
  input.form?.addEventListener("submit", (event) => {
    event.preventDefault();
    const text = input.value.trim();
    if (text) send(text);
    input.value = "";
    if (!text || !keepsFocus) input.blur();
  });
}

/** @param {() => void} pause */
export function listenForPageKeys(pause) {
  addEventListener("keydown", (event) => {
    const { target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || !(target instanceof HTMLElement)) return;
    if (target.matches("input") && event.key === "Escape") target.blur();
    if (target.closest("input, dialog") || (target.matches("button") && event.key === "Enter")) return;
    /** @type {Record<string, () => void>} */
    const actions = {
      enter: () => document.getElementById("command")?.focus(),
      t: () => document.getElementById("chat")?.focus(),
      p: pause,
    };
    const action = actions[event.key.toLowerCase()];
    if (action) {
      event.preventDefault();
      action();
    }
  });
}
