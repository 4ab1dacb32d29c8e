// The board's buttons, for mouse, touch and keyboard. They send down and up, not clicks: the server decides what is a tap or
// a hold.
import { isConnected, newName, send, sendAtOnce } from "./send.js";

const renewInterval = 100;

const keyboard = {
  " ": "dice", Enter: "dice", ArrowRight: "next", ArrowLeft: "back", Backspace: "back",
  1: "yellow", 2: "green", 3: "blue", 4: "red",
};
const controls = ["back", "dice", "next"];
const seats = ["yellow", "green", "blue", "red"];

// presses maps each finger, mouse or key that is down to what it holds, and since when.
const presses = new Map();

const elementOf = (button) => document.querySelector(`.key[data-button="${button}"]`);

function tell({ button, name }, level) {
  elementOf(button)?.classList.toggle("down", [...presses.values()].some((other) => other.button === button));
  send(`/buttons/${button}`, level, { press: name });
}

function press(holder, button) {
  if (presses.has(holder) || !isConnected()) return;
  presses.set(holder, { button, name: newName(), since: performance.now() });
  tell(presses.get(holder), "down");
}

function release(holder) {
  const ended = presses.get(holder);
  if (presses.delete(holder)) tell(ended, "up");
}

export function releaseAll() {
  for (const holder of presses.keys()) release(holder);
}

function makeButton(button, hint, words) {
  const element = document.getElementById("button").content.firstElementChild.cloneNode(true);
  element.dataset.button = button;
  element.classList.toggle("holds", Boolean(hint));
  element.querySelector(".name").textContent = words[button];
  element.querySelector(".hint").textContent = hint ?? "";
  element.querySelector("kbd").textContent = { dice: words.space, next: "→", back: "←" }[button] ?? seats.indexOf(button) + 1;

  element.addEventListener("pointerdown", (event) => event.button === 0 && press(event.pointerId, button));
  element.addEventListener("contextmenu", (event) => event.preventDefault());
  // A click must not take the focus, or Space would stop meaning DICE.
  element.addEventListener("mousedown", (event) => event.preventDefault());
  // Screen readers and voice control click with neither pointer nor key.
  element.addEventListener("click", (event) => {
    if (event.detail !== 0 || event.pointerType) return;
    press(element, button);
    release(element);
  });
  return element;
}

// A screen reader can click but not hold, so each hold has a button of its own.
function makeHold(button, label, duration) {
  const element = Object.assign(document.createElement("button"), { type: "button", className: "switch", textContent: label });
  element.addEventListener("click", () => {
    press(element, button);
    setTimeout(release, duration, element);
  });
  return element;
}

export function fitButtons(fitted, words) {
  const holds = { next: words.hold_next, back: words.hold_back, dice: fitted.includes("next") ? undefined : words.hold_single };
  for (const [id, row] of Object.entries({ controls, seats })) {
    const buttons = row.filter((button) => fitted.includes(button));
    document.getElementById(id).replaceChildren(...buttons.map((button) => makeButton(button, holds[button], words)));
  }
  document.getElementById("holds").replaceChildren(...controls.filter((button) => fitted.includes(button) && holds[button])
    .flatMap((button) => holds[button].split(" · ").map((meaning, i) => makeHold(button, `${words[button]}, ${meaning}`, [1000, 3300][i]))));
}

export function showLabels(labels) {
  for (const button of controls) elementOf(button)?.querySelector(".hint").replaceChildren(labels[button].replace(" · ", "\n"));
}

export function showHints(on) {
  document.getElementById("controls").classList.toggle("hinting", on);
  document.getElementById("holds").hidden = !on;
}

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const focused = keyboard[event.key] === "dice" && event.target.closest?.("button, a");
  const button = focused ? focused.dataset.button : keyboard[event.key];
  if (!elementOf(button)) return;
  event.preventDefault();
  if (!event.repeat) press(event.code, button);
});
addEventListener("keyup", (event) => {
  if (presses.has(event.code)) event.preventDefault();
  release(event.code);
});
addEventListener("pointerup", (event) => release(event.pointerId));
addEventListener("pointercancel", (event) => release(event.pointerId));
addEventListener("blur", releaseAll);
addEventListener("pagehide", releaseAll);

// The server releases a button unless the press is renewed.
setInterval(() => {
  for (const { button, name, since } of presses.values()) {
    sendAtOnce(`/buttons/${button}`, "hold", { press: name, held: Math.round(performance.now() - since) });
  }
}, renewInterval);
