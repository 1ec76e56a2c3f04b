/** The assistant's frames: the user's own view beside the floor plan. */
import { FRAME, frameSheet, jpegOf } from "../../scene/offscreen.js";
import { Panel, inOrder } from "../../scene/panel.js";
import { settled } from "./motion.js";
import { paint } from "./picture.js";
import { Plan, planIsReady } from "./plan.js";

const PLAN_SIDE = FRAME.height;
const VIEW_WIDTH = FRAME.width - PLAN_SIDE;
const PAPER = "#faf6ef";

/**
 * @param {import("three").WebGLRenderer} renderer
 * @param {import("./flat.js").Flat} flat
 * @returns {(state: import("../types.js").FlatState) => Promise<string>}
 */
export function frameTaker(renderer, flat) {
  const [panel, finish] = [new Panel(renderer, VIEW_WIDTH, FRAME.height), inOrder()];
  const [plan, sheet] = [new Plan(flat.layout, { side: PLAN_SIDE, lettering: 16 }), frameSheet()];
  sheet.fillStyle = PAPER;
  sheet.fillRect(0, 0, FRAME.width, FRAME.height);
  sheet.translate(VIEW_WIDTH + Math.round((PLAN_SIDE - plan.width) / 2), Math.round((PLAN_SIDE - plan.height) / 2));
  plan.drawRooms(sheet);
  const empty = sheet.getImageData(VIEW_WIDTH, 0, PLAN_SIDE, PLAN_SIDE);
  return (state) => {
    const moment = settled(state);
    const painted = paint(panel, flat.picture(moment, VIEW_WIDTH / FRAME.height));
    return finish(Promise.all([painted, planIsReady]), ([view]) => {
      sheet.putImageData(empty, VIEW_WIDTH, 0);
      plan.drawUser(sheet, moment.pose);
      sheet.putImageData(view(), 0, 0);
      return jpegOf(sheet);
    });
  };
}
