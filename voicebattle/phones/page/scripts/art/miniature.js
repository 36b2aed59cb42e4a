// A grid in miniature, for the button that brings it to the front.

import { drawing } from "../dom.js";

/** @param {Grid} grid */
export function miniature({ cells, columns, ships }) {
  /** @param {number} at */
  const place = (at) => ({ x: at % columns, y: Math.floor(at / columns) });
  const holes = cells.map((_, at) => `M${place(at).x + 0.5} ${place(at).y + 0.5}h0`).join("");
  const hulls = ships.map(({ squares }) => {
    const strokes = squares.map((at) => {
      const { x, y } = place(at);
      const across = x < columns - 1 && squares.includes(at + 1) ? "h1h-1" : "h0";
      return `M${x + 0.5} ${y + 0.5}${across}${squares.includes(at + columns) ? "v1" : ""}`;
    });
    return drawing("path", { class: "hull", d: strokes.join("") });
  });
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
  const parts = [drawing("path", { class: "holes", d: holes }), ...hulls, ...pegs];
  return drawing("svg", { class: "miniature", viewBox, "aria-hidden": "true" }, ...parts);
}
