/** The status bar, with the black pill that shows what the phone is working on. */
import { element } from "../../scene/dom.js";
import { icon } from "./parts.js";

/** @import { Activity, Screen } from "../types.js" */

const CHARGE = "64";

/** @param {Activity} activity */
function work({ text, icon: name, share }) {
  if (share >= 1) return [icon("circle-check", "phone-finished"), element("span", "", `${text} done`)];
  const ring = element("i", "phone-ring");
  ring.style.setProperty("--share", String(share));
  return [icon(name), element("span", "", text), ring];
}

/** @param {Screen} screen */
export function statusBar({ look, activity }) {
  const left = element("div", "phone-status-side", look.hours === "on" ? "14:30" : "2:30");
  if (look.silent === "on") left.append(icon("bell-off"));
  if (look.location === "on") left.append(icon("navigation", "phone-solid"));

  const bars = element("span", "phone-signal", ...[0, 1, 2, 3].map(() => element("i", "")));
  const right = element("div", "phone-status-side", look.airplane === "on" ? icon("plane", "phone-solid") : bars);
  if (look.wifi === "on") right.append(icon("wifi", "phone-wifi"));
  right.append(element("span", "phone-battery", look.percent === "on" ? CHARGE : ""));

  return [left, element("div", "phone-pill", ...(activity ? work(activity) : [])), right];
}
