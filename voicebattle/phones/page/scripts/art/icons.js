// The pictures on buttons: strokes on a square of 24, in the colour of the text beside them.

import { drawing } from "../dom.js";

const WAVES = "M2 20q2.5-2.5 5 0t5 0 5 0 5 0";

/** @param {number} x @param {number} y @param {number} r */
function circle(x, y, r) {
  return `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
}

/** @type {Record<string, string>} */
const PATHS = {
  aircraft: "M12 2l1.5 7 8.5 5v2l-8.5-2-.5 5 3 2v1l-4-1-4 1v-1l3-2-.5-5-8.5 2v-2l8.5-5z",
  back: "M20 12H4m7-7l-7 7 7 7",
  boards: `M3 14h18l1 7H2zM5 14V3h14v11${circle(9.5, 7, 0.5)}${circle(14.5, 10, 0.5)}M8 17.5h8`,
  campaign: "M5 22V3m0 1h14l-4 4.5 4 4.5H5",
  change: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  contact: `${circle(12, 12, 9)}M12 7v6m0 3.5v.5`,
  found: `${circle(12, 7, 3.5)}M5 21q0-7 7-7t7 7`,
  games: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  hint: "M9 18h6m-5 3h4M9 15q-3-2.5-3-6a6 6 0 0 1 12 0q0 3.5-3 6z",
  hit: "M12 2l2.2 5.5L20 5l-2.5 5.5L22 13l-5.5 1.5 1 6-5.5-3.5-5 4 .5-6L2 13l4.5-3L4 4.5l5.5 2.5z",
  miss: `${WAVES}M12 15V5m-4 11L5 9m11 7l3-7`,
  more: "M4 6h16M4 12h16M4 18h16",
  nothing: `${circle(12, 12, 9)}M8 12h8`,
  people: `${circle(8, 8, 3)}${circle(17, 9, 2.5)}M2 20q0-6 6-6t6 6m2.5-5q5.5 0 5.5 5`,
  person: `${circle(12, 7, 4)}M4 21q0-7 8-7t8 7`,
  quick: "M13 2L5 14h6l-1 8 9-13h-6z",
  "rank-1": "M5 15l7-6 7 6",
  "rank-2": "M5 12l7-6 7 6M5 18l7-6 7 6",
  "rank-3": "M5 9l7-6 7 6M5 15l7-6 7 6M5 21l7-6 7 6",
  short: "M3 16h18l-3 5H6zM12 16V3l7 10h-7M12 6l-6 7h6",
  shuffle: "M2 7h4l9 10h6M2 17h4l9-10h6m-3-3.5L21.5 7 18 10.5m0 3l3.5 3.5-3.5 3.5",
  sonar: `${circle(12, 12, 9.5)}${circle(12, 12, 4.5)}M12 12l6.5-6.5`,
  submarine: "M6 12h12a3.5 3.5 0 0 1 0 7H6a3.5 3.5 0 0 1 0-7zM9 12V8h5v4m-2-4V4h3",
  sunk: `${WAVES}M7 15l6-11 6 2-2 10M10 9.5L6.5 7.5`,
  swap: "M3 8h17m-5-5l5 5-5 5M21 17H4m5-5l-5 5 5 5",
  tick: "M4 13l5.5 5.5L20 6",
  torpedo: "M6 9h11q5 1.5 5 3t-5 3H6l-4 2V7zM16 9v6",
  turn: "M20 12a8 8 0 1 1-3-6.2M18 1.5v5h-5",
  versions: `${circle(12, 12, 9.5)}M16 8l-2.5 5.5L8 16l2.5-5.5z`,
};

/** @param {string} name */
export function icon(name) {
  const path = drawing("path", { d: PATHS[name] ?? "" });
  return drawing("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, path);
}

/** The squares that a weapon covers, on a block of three by three. @param {Shape} shape */
export function footprint(shape) {
  const [down, across] = [0, 1].map((axis) => (2 - Math.max(...shape.map((at) => at[axis]))) / 2);
  const dots = [0, 1, 2, 3, 4, 5, 6, 7, 8].map((place) => {
    const [y, x] = [Math.floor(place / 3), place % 3];
    const covered = shape.some(([row, column]) => row + down === y && column + across === x);
    return drawing("circle", { cx: 4 + 8 * x, cy: 4 + 8 * y, r: covered ? 3.4 : 0.9 });
  });
  const attributes = { class: "icon footprint", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return drawing("svg", attributes, ...dots);
}
