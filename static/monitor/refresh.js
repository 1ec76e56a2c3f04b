/** Refreshes the monitor while somebody is looking, and says so when it cannot. */
import { byId } from "../pages/dom.js";

const EVERY_MS = 3000;
const STALE_AFTER_MS = 12_000;

const stale = byId("stale", HTMLElement);
const wanted = byId("refreshing", HTMLInputElement);
let freshAt = Date.now();
/** When the oldest request that has brought nothing new was made. */
let askedAt = 0;

function refresh() {
  if (document.hidden || !wanted.checked) return;
  askedAt ||= Date.now();
  if (Date.now() - askedAt >= STALE_AFTER_MS) warn("The server is not answering.");
  byId("live", HTMLElement).dispatchEvent(new Event("refresh"));
}

/** @param {string} cause */
function warn(cause) {
  const words = `${cause} This page is as it was at ${new Date(freshAt).toISOString().slice(11, 19)} UTC.`;
  if (stale.textContent !== words) stale.textContent = words;
  stale.hidden = false;
}

document.addEventListener("htmx:before:response", (event) => {
  /** @type {Response} */
  const response = /** @type {CustomEvent} */ (event).detail.ctx.response.raw;
  if (response.ok && !response.redirected) {
    [freshAt, askedAt, stale.hidden] = [Date.now(), 0, true];
    return;
  }
  event.preventDefault();
  if (response.status >= 500) return;
  askedAt = 0;
  const isSignedOut = response.headers.get("HX-Reselect") === "#ended";
  warn(isSignedOut ? "You are signed out: reload to sign in." : "You can no longer see this study.");
});

// The server does not know what the researcher has unfolded.
document.addEventListener("htmx:before:morph:attr", (event) => {
  if (/** @type {CustomEvent} */ (event).detail.attrName === "open") event.preventDefault();
});

document.addEventListener("visibilitychange", refresh);
wanted.addEventListener("change", refresh);
setInterval(refresh, EVERY_MS);
