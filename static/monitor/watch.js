/** Follows one game, by asking what its log now gives. */
import { byId } from "../pages/dom.js";
import { openWorld } from "../replay/world.js";
import { element } from "../scene/dom.js";

/**
 * What studies/monitor/watching.py sends.
 *
 * @typedef {object} Scene
 * @property {number} entries How much of the log this is.
 * @property {number} tick
 * @property {any} view
 * @property {{tick: number, speaker: string, text: string, delay: number | null}[]} dialogue
 * @property {{tick: number, text: string, reason: string | null}[]} commands The latest few.
 * @property {string[]} mistakes
 * @property {{number: number, outcome: string, error: string} | null} call The latest.
 * @property {{tick: number, sha256: string} | null} frame The newest that the assistant was given.
 *
 * @typedef {object} News
 * @property {"waiting" | "playing" | "paused" | "silent" | "over"} state
 * @property {string} words
 * @property {string} tone
 * @property {number | null} roundTripMs
 * @property {Scene} [scene] Left out if the log has not grown.
 */

const PLAYING_MS = 300;
const IDLE_MS = 1000;
const PATIENCE_MS = 8000;
const NEAR_THE_END_PX = 40;

/** @type {{world: string, layout: any, tickMs: number, limitTicks: number | null}} */
const { world, layout, tickMs, limitTicks } = JSON.parse(byId("opening", HTMLScriptElement).text);
const { now: nowUrl, frame: frameUrl = "" } = byId("watching", HTMLElement).dataset;
const lines = byId("lines", HTMLOListElement);
/** @type {{layout: number, state: any}[]} */
const moments = [];
const showWorld = await openWorld({ world, tickMs, layouts: [layout], moments, calls: [] }, tickMs);
/** @type {Scene | undefined} */
let shown;

/**
 * @param {string} words
 * @param {string} tone
 */
function showState(words, tone) {
  Object.assign(byId("state", HTMLElement), { textContent: words, className: `tag ${tone}` });
}

/** @param {Scene} scene */
function showScene(scene) {
  if (scene.tick !== shown?.tick || JSON.stringify(scene.view) !== JSON.stringify(shown.view)) {
    const follows = shown !== undefined && scene.tick <= shown.tick + 1;
    showWorld(moments.push({ layout: 0, state: scene.view }) - 1, follows);
  }
  showDialogue(scene.dialogue);
  fill("mistakes", scene.mistakes.map((words) => element("li", "bad", words)));
  fill("commands", scene.commands.toReversed().map(({ tick, text, reason }) =>
    element("li", "", element("span", "soft", `${tick} `), text, element("span", "bad", reason ? ` Refused: ${reason}` : "")),
  ));
  showCall(scene);
  shown = scene;
}

/**
 * @param {string} id
 * @param {HTMLElement[]} items
 */
function fill(id, items) {
  byId(id, HTMLElement).replaceChildren(...(items.length ? items : [element("li", "soft", "None.")]));
}

/** @param {Scene["dialogue"]} dialogue */
function showDialogue(dialogue) {
  const isAtTheEnd = lines.scrollHeight - lines.scrollTop - lines.clientHeight < NEAR_THE_END_PX;
  for (const [index, { tick, speaker, text, delay }] of dialogue.entries()) {
    if (shown?.dialogue[index]?.text === text) continue;
    const note = delay === null ? "Participant" : `Took ${delay} tick${delay === 1 ? "" : "s"}`;
    const body = element("div", "", element("p", "", text), element("p", "said-notes", note));
    const line = element("li", `said ${speaker === "user" ? "user" : "line"}`, element("span", "said-tick", `${tick}`), body);
    // A line that is still streaming grows in place.
    if (lines.children[index]) lines.children[index].replaceWith(line);
    else lines.append(line);
  }
  lines.hidden = dialogue.length === 0;
  byId("wordless", HTMLElement).hidden = !lines.hidden;
  if (isAtTheEnd) lines.scrollTo(0, lines.scrollHeight);
}

/** @param {Scene} scene */
function showCall({ call, frame }) {
  Object.assign(byId("call", HTMLElement), {
    textContent: call ? `Call ${call.number}: ${call.outcome.replace("_", " ")}. ${call.error}` : "None.",
    className: call && call.outcome !== "replied" ? "bad" : "soft",
  });
  byId("seen", HTMLElement).hidden = !frame;
  if (!frame) return;
  if (frame.sha256 !== shown?.frame?.sha256) byId("frame", HTMLImageElement).src = frameUrl.replace("SHA256", frame.sha256);
  byId("frame-tick", HTMLElement).textContent = `What the assistant saw, at tick ${frame.tick}`;
}

/** @returns {Promise<News | "gone" | undefined>} Nothing if the server cannot answer just now. */
async function ask() {
  try {
    const response = await fetch(`${nowUrl}?entries=${shown?.entries ?? 0}`, { signal: AbortSignal.timeout(PATIENCE_MS) });
    if (response.redirected || response.status === 404) return "gone";
    return response.ok ? await response.json() : undefined;
  } catch {
    return undefined;
  }
}

async function follow() {
  if (document.hidden) return setTimeout(follow, IDLE_MS);
  const news = await ask();
  if (news === "gone") return showState("no longer available: reload the page", "bad");
  if (!news) {
    showState("the server is not answering", "bad");
    return setTimeout(follow, IDLE_MS);
  }
  if (news.scene) showScene(news.scene);
  showState(news.words, news.tone);
  const trip = news.roundTripMs === null ? "" : ` · round trip ${news.roundTripMs} ms`;
  byId("progress", HTMLElement).textContent = `tick ${shown?.tick ?? 0}${limitTicks ? ` of ${limitTicks}` : ""}${trip}`;
  if (news.state === "over") byId("to-replay", HTMLElement).hidden = false;
  else setTimeout(follow, news.state === "playing" ? PLAYING_MS : IDLE_MS);
}

follow();
