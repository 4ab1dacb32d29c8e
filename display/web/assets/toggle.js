// makeToggle runs a switch for sound or speech, which keeps its state while the tab visits other pages.
// Browsers start audio only within a tap, so onTap is called at each tap or key while the switch is on.
export function makeToggle(id, { onChange, onTap }) {
  const element = document.getElementById(id);
  const isOn = () => element.getAttribute("aria-pressed") === "true";
  const withStorage = (use) => {
    try {
      use(sessionStorage);
    } catch {
      // The browser is set to store nothing.
    }
  };

  withStorage((storage) => element.setAttribute("aria-pressed", storage.getItem(id) === "true"));
  // A click must not take the focus, or Space would stop meaning DICE.
  element.addEventListener("mousedown", (event) => event.preventDefault());
  element.addEventListener("click", () => {
    element.setAttribute("aria-pressed", !isOn());
    withStorage((storage) => storage.setItem(id, isOn()));
    onChange(isOn());
  });
  for (const type of ["click", "touchend", "keydown"]) addEventListener(type, () => isOn() && onTap());
  return { element, isOn };
}
