// The play page. The server owns the game; this shows it, and passes on what the participant does.
import { byId } from "../pages/dom.js";
import { Connection } from "./connection.js";
import { Curtain } from "./curtain.js";
import { FrameSender } from "./frames.js";
import * as panels from "./panels.js";
import { hasVoice, Speaker } from "./speech.js";
import { listenForPageKeys, onEntry } from "./typing.js";
import { loadView } from "./view.js";

const AFTERGLOW_MS = 700;
const page = byId("play", HTMLElement);
const curtain = new Curtain(signal);
curtain.hold("loading");

const { createView } = await loadView(page.dataset.world ?? "");
const connection = new Connection(page.dataset.episode ?? "", receive, hold);
const frames = new FrameSender(connection);
const speaker = new Speaker(reportDelivery);

/** @type {import("./view.js").View | undefined} */
let view;
let tick = 0;
let tickMs = 0;
let limitTicks = 0;
let commandsSent = 0;
let running = false;
let canDraw = true;

/** @type {Record<string, (message: any) => void>} */
const handlers = {
  hello(message) {
    ({ tickMs, limitTicks } = message);
    view ??= openView(message.layout);
    show(message, false);
    panels.showDialogue(message.dialogue);
    curtain.allowanceS = message.pauseAllowanceS;
    if (message.ending) curtain.end(message.ending);
    else if (message.pausedFor || !canDraw) hold(message.pausedFor === "fault" ? "fault" : "disconnected");
    else curtain.introduce();
  },
  resumed() {
    setRunning(true);
    curtain.lift();
    if (document.hidden) pause("hidden");
    if (view) frames.offer(view, tick);
  },
  tick(message) {
    show(message, true);
    if (view) frames.offer(view, tick);
  },
  view: (message) => show(message, true),
  line(line) {
    panels.addLine(line);
    if (line.speaker !== "assistant") return;
    panels.showCaption(line);
    reportDelivery(line.index, "shown");
    speaker.say(line);
  },
  end({ ending }) {
    // The world runs a tick ahead of the picture, so let its last move play out.
    setTimeout(() => curtain.end(ending), running ? tickMs + AFTERGLOW_MS : 0);
    setRunning(false);
  },
  ack: ({ reason }) => panels.showRefusal(reason),
  refused: ({ reason }) => panels.showRefusal(reason),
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
  curtain.hold(canDraw ? why : "graphics");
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
    return createView({ stage, card, controls, layout, tickMs, command, lost });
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
  if (limitTicks) panels.showTimeLeft((limitTicks - tick) * tickMs);
  if ("lesson" in message) {
    if (message.lesson) panels.showLesson(message.lesson);
    view?.point(message.lesson?.target || null);
  }
}

/** @param {string} text */
function command(text) {
  connection.send({ type: "command", id: ++commandsSent, text });
}

/** @param {"resume" | "give_up" | "retry"} name */
function signal(name) {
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

onEntry("command", command, true);
onEntry("chat", (text) => connection.send({ type: "say", text }), false);
listenForPageKeys(() => pause("asked"));
byId("pause", HTMLButtonElement).addEventListener("click", () => pause("asked"));
document.addEventListener("visibilitychange", () => document.hidden && pause("hidden"));

const sound = byId("sound", HTMLButtonElement);
const offerSound = () => (sound.hidden = !hasVoice());
offerSound();
globalThis.speechSynthesis?.addEventListener("voiceschanged", offerSound);
sound.addEventListener("click", (event) => {
  const muted = sound.ariaPressed === "true";
  speaker.mute(muted);
  sound.ariaPressed = String(!muted);
  sound.textContent = muted ? "Voice off" : "Voice on";
  if (event.detail) sound.blur();
});
