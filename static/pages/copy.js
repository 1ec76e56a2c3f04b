import { byId } from "./dom.js";

for (const button of document.querySelectorAll("button")) {
  const id = button.dataset.copy;
  if (!id) continue;
  button.addEventListener("click", async () => {
    const input = byId(id, HTMLInputElement);
    input.select();
    await navigator.clipboard.writeText(input.value);
    button.textContent = "Copied";
  });
}
