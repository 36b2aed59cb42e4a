// The screens of a phone that has no seat: joining, waiting, and the ways in which a game can end.

import { announce } from "../announcer.js";
import { all, field, find, remembered, setText } from "../dom.js";
import { focusOn, isFocusLost } from "../input/focus.js";
import { word } from "../words.js";
import { showButtons } from "./buttons.js";

/** @param {(message: object) => void} send @param {() => void} reopen */
export function offerDoor(send, reopen) {
  const name = field("#player");
  name.value = remembered("sessionStorage", "name");
  name.oninput = () => remembered("sessionStorage", "name", name.value);
  find("#play-here").onclick = reopen;
  find("#code-form").onsubmit = (event) => {
    event.preventDefault();
    send({ do: "code", code: field("#code").value });
  };
}

/**
 * @param {{screen: string, said: [number, string], sides?: Button[]}} view
 * @param {boolean} isNews Whether its note is a new one, though it may have the same words.
 * @param {(message: object) => void} send
 */
export function showDoor({ screen, said, sides = [] }, isNews, send) {
  const door = find("#door");
  const arrived = door.hidden || door.dataset.screen !== screen;
  door.hidden = false;
  door.dataset.screen = screen;
  setText(find("#door-title"), word(`heading_${screen}`));
  setText(find("#door-note"), said[1]);
  for (const part of all("[data-for]")) part.hidden = part.dataset.for !== screen;
  showButtons(find("#sides"), sides, (side) => {
    send({ do: "sit", side: Number(side), name: field("#player").value });
  });
  if (arrived || isNews) announce(said[1]);
  if (arrived || isFocusLost()) focusOn("#door-title");
}
