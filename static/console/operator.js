// An operator's page: they say when they are ready, and are dealt one game at a time.
import { byId } from "../pages/dom.js";
import { Console } from "./console.js";
import { clear } from "./panels.js";

/** @type {Record<string, [string, string]>} */
const STATES = {
  running: ["Live", "good"],
  paused: ["Their clock is stopped", "caution"],
  away: ["Waiting for their browser", "caution"],
};
const leave = byId("leave", HTMLButtonElement);
let [hasPlayed, isAwaited] = [false, false];
/** @type {AudioContext | undefined} */
let audio;

const desk = new Console({
  idle({ ready, waiting }) {
    const queue = `${waiting || "No"} participant${waiting > 1 ? "s are" : " is"} waiting.`;
    [isAwaited, leave.hidden, desk.composer.open] = [false, true, false];
    clear();
    desk.composer.fill("");
    desk.note("");
    desk.state(ready ? "Ready" : "Not ready", ready ? "good" : "");
    if (ready) desk.cover("Waiting for a game", "A chime sounds when one comes. Please stay at your screen.", ["Take a break", rest]);
    else desk.cover(hasPlayed ? "That game is over" : "Ready for a game?", queue, ["I am ready", beReady]);
  },
  briefing() {
    [hasPlayed, isAwaited, leave.hidden] = [true, true, false];
    desk.cover("A participant is about to begin", "Read their task. The frames come once they press Start.");
    desk.note("Press Enter, or click anywhere, to show that you are watching.", "caution");
    desk.composer.open = true;
    chime();
  },
  frame: () => desk.uncover(),
  scene: ({ state }) => desk.state(...STATES[state]),
});

function beReady() {
  audio ??= new AudioContext(); // a browser allows sound only after a click
  desk.socket.signal("ready");
}

function rest() {
  desk.socket.signal("rest");
}

function chime() {
  if (!audio) return;
  const [tone, volume] = [new OscillatorNode(audio, { frequency: 880 }), new GainNode(audio, { gain: 0.2 })];
  volume.gain.exponentialRampToValueAtTime(0.001, audio.currentTime + 0.8);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + 0.8);
}

/** Without this, a console that was left ready would pass for a person who chose silence. */
function attend() {
  if (!isAwaited) return;
  isAwaited = false;
  desk.note("");
  desk.say({});
}

addEventListener("keydown", attend, { capture: true });
addEventListener("pointerdown", attend, { capture: true });
leave.addEventListener("click", () => {
  if (confirm("Leave this game? It goes on with no assistant, and is left out of the analysis.")) desk.socket.signal("leave");
});
