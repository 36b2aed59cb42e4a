// A grid in miniature, for the button that brings it to the front.

import { drawing } from "../dom.js";

/** @param {Grid} grid */
export function miniature({ cells, columns, ships }) {
  /** @param {number} at */
  const place = (at) => ({ x: at % columns, y: Math.floor(at / columns) });
  const hulls = ships
    .flatMap(({ squares }) => squares)
    .map((at) => drawing("rect", { class: "hull", ...place(at), width: 1, height: 1 }));
  const pegs = cells.flatMap(([, seen, marked], at) => {
    const { x, y } = place(at);
    const struck = seen === "hit" || seen === "sunk";
    const parts = [];
    if (struck) parts.push(drawing("rect", { class: "struck", x, y, width: 1, height: 1 }));
    if (seen === "miss" || seen === "untold") {
      parts.push(drawing("circle", { class: "missed", cx: x + 0.5, cy: y + 0.5, r: 0.3 }));
    }
    if (marked === "latest") {
      parts.push(drawing("circle", { class: "ring", cx: x + 0.5, cy: y + 0.5, r: 0.95 }));
    }
    return parts;
  });
  const viewBox = `-0.3 -0.3 ${columns + 0.6} ${cells.length / columns + 0.6}`;
  return drawing("svg", { class: "miniature", viewBox, "aria-hidden": "true" }, ...hulls, ...pegs);
}
