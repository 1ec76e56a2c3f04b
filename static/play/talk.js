// Push-to-talk, by the browser's own speech recognition. Only the words reach the server.
import { showNotice } from "./captions.js";
import { isShortcut } from "./typing.js";

const KEY = "KeyB";
/** @type {Record<string, string>} */
const TROUBLES = {
  "not-allowed": "The microphone is blocked. Allow it for this page, or type instead.",
  "audio-capture": "No microphone was found. Please type instead.",
  "no-speech": "Nothing was heard. Keep holding while you speak.",
};

/**
 * Shows the button, if the study has one and the browser can listen.
 * @param {{say: (text: string) => void, mayTalk: () => boolean, onTalk: () => void}} page
 */
export function offerPushToTalk({ say, mayTalk, onTalk }) {
  const [button, chat] = [document.getElementById("talk"), document.getElementById("chat")];
  const { SpeechRecognition, webkitSpeechRecognition } = /** @type {any} */ (globalThis);
  const Recognition = SpeechRecognition ?? webkitSpeechRecognition;
  if (!button || !(chat instanceof HTMLInputElement) || !Recognition) return;
  /** @type {{stop: () => void} | null} */
  let listening = null;

  const start = () => {
    if (listening || !mayTalk()) return;
    const recognition = Object.assign(new Recognition(), { lang: "en", continuous: true });
    let heard = "";
    recognition.onresult = (/** @type {{results: SpeechRecognitionResultList}} */ { results }) => {
      heard = Array.from(results, (result) => result[0].transcript.trim()).join(" ");
    };
    recognition.onerror = (/** @type {{error: string}} */ { error }) =>
      showNotice(TROUBLES[error] ?? "Your browser could not listen. Please type instead.");
    recognition.onend = () => {
      listening = null;
      button.ariaPressed = "false";
      if (heard.trim()) say(heard.trim().slice(0, chat.maxLength));
    };
    onTalk();
    listening = recognition;
    button.ariaPressed = "true";
    recognition.start();
  };
  const stop = () => listening?.stop();

  /** @param {KeyboardEvent} event */
  const holds = (event) =>
    (event.code === KEY && isShortcut(event)) || (event.target === button && [" ", "Enter"].includes(event.key));
  addEventListener("keydown", (event) => holds(event) && !event.repeat && start());
  addEventListener("keyup", (event) => (event.code === KEY || event.target === button) && stop());
  button.addEventListener("pointerdown", (event) => {
    event.preventDefault(); // with the focus, the button would take Space from the game
    start();
  });
  for (const release of ["pointerup", "pointercancel", "blur"]) addEventListener(release, stop);
  button.hidden = false;
}
