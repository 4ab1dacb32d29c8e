// The wooden pieces, which slide from where they stood to where they stand.
import { make } from "./svg.js";

// Both shapes are drawn for a field 10 wide.
function pawn() {
  return [
    make("ellipse", { class: "shadow", cx: 0.3, cy: 2.9, rx: 3.1, ry: 1.2 }),
    make("path", { class: "body", d: "M-.9-1.2h1.8C.9.6 1.7 1.7 2.6 2.4c0 1.5-5.2 1.5-5.2 0C-1.7 1.7-.9.6-.9-1.2z" }),
    make("circle", { class: "body", cy: -2.2, r: 1.7 }),
    make("circle", { class: "shine", cx: -0.55, cy: -2.75, r: 0.5 }),
  ];
}

function man() {
  return [
    make("circle", { class: "shadow", cx: 0.25, cy: 0.55, r: 3.9 }),
    make("circle", { class: "body", r: 3.7 }),
    make("circle", { class: "groove", r: 2.8 }),
    make("circle", { class: "groove inner", r: 1.7 }),
    make("path", { class: "crown", d: "M-1.7 1.3-2-1l1.1.9L0-1.7.9-.1 2-1l-.3 2.3z" }),
  ];
}

// setColours points each seat's variables in board.css at the colour of the family's pawns.
export function setColours(colours) {
  for (const [seat, colour] of Object.entries(colours)) {
    document.body.style.setProperty(`--${seat}-seat`, `var(--${colour})`);
    document.body.style.setProperty(`--${seat}-edge`, colour === "black" ? "var(--ink)" : "#000a");
  }
}

export function showPieces(pieces) {
  const layer = document.querySelector("#board .pieces");
  if (!layer) return;
  const loose = new Set(layer.children);
  const take = (piece, wanted) => {
    const found = [...loose].find((element) => element.dataset.seat === piece.seat && wanted(element));
    loose.delete(found);
    return found;
  };
  const stayed = pieces.map((piece) => take(piece, (element) => element.dataset.at === piece.place));
  pieces.forEach((piece, i) => {
    const shape = piece.seat === "white" || piece.seat === "black" ? man : pawn;
    const element = stayed[i] ?? take(piece, () => true) ?? layer.appendChild(make("g", { class: "piece" }, ...shape()));
    Object.assign(element.dataset, { seat: piece.seat, at: piece.place });
    element.classList.toggle("king", piece.king);
    element.style.transform = `translate(${piece.x}px, ${piece.y}px) scale(${piece.width / 10})`;
  });
  for (const element of loose) element.remove();
}
