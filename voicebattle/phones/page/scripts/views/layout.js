// Choose the arrangement for the screen's shape and the size of the player's text.

import { setAttribute } from "../dom.js";

// In multiples of the text's size, so that large text counts as a small screen.
const SIDEWAYS_BELOW = 34; // High.
const WIDE_FROM = 44;
const CRAMPED_BELOW = 17; // Either way.
const TWO_GRIDS_SIDEWAYS_FROM = 46.5;

/** @param {() => void} onChange */
export function watchLayout(onChange) {
  const [root, body] = [document.documentElement, document.body];
  function choose() {
    const rem = Number.parseFloat(getComputedStyle(root).fontSize);
    const [width, height] = [root.clientWidth / rem, innerHeight / rem];
    const sideways = width > 1.15 * height && height < SIDEWAYS_BELOW && width > 20;
    const wide = width >= (sideways ? TWO_GRIDS_SIDEWAYS_FROM : WIDE_FROM);
    body.dataset.layout = sideways ? "sideways" : "upright";
    setAttribute(body, "data-wide", wide ? "" : null);
    setAttribute(body, "data-cramped", Math.min(width, height) < CRAMPED_BELOW ? "" : null);
  }
  choose();
  // The gauge is as wide as one letter and as high as the window, so it sees either change.
  const gauge = body.appendChild(document.createElement("div"));
  gauge.id = "gauge";
  const update = () => {
    choose();
    onChange();
  };
  new ResizeObserver(() => requestAnimationFrame(update)).observe(gauge);
  window.addEventListener("resize", update);
}
