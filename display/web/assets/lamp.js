// One LED on the screen: a lens, a hot spot in it, a halo around it, and the light
// that it sheds on its field or, from a fence, across the board.
import { make } from "./svg.js";

const haloFalloff = [[0.2, 0.85], [0.38, 0.42], [0.65, 0.12], [1, 0]];
const beamFalloff = [[0, 1], [0.2, 0.72], [0.5, 0.34], [0.8, 0.09], [1, 0]];
const beamLength = 44;
const unlit = [10, 12, 16];

const clamp = (value) => Math.min(Math.max(value, 0), 1);
const css = (channels) => `rgb(${channels.map(Math.round)})`;
const numbers = (element, ...names) => names.map((name) => Number(element.getAttribute(name)));

// A WS2812B-V5's light output by byte value, and the strength of its three channels in linear sRGB, as in display/chip.go.
const curve = [[2, 0], [4, 0.0022], [8, 0.0063], [16, 0.022], [24, 0.045], [32, 0.079], [64, 0.216], [128, 0.485], [255, 1]];
const primaries = [1.905, 0.965, 2.632];

function light(byte) {
  const above = curve.findIndex(([level]) => level >= byte);
  if (above === 0) return 0;
  const [[low, least], [high, most]] = curve.slice(above - 1);
  return least + ((most - least) * (byte - low)) / (high - low);
}

// look turns an LED's bytes into what a V5 shows in a lit room. A screen cannot dazzle, so
// a pawn fills the lens, and more than that shows as a wider halo and a whiter centre.
function look(bytes) {
  const share = light(Math.max(...bytes));
  if (share === 0) return { lens: css(unlit), hue: "black", glow: 0, heat: 0, shed: 0 };
  const seen = bytes.map((byte, i) => light(byte) * primaries[i]);
  const hue = seen.map((channel) => 255 * (channel / Math.max(...seen)) ** (1 / 2.2));
  const strength = Math.sqrt(share);
  const fill = clamp(3 * strength);
  return {
    lens: css(hue.map((channel, i) => unlit[i] + (channel - unlit[i]) * fill)),
    hue: css(hue),
    glow: clamp((strength - 0.15) / 0.5),
    heat: clamp((strength - 0.25) / 0.65) ** 1.6,
    shed: clamp(1.5 * share ** 0.8),
  };
}

let made = 0;

class Lamp {
  constructor(lens) {
    const [cx, cy, r] = numbers(lens, "cx", "cy", "r");
    const id = `halo${made++}`;
    const stops = haloFalloff.map(([offset, opacity]) => make("stop", { offset, "stop-color": "currentColor", "stop-opacity": opacity }));
    Object.assign(this, { lens, cx, cy, r });
    this.gradient = make("radialGradient", { id }, ...stops);
    this.halo = make("circle", { cx, cy, fill: `url(#${id})` });
    this.heat = make("circle", { cx, cy, r: r * 0.95, fill: "url(#heat)" });
    this.wash = make("rect");
    this.haloSize = 1;
  }

  // standOnEdge adds the beam that an LED on a fence throws across the board, measured in millimetres.
  standOnEdge(beam) {
    const id = `beam${made++}`;
    const stops = beamFalloff.map(([offset, opacity]) => make("stop", { offset, "stop-color": "currentColor", "stop-opacity": opacity }));
    this.beamGradient = make("radialGradient", { id, fx: 0.03 }, ...stops);
    this.beam = make("ellipse", { cx: beamLength / 2, rx: beamLength / 2, ry: beamLength * 0.42, fill: `url(#${id})` });
    this.haloSize = 1.35;
    beam.append(this.beamGradient, this.beam);
  }

  show(hex) {
    if (hex === this.lens.dataset.bytes) return;
    const { lens, hue, glow, heat, shed } = look([0, 2, 4].map((at) => parseInt(hex.slice(at, at + 2), 16)));
    this.lens.dataset.bytes = hex;
    this.lens.setAttribute("fill", lens);
    this.gradient.setAttribute("color", hue);
    this.halo.setAttribute("r", glow && this.haloSize * this.r * (2.4 + 1.8 * heat));
    this.halo.setAttribute("fill-opacity", glow);
    this.heat.setAttribute("fill-opacity", heat);
    this.wash.setAttribute("fill", hue);
    this.wash.setAttribute("opacity", glow);
    this.beamGradient?.setAttribute("color", hue);
    this.beam?.setAttribute("opacity", shed);
    this.guide?.setAttribute("stroke", hue);
    this.guide?.setAttribute("opacity", glow);
  }
}

// shareOut gives each lamp inside a place an equal share of the glow that fills it.
function shareOut(place, lamps) {
  const [x, y, width, height, rx] = numbers(place, "x", "y", "width", "height", "rx");
  const inside = lamps.filter(({ cx, cy }) => cx > x && cx < x + width && cy > y && cy < y + height);
  // A file's or a rank's light reaches the board's middle, so that two beams cross on the square meant.
  const beams = {
    file: { y: Math.min(y, 0), height: Math.max(y + height, -y), rx: 0 },
    rank: { x: Math.min(x, 0), width: Math.max(x + width, -x), rx: 0 },
  };
  const area = { x, y, width, height, rx, ...beams[place.dataset.place.split(" ")[0]] };
  const kind = place.dataset.place.split(" ")[0] in beams ? "guide" : "wash";
  for (const lamp of inside) lamp.wash = make("rect", { ...area, class: kind, "fill-opacity": 0.36 / inside.length });
}

// lampsOn lights up the LEDs of a drawing, and returns the function that shows a frame on them.
export function lampsOn(svg) {
  const group = svg.querySelector(".leds");
  const lamps = [...group.querySelectorAll(".led")].map((lens) => new Lamp(lens));
  if (svg.classList.contains("fenced")) {
    const beams = svg.querySelector(".beams");
    beams.before(make("clipPath", { id: "reach" }, ...beams.querySelectorAll("path")));
    beams.setAttribute("clip-path", "url(#reach)");
    for (const lamp of lamps) {
      const own = `[data-led="${lamp.lens.dataset.led}"]`;
      lamp.standOnEdge(svg.querySelector(`.beams > ${own}`));
      lamp.guide = svg.querySelector(`.guides > ${own}`);
    }
  } else {
    for (const place of svg.querySelectorAll('.place:not([data-place^="die"])')) shareOut(place, lamps);
  }
  group.before(make("g", { class: "halos" }, ...lamps.flatMap((lamp) => [lamp.wash, lamp.gradient, lamp.halo])));
  group.after(make("g", { class: "heat" }, ...lamps.map((lamp) => lamp.heat)));
  return (frame) => {
    for (const lamp of lamps) {
      const at = 6 * lamp.lens.dataset.led;
      lamp.show(frame.slice(at, at + 6) || "000000");
    }
  };
}
