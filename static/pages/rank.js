// A place can be held by one assistant only, so choosing it takes it from whoever had it.
const radios = [...document.querySelectorAll("input")].filter((input) => input.type === "radio");

for (const radio of radios) {
  radio.addEventListener("click", (event) => {
    // Arrow keys pass over places on their way, and must not clear those.
    if (event.detail === 0) return;
    for (const other of radios) {
      if (other.name !== radio.name && other.value === radio.value) other.checked = false;
    }
  });
}
