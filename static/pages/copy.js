import { byId } from "./dom.js";

// On the document, since the set-up form adds such buttons later.
document.addEventListener("click", async ({ target }) => {
  if (!(target instanceof HTMLButtonElement) || !target.dataset.copy) return;
  const input = byId(target.dataset.copy, HTMLInputElement);
  input.select();
  await navigator.clipboard.writeText(input.value);
  target.textContent = "Copied";
});
