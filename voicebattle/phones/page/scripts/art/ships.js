// The ships, seen from above. A square is ten units wide.

import { drawing } from "../dom.js";

/** @param {string} kind @param {string} d */
function path(kind, d) {
  return drawing("path", { class: kind, d });
}

/** @param {number} squares */
function holes(squares) {
  return Array.from({ length: squares }, (_, at) => 5 + 10 * at);
}

/** @param {number} squares */
function carrier(squares) {
  const end = 10 * squares;
  return [
    path("hull", `M1 2.2l2-1.4H${end - 6}l5.3 2.2v4L${end - 6} 9.2H3L1 7.8z`),
    path("deck", `M2.5 3H${end - 4}v4H2.5z`),
    path("stripe", `M3.5 5H${end - 5}`),
    path("deck", `M${end / 2 - 5} 0.3h9v2.4h-9z`),
  ];
}

/** @param {number} squares */
function submarine(squares) {
  const [end, middle] = [10 * squares, 5 * squares];
  const tower = Math.min(3, squares);
  return [
    path("deck", "M0.8 1.5l3 3.5-3 3.5z"),
    path("hull", `M1.5 5Q2.5 1.7 6 1.7H${end - 4}a3.3 3.3 0 0 1 0 6.6H6Q2.5 8.3 1.5 5z`),
    path("deck", `M${middle - tower} 3.4h${2 * tower}a1.6 1.6 0 0 1 0 3.2h${-2 * tower}z`),
  ];
}

/** A bridge in the middle, and a gun on each other square. @param {number} squares */
function warship(squares) {
  const [end, bridge] = [10 * squares, 10 * Math.floor((squares - 1) / 2) + 5];
  const fittings = holes(squares).map((x) => {
    if (x === bridge) return path("deck", `M${x - 2.4} 2.8h5l1.4 2.2-1.4 2.2h-5z`);
    const at = Math.min(x, end - 7.5);
    const barrel = x > bridge ? 4.2 : -3.2;
    const turret = `M${at - 1.8} 5a1.8 1.8 0 1 0 3.6 0a1.8 1.8 0 1 0-3.6 0`;
    return path("gun", `${turret}M${at} 5h${barrel}`);
  });
  const hull = `M3 1.2H${end - 9}Q${end - 3} 1.4 ${end - 0.5} 5Q${end - 3} 8.6 ${end - 9} 8.8H3Q0.7 8.6 0.7 5T3 1.2z`;
  return [path("hull", hull), ...fittings];
}

/** A ship that bends is drawn as pods, each joined to its neighbours. @param {Shape} shape */
function pods(shape) {
  const joins = shape.flatMap(([row, column]) =>
    shape
      .filter(([down, across]) => down >= row && across >= column)
      .filter(([down, across]) => down - row + across - column <= 1)
      .map(
        ([down, across]) =>
          `M${10 * column + 5} ${10 * row + 5}L${10 * across + 5} ${10 * down + 5}`,
      ),
  );
  const domes = shape.map(([row, column]) =>
    drawing("circle", { class: "deck", cx: 10 * column + 5, cy: 10 * row + 5, r: 2 }),
  );
  return [path("rim", joins.join("")), path("body", joins.join("")), ...domes];
}

function captive() {
  return [
    path("hull", "M1.8 9.2q0-3.8 3.2-3.8t3.2 3.8z"),
    drawing("circle", { class: "hull", cx: 5, cy: 3, r: 2.1 }),
  ];
}

/** @param {Shape} shape */
export function extent(shape) {
  const [rows, columns] = [0, 1].map((axis) => 1 + Math.max(...shape.map((at) => at[axis])));
  return { rows, columns };
}

/** @param {string} ship Its identifier, which is the same in every language. @param {Shape} shape */
export function shipPicture(ship, shape) {
  const { rows, columns } = extent(shape);
  const straight = Math.min(rows, columns) === 1 && rows * columns === shape.length;
  const plan = { Carrier: carrier, Submarine: submarine, Captive: captive }[ship];
  const own = plan ?? (shape.length > 1 ? warship : submarine);
  const parts = straight ? own(shape.length) : pods(shape);
  const turned = straight && rows > 1 ? { transform: "translate(10) rotate(90)" } : undefined;
  const box = { class: "ship", viewBox: `0 0 ${10 * columns} ${10 * rows}`, "aria-hidden": "true" };
  return drawing("svg", box, drawing("g", turned ?? {}, ...parts));
}
