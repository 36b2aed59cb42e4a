// The status line and the message. Each has a place of a fixed size, so that the grid never moves.
// A message is never cut off: it is set smaller, or put more briefly, or opened as a letter.

import { find, setText, setVariables } from "../dom.js";

const SCALES = [1, 0.9, 0.8];

/**
 * Put the first of these texts that fits into the box. False if none does.
 * @param {HTMLElement} box @param {HTMLElement} inner @param {string[]} texts
 */
function fitInto(box, inner, texts, scales = SCALES) {
  return texts.some((text) => {
    setText(inner, text);
    return scales.some((scale) => {
      setVariables(box, { scale });
      return inner.offsetHeight <= box.clientHeight && inner.scrollWidth <= inner.clientWidth;
    });
  });
}

/** @param {string} text */
export function showStatus(text) {
  const box = find("#status");
  box.classList.remove("grown");
  box.classList.toggle("grown", !fitInto(box, find("span", box), [text], [...SCALES, 0.7]));
}

/**
 * @param {string[]} texts The whole message, and then any shorter ways to put it.
 * @returns False if it needs a letter. The button that opens one then takes its place.
 */
export function showMessage(texts) {
  const [box, inner] = [find("#message"), find("#message p")];
  inner.hidden = false;
  find("#read-again").hidden = true;
  const fits = fitInto(box, inner, texts);
  inner.hidden = !fits;
  find("#read-again").hidden = fits;
  return fits;
}

/** Why a ship would not fit. It lies over the message while it is true. @param {string} why */
export function showWarning(why) {
  const box = find("#warning");
  box.hidden = !why;
  if (why) fitInto(box, find("p", box), [why], [...SCALES, 0.7, 0.6]);
}
