// Ties each slider's track to its number, which is what the form sends.
import "./unsent.js"; // it restores the numbers first

for (const slider of document.querySelectorAll(".slider")) {
  const [track, number] = slider.querySelectorAll("input");
  const follow = () => (track.value = number.value);
  const take = () => (number.value = track.value);
  if (number.value) follow();
  number.addEventListener("input", follow);
  track.addEventListener("input", take);
  // A click on the middle, where the hidden thumb is, changes nothing and so fires no input.
  track.addEventListener("click", () => track.dispatchEvent(new Event("input", { bubbles: true })));
}
