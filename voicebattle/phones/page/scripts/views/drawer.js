// Behind the More button: the rarer actions, a box for any command, the yellow keys, and the news.

import { icon } from "../art/icons.js";
import { add, all, field, find, isStale, setText } from "../dom.js";
import { showButtons } from "./buttons.js";
import { openLayer } from "./layers.js";

/** @param {(what: Tap) => boolean} tap */
export function offerDrawer(tap) {
  find("#more").append(icon("more"));
  find("#more").onclick = () => openLayer("drawer");
  find("#keypad-open").onclick = () => openLayer("keypad");
  find("#words-form").onsubmit = (event) => {
    event.preventDefault();
    if (tap({ words: field("#words").value })) field("#words").value = "";
    openLayer(null);
  };
  find("#keypad").addEventListener("click", ({ target }) => {
    const key = target instanceof Element && target.closest("[data-key]")?.getAttribute("data-key");
    if (key) tap({ key: Number(key) || key });
  });
}

/** @param {ConsoleView} view @param {(what: Tap) => boolean} tap */
export function showDrawer(view, tap) {
  setText(find("#name"), view.name);
  showButtons(find("#more-buttons"), view.more, (choice) => {
    openLayer(null);
    tap({ choice });
  });
  const list = find("#news");
  find("#news-title").hidden = list.hidden = !view.news.length;
  if (isStale(list, view.news)) {
    list.replaceChildren();
    for (const [, text] of [...view.news].reverse()) add(list, "li", {}, text);
  }
}

/** @param {ConsoleView} view @param {boolean} answered */
export function showKeypad(view, answered) {
  setText(find("#keypad-status"), view.status);
  setText(find("#keypad-reply"), answered ? view.said[1] : view.message[0]);
  const keys = find("#keys");
  if (!isStale(keys, view.keys)) return;
  for (const old of all("button", keys)) old.remove();
  view.keys.forEach(([letter, direction], place) => {
    const attributes = { type: "button", "data-key": place + 1, "data-repeats": "" };
    const key = add(keys, "button", attributes, `${letter} ${place + 1} `);
    if (direction) add(key, "small", {}, direction);
  });
}
