// The buzzer.
import { makeToggle } from "./toggle.js";

const pitch = 2300;
const volume = 0.04;

let gain;

const toggle = makeToggle("sound", { onChange: () => setSound(false), onTap: wake });

// wake starts the audio, and resumes it after a locked screen has suspended it.
function wake() {
  if (!gain) {
    const audio = new AudioContext();
    const tone = new OscillatorNode(audio, { type: "square", frequency: pitch });
    gain = new GainNode(audio, { gain: 0 });
    tone.connect(gain).connect(audio.destination);
    tone.start();
  }
  if (gain.context.state !== "running") gain.context.resume().catch(() => {});
}

export function offerSound(fitted, words) {
  toggle.element.hidden = !fitted;
  toggle.element.textContent = words.sound;
}

export function setSound(on) {
  gain?.gain.setTargetAtTime(on && toggle.isOn() ? volume : 0, gain.context.currentTime, 0.002);
}

// Some browsers resume with no tap.
document.addEventListener("visibilitychange", () => !document.hidden && toggle.isOn() && wake());
