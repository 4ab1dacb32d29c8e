// One LED on the screen: a lens, a hot spot in it, and a halo around it.
import { make } from "./svg.js";

const haloReach = 2.9;
const haloFalloff = [[0.3, 0.8], [0.45, 0.36], [0.68, 0.1], [1, 0]];
const unlit = [12, 14, 19];

const clamp = (value) => Math.min(Math.max(value, 0), 1);
const css = (channels) => `rgb(${channels.map(Math.round)})`;

// look turns an LED's linear bytes into what an eye makes of it. A screen cannot
// dazzle, so strength goes by the logarithm: a byte of 1 is a faint grey, a pawn
// fills the lens, and more than that shows as a wider halo and a whiter centre.
function look(bytes) {
  const peak = Math.max(...bytes);
  if (peak === 0) return { lens: css(unlit), hue: "black", halo: 0, heat: 0 };
  const strength = Math.log2(peak) / 8;
  // Less than sRGB's 2.2, which would wash out colours that an LED shows pure.
  const hue = bytes.map((byte) => 255 * (byte / peak) ** (1 / 1.7));
  const fill = clamp(0.15 + 1.6 * strength ** 1.5);
  return {
    lens: css(hue.map((channel, i) => unlit[i] + (channel - unlit[i]) * fill + 14 * (1 - fill))),
    hue: css(hue),
    halo: clamp((strength - 0.28) / 0.6),
    heat: clamp((strength - 0.42) / 0.5),
  };
}

let made = 0;

class Lamp {
  constructor(lens) {
    const [cx, cy, r] = ["cx", "cy", "r"].map((name) => Number(lens.getAttribute(name)));
    const id = `halo${made++}`;
    const stops = haloFalloff.map(([offset, opacity]) => make("stop", { offset, "stop-color": "currentColor", "stop-opacity": opacity }));
    this.lens = lens;
    this.gradient = make("radialGradient", { id }, ...stops);
    this.halo = make("circle", { cx, cy, r: r * haloReach, fill: `url(#${id})` });
    this.heat = make("circle", { cx, cy, r: r * 0.9, fill: "url(#heat)" });
  }

  show(hex) {
    if (hex === this.lens.dataset.bytes) return;
    const { lens, hue, halo, heat } = look([0, 2, 4].map((at) => parseInt(hex.slice(at, at + 2), 16)));
    this.lens.dataset.bytes = hex;
    this.lens.setAttribute("fill", lens);
    this.gradient.setAttribute("color", hue);
    this.halo.setAttribute("opacity", halo);
    this.heat.setAttribute("opacity", heat);
  }
}

// lampsOn lights up the LEDs of a drawing, and returns the function that shows a frame on them.
export function lampsOn(svg) {
  const group = svg.querySelector(".leds");
  const lamps = [...group.querySelectorAll(".led")].map((lens) => new Lamp(lens));
  group.before(make("g", { class: "halos" }, ...lamps.flatMap((lamp) => [lamp.gradient, lamp.halo])));
  group.after(make("g", { class: "heat" }, ...lamps.map((lamp) => lamp.heat)));
  return (frame) => {
    for (const lamp of lamps) {
      const at = 6 * lamp.lens.dataset.led;
      lamp.show(frame.slice(at, at + 6) || "000000");
    }
  };
}
