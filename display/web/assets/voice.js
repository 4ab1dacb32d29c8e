// Reads the board's events aloud.
import { makeToggle } from "./toggle.js";

let latest = "";
// Safari stays silent until the page has spoken once within a tap.
let unlocked = false;

const toggle = makeToggle("voice", {
  onChange(on) {
    unlocked = on;
    if (on) say(latest || toggle.element.textContent);
    else speechSynthesis.cancel();
  },
  onTap() {
    if (!unlocked) speechSynthesis.speak(new SpeechSynthesisUtterance(""));
    unlocked = true;
  },
});

export function offerVoice(words) {
  toggle.element.hidden = !window.speechSynthesis;
  toggle.element.textContent = words.voice;
}

export function hush() {
  if (toggle.isOn()) speechSynthesis.cancel();
}

// A new line interrupts the one before, so the voice never lags behind the game.
function say(words) {
  speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(words), { lang: document.documentElement.lang }));
}

export function speak(words) {
  latest = words;
  if (words && toggle.isOn()) say(words);
}
