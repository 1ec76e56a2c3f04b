// The button that turns the voice off. The choice lasts through reloads and later games.

const MUTED = "muted";

/** The next participant at this computer starts with the voice on. */
export function forgetMuting() {
  localStorage.removeItem(MUTED);
}

/**
 * @param {import("./voices.js").Voice} voice
 * @param {import("./speech.js").Speaker} speaker
 */
export function offerMuting(voice, speaker) {
  const button = document.getElementById("sound");
  if (!button) return; // a game with no assistant
  const offer = () => (button.hidden = !voice.available);

  /** @param {boolean} muted */
  const mute = (muted) => {
    speaker.mute(muted);
    button.ariaPressed = String(!muted);
    button.textContent = muted ? "Voice off" : "Voice on";
  };

  offer();
  globalThis.speechSynthesis?.addEventListener("voiceschanged", offer);
  mute(localStorage.getItem(MUTED) !== null);
  button.addEventListener("click", (event) => {
    const muted = button.ariaPressed === "true";
    mute(muted);
    if (muted) localStorage.setItem(MUTED, "yes");
    else forgetMuting();
    if (event.detail) button.blur();
  });
}
