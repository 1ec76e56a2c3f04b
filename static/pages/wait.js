// Asks every second whether the wait is over. The answer is the participant's page as it then is.
import { byId } from "./dom.js";

const ASK_EVERY_MS = 1000;

async function ask() {
  try {
    const answer = await fetch(location.pathname, { method: "POST", body: new FormData(document.forms[0]) });
    const left = new DOMParser().parseFromString(await answer.text(), "text/html").getElementById("seconds-left");
    if (left) byId("seconds-left", HTMLElement).textContent = left.textContent;
    else if (answer.status < 500) return location.reload();
  } catch {
    // The server is away for a moment, and the next try may find it.
  }
  setTimeout(ask, ASK_EVERY_MS);
}

ask();
