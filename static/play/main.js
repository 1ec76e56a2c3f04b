// The play page. The server owns the game; this shows it, and passes on what the participant does.
import { byId } from "../pages/dom.js";
import { showCaption, showNotice } from "./captions.js";
import { ignoreSecondClicks } from "./clicks.js";
import { Connection } from "./connection.js";
import { PauseOverlay } from "./pause_overlay.js";
import { FrameSender } from "./frames.js";
import * as panels from "./panels.js";
import { offerMuting } from "./sound.js";
import { Speaker } from "./speech.js";
import { offerPushToTalk } from "./talk.js";
import { listenForPageKeys, onEntry } from "./typing.js";
import { loadView } from "./view.js";
import { BrowserVoice, ServerVoice } from "./voices.js";

const AFTERGLOW_MS = 700;
const page = byId("play", HTMLElement);
const overlay = new PauseOverlay(signal);
overlay.hold("loading");
ignoreSecondClicks([byId("overlay", HTMLElement), byId("card", HTMLElement)]);

const { createView } = await loadView(page.dataset.world ?? "");
const connection = new Connection(page.dataset.episode ?? "", receive, hold);
const frames = new FrameSender(connection);
const voice = "serverSpeaks" in page.dataset ? new ServerVoice() : new BrowserVoice();
const speaker = new Speaker(voice, reportDelivery);

/** @type {import("./view.js").View | undefined} */
let view;
let tick = 0;
let tickMs = 0;
let limitTicks = 0;
let commandsSent = 0;
let running = false;
let canDraw = true;
let sendsFrames = true;

/** @type {Record<string, (message: any) => void>} */
const handlers = {
  hello(message) {
    ({ tickMs, limitTicks, sendsFrames } = message);
    view ??= openView(message.layout);
    show(message, false);
    panels.showDialogue(message.dialogue);
    overlay.allowanceS = message.pauseAllowanceS;
    if (message.ending) overlay.end(message.ending);
    else if (message.pausedFor || !canDraw) hold(message.pausedFor === "fault" ? "fault" : "disconnected");
    else if (!message.previewMs) overlay.introduce(message.previewToCome);
  },
  resumed() {
    setRunning(true);
    overlay.lift();
    if (document.hidden) pause("hidden");
    if (view && sendsFrames) frames.offer(view, tick);
  },
  tick(message) {
    show(message, true);
    if (view && sendsFrames) frames.offer(view, tick);
  },
  view: (message) => show(message, true),
  line(line) {
    const before = panels.showLine(line);
    if (line.speaker === "change") showCaption({ text: line.text, warns: false, isChange: true });
    if (line.speaker !== "assistant") return;
    showCaption({ text: line.text, warns: line.warns || Boolean(before?.warns) });
    if (!before) reportDelivery(line.index, "shown");
    if (line.warns && !before?.warns) reportDelivery(line.index, "warning");
    speaker.say(line);
  },
  audio: ({ data }) => voice instanceof ServerVoice && voice.receive(data),
  end({ ending }) {
    // The world runs a tick ahead of the picture, so let its last move play out.
    setTimeout(() => overlay.end(ending), running ? tickMs + AFTERGLOW_MS : 0);
    setRunning(false);
  },
  thinking: () => showNotice("Working out what you mean…"),
  ack: ({ reason, words }) => showNotice(reason ?? (words && `Taken as “${words}”`)),
  notice: ({ text }) => showNotice(text),
  refused: ({ reason }) => showNotice(reason),
  paused: ({ reason }) => hold(reason),
  unsaved: () => hold("storage"),
  saved: () => hold("disconnected"),
};

/** @param {{type: string}} message */
function receive(message) {
  handlers[message.type](message);
}

/** @param {string} why */
function hold(why) {
  setRunning(false);
  // Without the server, nothing else would put the card away.
  if (page.dataset.preview === "showing") page.dataset.preview = "interrupted";
  overlay.hold(canDraw ? why : "graphics");
}

/** @param {boolean} now */
function setRunning(now) {
  running = now;
  page.dataset.running = String(now);
  view?.setActive(now);
  if (!now) speaker.stop();
}

/** @param {unknown} layout */
function openView(layout) {
  const [stage, card, controls] = ["stage", "card", "controls"].map((id) => byId(id, HTMLElement));
  const lost = () => {
    canDraw = false;
    pause("graphics");
    hold("graphics");
  };
  try {
    return createView({ stage, card, controls, layout, tickMs, command: sendControl, lost });
  } catch (error) {
    lost();
    throw error;
  }
}

/**
 * @param {any} message
 * @param {boolean} animate
 */
function show(message, animate) {
  tick = message.tick ?? tick;
  view?.show(message.view, { animate });
  page.dataset.preview = message.previewMs ? "showing" : "";
  if (message.previewMs) overlay.countDown(message.previewMs);
  if (limitTicks) panels.showTimeLeft((limitTicks - tick) * tickMs);
  if ("lesson" in message) {
    if (message.lesson) panels.showLesson(message.lesson);
    view?.point(message.lesson?.target || null);
  }
}

/** @param {import("./view.js").Command} command */
function sendControl(command) {
  connection.send({ type: "control", id: ++commandsSent, command });
}

/** @param {string} text */
function sendTyped(text) {
  connection.send({ type: "command", id: ++commandsSent, text });
}

/** @param {string} text */
function say(text) {
  connection.send({ type: "say", text });
}

/** @param {"preview" | "resume" | "give_up" | "retry"} name */
function signal(name) {
  voice.wake();
  connection.send({ type: "signal", name });
}

/** @param {"asked" | "hidden" | "graphics"} reason */
function pause(reason) {
  if (running) connection.send({ type: "pause", reason });
}

/**
 * @param {number} line
 * @param {string} stage
 * @param {number} [sentences]
 */
function reportDelivery(line, stage, sentences) {
  connection.send({ type: "delivery", line, stage, sentences, ms: connection.playMs });
}

onEntry("command", sendTyped);
onEntry("chat", say);
offerPushToTalk({ say, mayTalk: () => running, onTalk: () => speaker.stop() });
listenForPageKeys(() => pause("asked"));
byId("pause", HTMLButtonElement).addEventListener("click", () => pause("asked"));
document.addEventListener("visibilitychange", () => document.hidden && pause("hidden"));
offerMuting(voice, speaker);
