// Taps on the board in a game. The targets over the drawing offer the moves to keyboards and screen readers too.
import { isConnected, send } from "./send.js";
import { make } from "./svg.js";

// How many pixels a finger may miss a small field by.
const reach = 24;

const layer = document.getElementById("targets");
let offered = false;

export function offerTargets(on, words) {
  offered = on;
  layer.setAttribute("aria-label", words.board);
  layer.replaceChildren();
}

export function showTargets(targets) {
  const drawing = document.querySelector("#board svg");
  const focused = layer.contains(document.activeElement) && document.activeElement.dataset.at;
  if (drawing) layer.setAttribute("viewBox", drawing.getAttribute("viewBox"));
  layer.replaceChildren(...(offered && drawing ? targets : []).map(({ place, label, goal, x, y, width }) =>
    make("circle", { class: goal ? "target goal" : "target", role: "button", tabindex: 0, "aria-label": label, "data-at": place, cx: x, cy: y, r: width * 0.48 })));
  [...layer.children].find((target) => target.dataset.at === focused)?.focus();
}

function tap(field) {
  if (field && offered && isConnected()) send("/pick", field.dataset.at);
}

// nearestField does not prefer targets, or a tap on a pawn that cannot move would play its neighbour.
function nearestField({ clientX, clientY }) {
  let found, least = Infinity;
  for (const field of document.querySelectorAll("#board:not(.picking) .fields > *")) {
    const box = field.getBoundingClientRect();
    const distance = Math.hypot(box.x + box.width / 2 - clientX, box.y + box.height / 2 - clientY);
    if (distance < Math.min(least, Math.max(box.width, reach))) [found, least] = [field, distance];
  }
  return found;
}

// A screen reader's click has a target but no position.
layer.parentElement.addEventListener("click", (event) => tap(event.detail === 0 ? event.target.closest(".target") : nearestField(event)));
layer.addEventListener("mousedown", (event) => event.preventDefault());
layer.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" && event.key !== " ") return;
  event.preventDefault();
  event.stopPropagation();
  if (!event.repeat) tap(event.target);
});
