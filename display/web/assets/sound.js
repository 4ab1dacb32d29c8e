// The buzzer. It is off until asked for, since browsers need a click before any sound.
const pitch = 2300;
const volume = 0.04;

const toggle = document.getElementById("sound");
let gain;

const wanted = () => toggle.getAttribute("aria-pressed") === "true";

export function offerSound(fitted, words) {
  toggle.hidden = !fitted;
  toggle.textContent = words.sound;
}

export function setSound(on) {
  gain?.gain.setTargetAtTime(on && wanted() ? volume : 0, gain.context.currentTime, 0.002);
}

toggle.addEventListener("mousedown", (event) => event.preventDefault());
toggle.addEventListener("click", () => {
  toggle.setAttribute("aria-pressed", !wanted());
  if (!gain) {
    const audio = new AudioContext();
    const tone = new OscillatorNode(audio, { type: "square", frequency: pitch });
    gain = new GainNode(audio, { gain: 0 });
    tone.connect(gain).connect(audio.destination);
    tone.start();
  }
  setSound(false);
});
