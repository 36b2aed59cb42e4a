// What lies over the console: the game's sheet, a long message, the drawer behind More, and the keys.
// Only the topmost can be reached. None is `aria-modal`, which would silence the live region.

import { all, find, isUsable } from "../dom.js";
import { focusOn } from "../input/focus.js";

/** @typedef {"letter" | "drawer" | "keypad"} Layer */

/** The one that the player has opened. @type {Layer | null} */
let opened = null;
let hasSheet = false;
/** @type {HTMLElement | null} */
let opener = null;

export function topLayer() {
  return hasSheet && opened !== "letter" ? "sheet" : opened;
}

/** @param {() => void} change */
function rearrange(change) {
  const [before, focused] = [topLayer(), document.activeElement];
  change();
  const top = topLayer();
  if (top === before) return;
  if (!before && focused instanceof HTMLElement) opener = focused;
  for (const layer of all(".layer")) layer.hidden = layer.id !== top;
  find("#console").toggleAttribute("inert", top !== null);
  if (top && top !== "sheet") focusOn(`#${top} button`);
  if (!top && isUsable(opener)) opener?.focus({ preventScroll: true });
}

/** @param {Layer | null} layer */
export function openLayer(layer) {
  rearrange(() => (opened = layer));
}

/** @param {boolean} shown */
export function showSheetLayer(shown) {
  rearrange(() => (hasSheet = shown));
}

/** Escape, or a tap outside, presses the topmost layer's own way out. */
export function allowDismissing() {
  const dismiss = () => {
    const top = topLayer();
    if (top) find(top === "sheet" ? "#sheet-buttons > :last-child" : `#${top}-close`).click();
  };
  for (const layer of ["letter", "drawer", "keypad"]) {
    find(`#${layer}-close`).onclick = () => openLayer(null);
  }
  for (const layer of all(".layer")) {
    layer.addEventListener("click", ({ target }) => target === layer && dismiss());
  }
  document.addEventListener("keydown", ({ key }) => key === "Escape" && dismiss());
}
