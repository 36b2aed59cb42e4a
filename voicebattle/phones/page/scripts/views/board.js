// One grid. It is built once and then changed in place, so the focus and any panning stay put.

import { extent, shipPicture } from "../art/ships.js";
import { add, all, isStale, setAttribute, setText, setVariables } from "../dom.js";

// Pixels. A grid whose squares would be smaller than the first gets the second, and pans.
const SMALLEST_SQUARE = 24;
const PANNING_SQUARE = 32;
const LARGEST_SQUARE = 84;
const PEGS = ["miss", "hit", "sunk", "untold", "contact", "clear"];

/** @type {Record<string, [number, number]>} */
const STEPS = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  Home: [0, -99],
  End: [0, 99],
  PageUp: [-99, 0],
  PageDown: [99, 0],
};

/** @param {number} value @param {number} low @param {number} high */
const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/** @param {number} row */
const letter = (row) => String.fromCharCode(65 + row);

export class Board {
  /** @type {HTMLElement[]} */
  #squares = [];
  #size = 0;
  #edge = 0;
  /** @type {number | null} */
  #toReveal = null;
  #painted = false;

  /**
   * @param {HTMLElement} parent
   * @param {Grid} grid
   * @param {boolean} toLookAt Only: it is shown whole, however small, and takes no taps.
   * @param {(what: Tap) => void} tap
   * @param {(why: string) => void} warn
   */
  constructor(parent, grid, toLookAt, tap, warn) {
    this.grid = grid;
    this.toLookAt = toLookAt;
    this.rows = grid.cells.length / grid.columns;
    this.element = add(parent, "section", { class: `board ${grid.own ? "own" : "target"}` });
    const caption = add(this.element, "div", { class: "caption" });
    this.title = add(caption, "h2");
    this.fleet = add(caption, "div", { class: "fleet", "aria-hidden": "true" });
    this.fleet.hidden = toLookAt;
    this.tally = add(caption, "p");
    this.sea = add(this.element, "div", { class: "sea" });
    const plate = add(this.sea, "div", { class: "plate" });
    this.layer = add(plate, "div", { class: "layer-of-ships" });
    this.table = add(plate, "table", toLookAt ? {} : { role: "grid" });
    setVariables(this.element, { across: grid.columns, down: this.rows });
    this.#build(this.table);
    if (!toLookAt) this.#listen(this.table, tap, warn);
  }

