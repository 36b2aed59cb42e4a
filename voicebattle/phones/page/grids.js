// The grids. Each is built once and then changed in place, so focus stays where it is.

const SIGNS = { miss: "○", hit: "✕", sunk: "✕", island: "▲", untold: "?", contact: "!", clear: "–" };
const STEPS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

function add(parent, tag, attributes = {}, text = "") {
  const element = parent.appendChild(document.createElement(tag));
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.textContent = text;
  return element;
}

function build(grid, onTap) {
  const { side, columns } = grid;
  const rows = grid.cells.length / columns;
  const section = document.createElement("section");
  section.className = grid.own ? "grid own" : "grid";
  section.setAttribute("aria-labelledby", `title-${side}`);
  const heading = add(section, "div", { class: "heading" });
  add(heading, "h3", { id: `title-${side}` });
  add(heading, "p");
  const scroller = add(section, "div", { class: "sea" });
  const table = add(scroller, "table", { role: "grid", "aria-labelledby": `title-${side}` });
  table.style.setProperty("--columns", columns);
  // Each square has its own letter and number in its name, so the edges are for the eye alone.
  const top = add(add(table, "thead", { "aria-hidden": "true" }), "tr");
  for (let column = 0; column <= columns; column++) add(top, "td", { class: "edge" }, column || "");
  const body = add(table, "tbody");
  const buttons = [];
  for (let row = 0; row < rows; row++) {
    const letter = String.fromCharCode(65 + row);
    const line = add(body, "tr");
    add(line, "td", { class: "edge", "aria-hidden": "true" }, letter);
    for (let column = 1; column <= columns; column++) {
      const button = add(add(line, "td"), "button", { tabindex: buttons.length ? -1 : 0 });
      add(button, "span", { "aria-hidden": "true" });
      button.onclick = () => onTap({ grid: side, square: letter + column });
      buttons.push(button);
    }
  }
  table.addEventListener("focusin", ({ target }) => {
    for (const button of buttons) button.tabIndex = button === target ? 0 : -1;
  });
  table.addEventListener("keydown", (event) => {
    const step = STEPS[event.key] ?? { Home: [0, -columns], End: [0, columns] }[event.key];
    if (!step) return;
    const at = buttons.indexOf(event.target);
    const row = Math.max(0, Math.min(rows - 1, Math.floor(at / columns) + step[0]));
    const column = Math.max(0, Math.min(columns - 1, (at % columns) + step[1]));
    buttons[row * columns + column].focus();
    event.preventDefault();
  });
  return { section, buttons };
}

function paint({ section, buttons }, { title, tally, cells, columns }) {
  setText(section.querySelector("h3"), title);
  setText(section.querySelector("p"), tally);
  cells.forEach(([name, seen, ship, marked, latest], at) => {
    const joins = (step, beside = true) => ship && beside && cells[at + step]?.[2] === ship;
    const classes = {
      [seen]: true,
      [marked]: marked,
      latest,
      hull: ship,
      north: joins(-columns),
      south: joins(columns),
      west: joins(-1, at % columns > 0),
      east: joins(1, (at + 1) % columns > 0),
    };
    const button = buttons[at];
    button.className = Object.keys(classes).filter((each) => classes[each]).join(" ");
    if (button.getAttribute("aria-label") !== name) button.setAttribute("aria-label", name);
    button.firstChild.dataset.sign = seen === "ship" ? [...ship][0] : (SIGNS[seen] ?? "");
  });
}

const built = new Map();

export function showGrids(parent, grids, onTap) {
  const keys = grids.map((grid) => `${grid.side} ${grid.own} ${grid.columns} ${grid.cells.length}`);
  for (const [key, { section }] of built) {
    if (!keys.includes(key)) built.delete(key) && section.remove();
  }
  grids.forEach((grid, place) => {
    if (!built.has(keys[place])) {
      built.set(keys[place], build(grid, onTap));
      parent.insertBefore(built.get(keys[place]).section, parent.children[place] ?? null);
    }
    paint(built.get(keys[place]), grid);
  });
}
