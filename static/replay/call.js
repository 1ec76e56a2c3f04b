/** The selected call: its timing, and the frames that the assistant was given. */
import { byId } from "../pages/dom.js";

/** @import { Call } from "./types.js" */

/** @type {Partial<Record<Call["role"], string>>} */
const TONES = { warning: "good", "false-flag": "bad", fault: "bad" };

/** @type {(tag: string, text: string) => HTMLElement} */
const withText = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });

/** A frame's address, with SHA256 in its hash's place. A static site may have no frames. */
const address = byId("replay", HTMLElement).dataset.frames;

function sayFramesAreLeftOut() {
  byId("call-figure", HTMLElement).hidden = true;
  byId("frames-left-out", HTMLElement).hidden = false;
}
// An imported run may have come without them.
byId("frame", HTMLImageElement).addEventListener("error", sayFramesAreLeftOut);

/** @param {Call["frames"]} frames */
function showFrames(frames) {
  byId("call-figure", HTMLElement).hidden = !frames.length;
  byId("no-frames", HTMLElement).hidden = frames.length > 0;
  byId("frames-left-out", HTMLElement).hidden = true;
  if (!address) {
    if (frames.length) sayFramesAreLeftOut();
    return;
  }
  const buttons = frames.map(([tick, sha256]) => {
    const src = address.replace("SHA256", encodeURIComponent(sha256));
    const button = withText("button", String(tick));
    button.ariaLabel = `The frame of tick ${tick}`;
    button.prepend(Object.assign(new Image(), { src, alt: "" }));
    const enlarge = () => {
      Object.assign(byId("frame", HTMLImageElement), { src, alt: `What the assistant saw of tick ${tick}` });
      byId("frame-link", HTMLAnchorElement).href = src;
      for (const other of buttons) other.button.ariaPressed = String(other.button === button);
    };
    button.addEventListener("click", enlarge);
    return { button, enlarge };
  });
  byId("strip", HTMLElement).replaceChildren(...buttons.map(({ button }) => button));
  buttons.at(-1)?.enlarge();
}

/** @param {Call | undefined} call */
export function showCall(call) {
  const role = byId("call-role", HTMLElement);
  byId("call-title", HTMLElement).textContent = call ? `Call ${call.number}` : "Call";
  byId("no-call", HTMLElement).hidden = Boolean(call);
  byId("call-body", HTMLElement).hidden = role.hidden = !call;
  if (!call) return;
  Object.assign(role, { textContent: call.words, className: `tag ${TONES[call.role] ?? ""}` });
  byId("call-timing", HTMLElement).textContent = `Saw tick ${call.seen}; arrived at tick ${call.arrived}.`;
  showFrames(call.frames);
  const facts = Object.entries({ Error: call.error, Model: call.model, Notes: call.notes, "Raw reply": call.raw });
  byId("call-facts", HTMLElement).replaceChildren(
    ...facts.flatMap(([name, text]) => (text ? [withText("dt", name), withText("dd", text)] : [])),
  );
}