  /** Each square has its letter and number in its name, so the edges are for the eye alone.
   * @param {HTMLElement} table */
  #build(table) {
    const top = add(add(table, "thead", { "aria-hidden": "true" }), "tr");
    for (let column = 0; column <= this.grid.columns; column++) {
      add(top, "td", { class: "edge" }, column ? `${column}` : "");
    }
    const body = add(table, "tbody");
    for (let row = 0; row < this.rows; row++) {
      const line = add(body, "tr");
      add(line, "td", { class: "edge", "aria-hidden": "true" }, letter(row));
      for (let column = 0; column < this.grid.columns; column++) {
        const [cell, tabindex] = [add(line, "td"), this.#squares.length ? -1 : 0];
        this.#squares.push(
          this.toLookAt
            ? add(cell, "span", { role: "img" })
            : add(cell, "button", { type: "button", tabindex }),
        );
      }
    }
  }

  /** @param {HTMLElement} table @param {(what: Tap) => void} tap @param {(why: string) => void} warn */
  #listen(table, tap, warn) {
    const { columns, side } = this.grid;
    /** @param {Event} event */
    const warnOf = ({ target }) => warn(this.grid.cells[this.indexOf(target)]?.[3] ?? "");
    table.dataset.steady = "";
    table.onclick = ({ target }) => {
      const at = this.indexOf(target);
      if (at < 0) return;
      this.#makeTabStop(at);
      tap({ grid: side, square: `${letter(Math.floor(at / columns))}${(at % columns) + 1}` });
    };
    table.onpointerover = warnOf;
    table.onpointerleave = () => warn("");
    table.addEventListener("focusin", (event) => {
      this.#makeTabStop(this.indexOf(event.target));
      warnOf(event);
    });
    table.addEventListener("focusout", () => warn(""));
    table.onkeydown = (event) => {
      const [step, at] = [STEPS[event.key], this.indexOf(event.target)];
      if (!step) return;
      const row = clamp(Math.floor(at / columns) + step[0], 0, this.rows - 1);
      const next = this.indexAt(row, clamp((at % columns) + step[1], 0, columns - 1));
      this.#squares[next].focus();
      event.preventDefault();
    };
  }

  /** @param {number} at */
  #makeTabStop(at) {
    if (this.toLookAt || at < 0) return;
    for (const stop of all('[tabindex="0"]', this.sea)) stop.tabIndex = -1;
    this.#squares[at].tabIndex = 0;
  }

  /** @param {EventTarget | null} target */
  indexOf(target) {
    return this.#squares.indexOf(/** @type {HTMLElement} */ (target));
  }

  /** From 0, and -1 off the grid. @param {number} row @param {number} column */
  indexAt(row, column) {
    const inside = row >= 0 && row < this.rows && column >= 0 && column < this.grid.columns;
    return inside ? row * this.grid.columns + column : -1;
  }

  /** @param {number} x @param {number} y */
  squareUnder(x, y) {
    const [sea, water] = [this.sea.getBoundingClientRect(), this.layer.getBoundingClientRect()];
    if (x < sea.left || x > sea.right || y < sea.top || y > sea.bottom) return null;
    return {
      row: clamp(Math.floor((y - water.top) / this.#size), 0, this.rows - 1),
      column: clamp(Math.floor((x - water.left) / this.#size), 0, this.grid.columns - 1),
    };
  }

  /** A ship that is dragged to the rim of a large grid pans it. @param {number} x @param {number} y */
  panTowards(x, y) {
    const { left, right, top, bottom } = this.sea.getBoundingClientRect();
    /** @param {number} at @param {number} low @param {number} high */
    const push = (at, low, high) =>
      6 * (Number(at > high - 20) - Number(at < low + this.#edge + 20));
    if (this.squareUnder(x, y)) this.sea.scrollBy(push(x, left, right), push(y, top, bottom));
  }

  /** Fade the ship that is being dragged. @param {string} ship */
  lift(ship) {
    for (const each of all(".berth", this.layer)) {
      each.classList.toggle("lifted", each.dataset.ship === ship);
    }
  }

  /** @param {Grid} grid */
  paint(grid) {
    const before = this.#painted ? this.grid : null;
    this.grid = grid;
    this.#painted = true;
    setText(this.title, grid.caption);
    setAttribute(this.table, "aria-label", grid.title);
    setText(this.tally, grid.tally);
    this.tally.className = grid.fleet.length || this.toLookAt ? "unseen" : "";
    setAttribute(this.element, "data-heading", grid.heading || null);
    const held = grid.ships.filter(({ ship }) => grid.draggable[ship]).flatMap((s) => s.squares);
    let pegs = 0;
    grid.cells.forEach(([name, seen, marked, unfit], at) => {
      const [square, was] = [this.#squares[at], before?.cells[at][1] ?? seen];
      if (was !== seen && PEGS.includes(seen)) {
        setVariables(square, { order: Math.min(pegs++, 9) });
        square.dataset.dropped = "";
      }
      const classes = [
        "square",
        seen === "ship" ? "afloat" : seen,
        marked,
        unfit && "unfit",
        held.includes(at) && "handle",
      ];
      setAttribute(square, "class", classes.filter(Boolean).join(" "));
      setAttribute(square, "aria-label", name);
    });
    if (pegs) setTimeout(() => this.#settle(), 1500);
    this.#paintFleet();
    this.#paintShips();
    if (grid.spot !== null && grid.spot !== before?.spot) {
      this.#toReveal = grid.spot;
      if (!this.sea.contains(document.activeElement)) this.#makeTabStop(grid.spot);
    }
  }

  /** Or the pegs would drop again whenever this grid came to the front. */
  #settle() {
    for (const square of all("[data-dropped]", this.sea)) {
      if (!square.getAnimations({ subtree: true }).length) delete square.dataset.dropped;
    }
  }

  #paintFleet() {
    if (!isStale(this.fleet, this.grid.fleet)) return;
    this.fleet.replaceChildren();
    for (const [size, present] of this.grid.fleet) {
      setVariables(add(this.fleet, "i", { class: present ? "" : "absent" }), { size });
    }
  }

  #paintShips() {
    const { ships, cells, columns } = this.grid;
    const sunk = ships.map(({ squares }) => squares.every((at) => cells[at][1] === "sunk"));
    if (!isStale(this.layer, [ships, sunk])) return;
    for (const old of all(".berth", this.layer)) old.remove();
    ships.forEach(({ ship, squares, selected }, place) => {
      const row = Math.floor(Math.min(...squares) / columns);
      const column = Math.min(...squares.map((at) => at % columns));
      /** @type {Shape} */
      const shape = squares.map((at) => [Math.floor(at / columns) - row, (at % columns) - column]);
      const berth = add(this.layer, "div", { class: "berth", "data-ship": ship });
      berth.classList.toggle("selected", selected);
      berth.classList.toggle("wreck", sunk[place]);
      berth.append(shipPicture(ship, shape));
      setVariables(berth, { row, column, ...extent(shape) });
    });
  }

  /** Size the squares for the room that there is. @param {number} width @param {number} height */
  fit(width, height) {
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const caption = this.title.parentElement?.offsetHeight ?? 0;
    /** @param {number} edge */
    const largest = (edge) =>
      Math.floor(
        Math.min((width - edge - 2) / this.grid.columns, (height - caption - edge - 2) / this.rows),
      );
    const edges = this.toLookAt ? [Math.min(rem, largest(10))] : [Math.min(rem, 22), 14];
    const snug = edges.find((edge) => largest(edge) >= SMALLEST_SQUARE) ?? edges[0];
    const whole = Math.min(largest(snug), LARGEST_SQUARE);
    const pans = !this.toLookAt && whole < SMALLEST_SQUARE;
    this.#size = pans ? PANNING_SQUARE : Math.max(whole, 3);
    this.#edge = pans ? Math.max(rem, 18) : Math.max(snug, 3);
    setVariables(this.element, { square: `${this.#size}px`, edge: `${this.#edge}px` });
    setVariables(this.element, {
      "most-width": `${width}px`,
      "most-height": `${height - caption}px`,
    });
    this.element.classList.toggle("tiny", this.#size < 11);
    this.#reveal();
  }

  /** A square that is mostly in view stays where it is, since a finger may be on it. */
  #reveal() {
    const at = this.#toReveal;
    if (at === null) return;
    const square = this.#squares[at].getBoundingClientRect();
    const sea = this.sea.getBoundingClientRect();
    this.#toReveal = null;
    const [x, y] = [square.left + square.width / 2, square.top + square.height / 2];
    const [left, top] = [sea.left + this.#edge, sea.top + this.#edge];
    if (x >= left && x <= sea.right && y >= top && y <= sea.bottom) return;
    if (this.#squares[at] === document.activeElement) return;
    this.sea.scrollBy(x - (left + sea.right) / 2, y - (top + sea.bottom) / 2);
  }
}
