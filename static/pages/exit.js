// Returns the participant to their platform once, after they have had time to see the code.
import { byId } from "./dom.js";

const WAIT_SECONDS = 10;
const link = byId("return", HTMLAnchorElement);
const stay = byId("stay", HTMLButtonElement);
const countdown = byId("countdown", HTMLElement);
const mark = `returned:${location.pathname}`;

// Somebody who comes back has come for the code.
if (!sessionStorage.getItem(mark)) {
  sessionStorage.setItem(mark, "yes");
  const timer = setTimeout(() => location.assign(link.href), WAIT_SECONDS * 1000);
  countdown.textContent = `We will take you there in ${WAIT_SECONDS} seconds.`;
  stay.hidden = false;
  stay.addEventListener("click", () => {
    clearTimeout(timer);
    countdown.textContent = "";
    stay.hidden = true;
    link.focus();
  });
}
