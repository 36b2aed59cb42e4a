// Which grids are in view. A wide screen has room for two, and a narrow one shows the other in
// miniature, on the button that brings it to the front.

import { icon } from "../art/icons.js";
import { miniature } from "../art/miniature.js";
import { find, isStale, setAttribute } from "../dom.js";
import { word } from "../words.js";
import { Board } from "./board.js";

const GAP = 8; // Pixels between two grids.

export class Boards {
  /** @type {Board[]} */
  #boards = [];
  /** @type {number | null} */
  #front = null;
  /** @type {number | null} */
  #target = null;
  #wanted = "";

  /** @param {(what: Tap) => void} tap @param {(why: string) => void} warn */
  constructor(tap, warn) {
    this.tap = tap;
    this.warn = warn;
    find("#peek").onclick = () => this.#bringForward(this.#next?.grid.side ?? null);
  }

  get own() {
    return this.#boards.find(({ grid }) => grid.own);
  }

  /** The element that shows this side's grid now, if only in miniature. @param {number} side */
  showing(side) {
    const board = this.#shown.find(({ grid }) => grid.side === side);
    return board?.element ?? (this.#next?.grid.side === side ? find("#peek") : null);
  }

  get #shown() {
    const wide = document.body.hasAttribute("data-wide");
    return this.#boards.filter(({ grid, toLookAt }) =>
      wide
        ? toLookAt || grid.own || grid.side === this.#target
        : toLookAt || grid.side === this.#front,
    );
  }

  /** The first that is out of view, counting on from the one in front. */
  get #next() {
    const wide = document.body.hasAttribute("data-wide");
    const from = this.#boards.findIndex(
      ({ grid }) => grid.side === (wide ? this.#target : this.#front),
    );
    const round = [...this.#boards.slice(from + 1), ...this.#boards.slice(0, from + 1)];
    return round.find((board) => !this.#shown.includes(board));
  }

  /** @param {number | null} side */
  #bringForward(side) {
    this.#front = side;
    const targets = this.#boards.filter(({ grid }) => !grid.own).map(({ grid }) => grid.side);
    this.#target = [side, this.#target, ...targets].find((s) => s && targets.includes(s)) ?? null;
    this.arrange();
  }

  /** @param {ConsoleView} view */
  show({ grids, front, mood }) {
    const [parent, over] = [find("#boards"), mood === "won" || mood === "over"];
    const plans = grids.map(({ side, own, columns, cells }) => [side, own, columns, cells.length]);
    if (isStale(parent, [plans, over])) {
      parent.replaceChildren();
      this.#boards = grids.map((grid) => new Board(parent, grid, over, this.tap, this.warn));
      this.#wanted = "";
    }
    for (const [place, grid] of grids.entries()) this.#boards[place].paint(grid);
    // The player's own choice of grid stands until the game needs another, or it is time to aim.
    const wanted = `${front} ${mood}`;
    const stays = wanted === this.#wanted || (mood === "wait" && this.#wanted.endsWith("aim"));
    this.#wanted = wanted;
    this.#bringForward(stays ? this.#front : front);
  }

  arrange() {
    const [parent, peek, shown, next] = [find("#boards"), find("#peek"), this.#shown, this.#next];
    for (const board of this.#boards) {
      board.element.hidden = !shown.includes(board);
      board.element.classList.toggle("front", board.grid.side === this.#front);
    }
    peek.hidden = !next;
    setAttribute(find("#console"), "data-peek", next ? "" : null);
    if (next && isStale(peek, [next.grid.title, next.grid.cells])) {
      peek.replaceChildren(miniature(next.grid), icon("swap"));
      peek.className = next.grid.own ? "own" : "target";
      peek.setAttribute("aria-label", `${word("show")}: ${next.grid.title}`);
    }
    if (!shown.length) return;
    const { clientWidth, clientHeight } = parent;
    /** @param {number} across */
    const room = (across) => {
      const down = Math.ceil(shown.length / across);
      return [(clientWidth + GAP) / across - GAP, (clientHeight + GAP) / down - GAP];
    };
    const ways = shown[0].toLookAt ? shown.map((_, place) => place + 1) : [shown.length];
    const best = ways.reduce((a, b) => (Math.min(...room(b)) >= Math.min(...room(a)) - 20 ? b : a));
    parent.style.setProperty("--grids-across", `${best}`);
    const [width, height] = room(best);
    for (const board of shown) board.fit(width, height);
  }
}
