import { forgetMuting } from "../play/sound.js";
import { loadView } from "../play/view.js";
import { BrowserVoice } from "../play/voices.js";
import { byId, socketUrl } from "./dom.js";

const SMALLEST_WINDOW = { width: 900, height: 500 };
const SOCKET_WAIT_MS = 10_000;
const CLOSED_NORMALLY = 1000;
const VOICE_WAIT_MS = 1000;
const UNREADABLE =
  "Your browser hides the game's picture from the assistants. " +
  "Allow canvas access for this site, or use another browser.";

/** @type {Record<string, {result: "passed" | "limited" | "failed", words: string}>} */
const results = {};
const browserVoice = new BrowserVoice();
const serverSpeaks = byId("checks", HTMLElement).dataset.voice === "piper";

/**
 * @param {string} check
 * @param {"passed" | "limited" | "failed"} result
 * @param {string} words
 */
function report(check, result, words) {
  const row = byId(`check-${check}`, HTMLElement);
  results[check] = { result, words };
  row.dataset.result = result;
  if (row.lastElementChild) row.lastElementChild.textContent = words;
  // Not from the page, which the browser may have translated.
  const problems = Object.values(results).filter((each) => each.result === "failed");
  const failed = problems.length > 0;
  const finished = Object.keys(results).length === byId("checks", HTMLElement).children.length;
  byId("continue", HTMLButtonElement).disabled = failed || !finished;
  byId("unsuitable", HTMLElement).hidden = byId("leave", HTMLElement).hidden = !failed;
  byId("problems", HTMLInputElement).value = problems.map((each) => each.words).join(" ");
}

/** A browser that resists fingerprinting gives noise or white for a canvas, and so for frames. */
async function canReadACanvas() {
  const colours = [[200, 30, 30], [30, 200, 30], [30, 30, 200], [20, 20, 20]];
  const canvas = Object.assign(document.createElement("canvas"), { width: 128, height: 32 });
  const context = canvas.getContext("2d");
  if (!context) return false;
  colours.forEach((colour, at) => {
    context.fillStyle = `rgb(${colour})`;
    context.fillRect(32 * at, 0, 32, 32);
  });
  /** @type {Blob | null} */
  const jpeg = await new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg"));
  if (!jpeg) return false;
  context.drawImage(await createImageBitmap(jpeg), 0, 0);
  return colours.every((colour, at) => {
    const read = context.getImageData(32 * at + 16, 16, 1, 1).data;
    return colour.every((value, channel) => Math.abs(read[channel] - value) < 16);
  });
}

async function checkGraphics() {
  const { dataset } = byId("checks", HTMLElement);
  const worlds = dataset.worlds?.split(" ").filter(Boolean) ?? [];
  try {
    const views = await Promise.all(worlds.map(loadView));
    const problem =
      views.map((view) => view.unsupported()).find(Boolean) ??
      ("takesFrames" in dataset && !(await canReadACanvas()) ? UNREADABLE : undefined);
    report("graphics", problem ? "failed" : "passed", problem ?? "Your browser can draw the games.");
  } catch {
    report("graphics", "failed", "The games could not be loaded. Reload, or use a newer browser.");
  }
}

function checkConnection() {
  const socket = new WebSocket(socketUrl("/ws/check/"));
  const fail = () =>
    report("connection", "failed", "Your network blocks the live connection (WebSockets).");
  const timer = setTimeout(fail, SOCKET_WAIT_MS);
  const pass = () => {
    clearTimeout(timer);
    socket.onclose = null;
    report("connection", "passed", "The live connection works.");
  };
  socket.onmessage = pass;
  // Firefox now and then drops a message that the server's close follows at once.
  socket.onclose = ({ code }) => (code === CLOSED_NORMALLY ? pass() : fail());
}

function checkWindow() {
  const { width, height } = SMALLEST_WINDOW;
  byId("id_width", HTMLInputElement).value = String(innerWidth);
  byId("id_height", HTMLInputElement).value = String(innerHeight);
  if (innerWidth >= width && innerHeight >= height) report("window", "passed", "Large enough.");
  else report("window", "failed", `Please make the window at least ${width} × ${height}.`);
}

function checkVoice() {
  const voice = serverSpeaks || browserVoice.available;
  byId("id_voice", HTMLInputElement).value = String(voice);
  byId("test-voice", HTMLButtonElement).hidden = serverSpeaks || !voice || byId("check-voice", HTMLElement).hidden;
  if (voice) report("voice", "passed", "Assistants will speak aloud, so turn your sound on.");
  else report("voice", "limited", "Your browser has no voice. You will read captions instead.");
}

// It is there from the start for a browser that cannot run this script.
byId("unsuitable", HTMLElement).hidden = byId("leave", HTMLElement).hidden = true;
forgetMuting();
checkGraphics();
checkConnection();
checkWindow();
addEventListener("resize", checkWindow);
// Browsers load their voices late, and say so only if there are any.
setTimeout(checkVoice, serverSpeaks || browserVoice.available ? 0 : VOICE_WAIT_MS);
globalThis.speechSynthesis?.addEventListener("voiceschanged", checkVoice);

byId("test-voice", HTMLButtonElement).addEventListener("click", () => {
  const text = "This is how the assistants will sound.";
  browserVoice.cancel();
  browserVoice.speak({ line: 0, index: 0, text, started() {}, ended() {} });
});
