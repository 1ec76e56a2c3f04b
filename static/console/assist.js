// The page of a participant in the assistant's seat. The server owns the clock.
import { byId } from "../pages/dom.js";
import { Console } from "./console.js";

const leave = byId("leave", HTMLButtonElement);
let [isRunning, allowance] = [false, ""];

const desk = new Console({
  briefing({ pauseAllowanceS }) {
    allowance = pauseAllowanceS ? ` A pause may last up to ${pauseAllowanceS} seconds.` : "";
    desk.cover("Getting ready…", "You can read their task meanwhile.");
  },
  scene({ state, hint = "", isMistake, mayLeave }) {
    desk.composer.open = isRunning = state === "running";
    desk.note(isRunning ? hint : "", isMistake ? "caution" : "");
    desk.state(isRunning ? "Live" : state === "new" ? "Not started" : "Paused", isRunning ? "good" : "");
    leave.hidden = !mayLeave;
    if (isRunning) desk.uncover();
    else if (state === "new") desk.cover("Ready?", "Read their task, and the mistakes to watch for. They begin when you press Start.", ["Start", resume]);
    else if (state === "unsaved") desk.cover("Saving…", "We could not store this yet, and keep trying. Please keep this page open.");
    else desk.cover("Paused", `The episode has waited for you.${allowance}`, ["Resume", resume]);
  },
  end({ won }) {
    desk.composer.open = isRunning = false;
    desk.note("");
    desk.state("Over");
    leave.hidden = true;
    byId("next", HTMLElement).hidden = false;
    desk.cover(won ? "They made it!" : "That is the end", won ? "They finished their task in time." : "They did not finish their task.");
  },
});

function resume() {
  desk.socket.signal("resume");
}

leave.addEventListener("click", () => desk.socket.signal("leave"));
document.addEventListener("visibilitychange", () => document.hidden && isRunning && desk.socket.signal("hidden"));
