// Marks over the drawing: the wooden pieces to move after an undo, and a refused tap.
import { make } from "./svg.js";

// The shapes are drawn for a field 10 wide.
const shapes = {
  lift: "M-2.6-2.6 2.6 2.6M2.6-2.6-2.6 2.6",
  put: "M-5.2 0a5.2 5.2 0 1 0 10.4 0a5.2 5.2 0 1 0-10.4 0",
  refused: "M-3.2-3.2a4.5 4.5 0 1 0 6.4 6.4a4.5 4.5 0 1 0-6.4-6.4L3.2 3.2",
};

// Each line is drawn twice, so that a dark edge sets it off from lights and pale squares.
const edged = (d) => [make("path", { class: "edge", d }), make("path", { d })];

// arrow bows to one side, clear of the fields between its ends.
function arrow({ x, y, width, to }) {
  const length = (10 * Math.hypot(to.x - x, to.y - y)) / width;
  const turn = (Math.atan2(to.y - y, to.x - x) * 180) / Math.PI;
  const tip = length - 4.4;
  return [make("g", { transform: `rotate(${turn})` },
    ...edged(`M2.5-3.5Q${length / 2} ${-3.5 - (tip - 2.5) * 0.3} ${tip}-3.5m-2.6 0.1L${tip}-3.5l-1.2-2.3`))];
}

export function showMarks(marks) {
  document.querySelector("#board .marks")?.replaceChildren(...marks.map((mark) =>
    make("g", { class: `mark ${mark.kind}`, "data-at": mark.place, transform: `translate(${mark.x} ${mark.y}) scale(${mark.width / 10})` },
      ...(mark.to ? arrow(mark) : edged(shapes[mark.kind])))));
}
