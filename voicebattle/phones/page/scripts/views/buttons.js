// Rows of the game's buttons. One that stays is changed in place, and so keeps the focus.

import { footprint, icon } from "../art/icons.js";
import { shipPicture } from "../art/ships.js";
import { add, all, isStale, setAttribute } from "../dom.js";

/** @param {HTMLElement} element @param {Button} button */
function fill(element, { id, label, detail, badge, shape, ship, ...button }) {
  element.replaceChildren();
  if (ship && shape) element.append(shipPicture(ship, shape));
  else if (button.icon) element.append(icon(button.icon));
  else if (shape) element.append(footprint(shape));
  add(element, "span", { class: "label" }, label);
  // It is drawn from an attribute, so that a screen reader never joins a square to FIRE.
  if (badge) add(element, "span", { class: "badge", "aria-hidden": "true", "data-badge": badge });
  const detailId = detail ? `${element.parentElement?.id}-${id.replace(/\W/g, "-")}` : null;
  if (detailId) add(element, "small", { id: detailId, "aria-hidden": "true" }, detail);
  setAttribute(element, "aria-describedby", detailId);
  setAttribute(element, "aria-pressed", button.pressed);
  setAttribute(element, "aria-disabled", button.idle);
  setAttribute(element, "data-repeats", button.repeats);
  setAttribute(element, "data-ship", ship);
}

/** @param {HTMLElement} parent @param {Button[]} buttons @param {(id: string) => void} onPress */
export function showButtons(parent, buttons, onPress) {
  const old = new Map(all(":scope > button", parent).map((each) => [each.dataset.id, each]));
  for (const [id, element] of old) if (!buttons.some((each) => each.id === id)) element.remove();
  buttons.forEach((button, place) => {
    const element =
      old.get(button.id) ?? add(parent, "button", { type: "button", "data-id": button.id });
    if (parent.children[place] !== element) parent.insertBefore(element, parent.children[place]);
    if (isStale(element, button)) fill(element, button);
    element.onclick = () => onPress(button.id);
  });
  parent.dataset.count = `${buttons.length}`;
}
