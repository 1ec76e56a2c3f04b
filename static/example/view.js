/** The post room's view, as static/play/view.js describes it: a canvas, and a button for each command. */
import { element } from "../scene/dom.js";

/**
 * @typedef {{sacks: string[], deliveries: Record<string, string>}} Layout What `Room.layout` returns.
 * @typedef {{places: Record<string, string>, stamped: string[]}} RoomState What `Room.view` returns.
 */

const [WIDTH, HEIGHT, ROW] = [800, 320, 40];

export function unsupported() {
  return null;
}

/**
 * One column for each place, with the parcels that are there.
 * @param {CanvasRenderingContext2D} pen
 * @param {string[]} sacks
 * @param {RoomState} state
 */
function draw(pen, sacks, { places, stamped }) {
  const columns = ["table", "hand", ...sacks];
  const width = WIDTH / columns.length;
  pen.fillStyle = "white";
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  pen.fillStyle = "black";
  columns.forEach((place, column) => {
    const left = column * width;
    pen.strokeRect(left + 4, 4, width - 8, HEIGHT - 8);
    pen.font = "bold 20px sans-serif";
    pen.fillText(place, left + 12, 32);
    pen.font = "16px sans-serif";
    const parcels = Object.keys(places).filter((parcel) => places[parcel] === place);
    parcels.forEach((parcel, row) => {
      pen.fillText(`${parcel}, ${stamped.includes(parcel) ? "stamped" : "no stamp"}`, left + 12, (row + 2) * ROW);
    });
  });
}

/**
 * @param {import("../play/view.js").ViewOptions} options
 * @returns {import("../play/view.js").View}
 */
export function createView({ stage, card, layout, command }) {
  const { sacks, deliveries } = /** @type {Layout} */ (layout);
  const rows = Object.entries(deliveries).map(([parcel, sack]) => element("li", "", `${parcel}: ${sack}`));
  card.replaceChildren(element("h2", "", "Delivery list"), element("ul", "", ...rows));

  const canvas = Object.assign(element("canvas", ""), { width: WIDTH, height: HEIGHT });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const buttons = Object.assign(element("fieldset", ""), { disabled: true });
  stage.prepend(element("div", "post-room", canvas, buttons));

  /** @type {(label: string, verb: string, target?: string) => HTMLButtonElement} */
  function button(label, verb, target = "") {
    const node = Object.assign(element("button", "", label), { type: "button", value: target });
    node.addEventListener("click", () => command({ verb, target }));
    return node;
  }

  buttons.append(
    ...Object.keys(deliveries).map((parcel) => button(`Pick up the ${parcel}`, "pick_up", parcel)),
    button("Stamp it", "stamp"),
    ...[...sacks, "table"].map((place) => button(`To the ${place}`, "put_down", place)),
    button("Send the van off", "done"),
  );

  return {
    show: (state) => draw(pen, sacks, state),
    frame: async () => canvas.toDataURL("image/jpeg").split(",")[1],
    point(target) {
      for (const node of buttons.querySelectorAll("button")) {
        node.classList.toggle("primary", Boolean(target) && node.value === target);
      }
    },
    setActive(active) {
      buttons.disabled = !active;
    },
  };
}
