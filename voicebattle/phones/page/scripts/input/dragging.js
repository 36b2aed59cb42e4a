// Dragging a ship, from the grid or from the button that holds the next one. Until it is let go, its
// outline shows where it would lie, and the message says why it would not fit there.

import { extent, shipPicture } from "../art/ships.js";
import { add, setVariables } from "../dom.js";

/** @typedef {import("../views/board.js").Board} Board */

const SLACK = 8; // Pixels that a finger may slip in a tap.

/**
 * @typedef {object} Drag
 * @property {Board} board
 * @property {string} ship
 * @property {Draggable} facts
 * @property {number} pointer
 * @property {{x: number, y: number}} from
 * @property {{row: number, column: number}} grip The square of its outline that is under the finger.
 * @property {{row: number, column: number} | null} corner Null while it is away from the grid.
 * @property {HTMLElement | null} ghost Null until the finger has moved.
 */

/** @param {Board} board @param {PointerEvent} event */
function grasp(board, event) {
  const { ships, columns, draggable } = board.grid;
  const target = /** @type {Element} */ (event.target);
  const held = target.closest("#main [data-ship]")?.getAttribute("data-ship");
  if (held && draggable[held]) {
    const size = extent(draggable[held].shape);
    return { ship: held, grip: { row: (size.rows - 1) >> 1, column: (size.columns - 1) >> 1 } };
  }
  const at = board.indexOf(target);
  const lying = ships.find(({ ship, squares }) => draggable[ship] && squares.includes(at));
  if (!lying) return null;
  const row = Math.floor(at / columns) - Math.floor(Math.min(...lying.squares) / columns);
  const column = (at % columns) - Math.min(...lying.squares.map((each) => each % columns));
  return { ship: lying.ship, grip: { row, column } };
}

/** @param {Drag} drag @param {{row: number, column: number}} corner */
function whyNot({ board, facts }, corner) {
  const squares = facts.shape.map(([row, column]) =>
    board.indexAt(corner.row + row, corner.column + column),
  );
  if (squares.includes(-1)) return facts.offGrid;
  return squares.map((at) => facts.obstacles[at]).find(Boolean) ?? "";
}

/** @param {Drag} drag @param {PointerEvent} event */
function follow(drag, event) {
  const { board, facts, grip } = drag;
  if (!drag.ghost) {
    drag.ghost = add(board.layer, "div", { class: "ghost" });
    drag.ghost.append(shipPicture(drag.ship, facts.shape));
    board.lift(drag.ship);
  }
  board.panTowards(event.clientX, event.clientY);
  const under = board.squareUnder(event.clientX, event.clientY);
  drag.corner = under && { row: under.row - grip.row, column: under.column - grip.column };
  drag.ghost.hidden = !drag.corner;
  if (!drag.corner) return "";
  const why = whyNot(drag, drag.corner);
  setVariables(drag.ghost, { ...drag.corner, ...extent(facts.shape) });
  drag.ghost.classList.toggle("unfit", Boolean(why));
  return why;
}

/**
 * @param {() => Board | undefined} ownBoard
 * @param {(what: Tap) => void} tap
 * @param {(why: string) => void} warn An empty reason takes the warning away.
 */
export function allowDragging(ownBoard, tap, warn) {
  /** @type {Drag | null} */
  let drag = null;
  let dropped = false;

  /** @param {PointerEvent} event */
  function letGo(event) {
    if (drag?.pointer !== event.pointerId) return;
    const { board, ship, corner, ghost } = drag;
    drag = null;
    if (!ghost) return;
    ghost.remove();
    board.lift("");
    warn("");
    dropped = true;
    if (corner && event.type === "pointerup") {
      tap({ ship, row: corner.row + 1, column: corner.column + 1 });
    }
  }

  document.addEventListener("pointerdown", (event) => {
    dropped = false;
    const board = ownBoard();
    const grasped = board && !drag?.ghost && event.button === 0 && grasp(board, event);
    if (!grasped) return;
    const [from, facts] = [
      { x: event.clientX, y: event.clientY },
      board.grid.draggable[grasped.ship],
    ];
    drag = { ...grasped, board, facts, from, pointer: event.pointerId, corner: null, ghost: null };
  });
  document.addEventListener("pointermove", (event) => {
    if (drag?.pointer !== event.pointerId) return;
    const moved = Math.hypot(event.clientX - drag.from.x, event.clientY - drag.from.y);
    if (drag.ghost || moved > SLACK) warn(follow(drag, event));
  });
  // Or a quick drag would count as a fling, and the browser would spend the next tap on stopping it.
  document.addEventListener("touchmove", (event) => drag?.ghost && event.preventDefault(), {
    passive: false,
  });
  document.addEventListener("pointerup", letGo);
  document.addEventListener("pointercancel", letGo);
  // The click that ends a drag is not a tap.
  window.addEventListener(
    "click",
    (event) => {
      if (dropped && event.detail) event.stopPropagation();
      dropped = false;
    },
    true,
  );
}
