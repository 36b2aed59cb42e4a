// Keep the focus where the next press is wanted, so that a keyboard or a switch needs few presses.

import { all, isUsable } from "../dom.js";
import { noteFocusTaken } from "./second_taps.js";

const THE_GAMES = ".square, [data-id]";

let moving = false;
let byKey = false;

/** Focus the first of these that can be used. @param {...string} selectors */
export function focusOn(...selectors) {
  const wanted = selectors.flatMap((selector) => all(selector)).find(isUsable);
  if (!wanted || wanted === document.activeElement) return;
  moving = true;
  wanted.focus({ preventScroll: !byKey });
  moving = false;
  noteFocusTaken();
}

export function isFocusLost() {
  return document.activeElement === document.body || !isUsable(document.activeElement);
}

export function isByKey() {
  return byKey;
}

/**
 * Tell the table that a screen reader may be talking. It is not told where on the page.
 * @param {() => void} report
 */
export function watchFocus(report) {
  let reportedAt = Number.NEGATIVE_INFINITY;
  document.addEventListener("keydown", () => (byKey = true), true);
  /** @type {EventTarget | null} */
  let touched = null;
  document.addEventListener(
    "pointerdown",
    ({ target }) => {
      byKey = false;
      touched = target;
    },
    true,
  );
  document.addEventListener("focusin", ({ target, timeStamp }) => {
    // A tap on one of the game's own buttons says as much, and must not wait behind this.
    const tapped = target === touched && target instanceof Element && target.matches(THE_GAMES);
    touched = null;
    if (tapped || (moving && !byKey) || timeStamp - reportedAt < 1000) return;
    reportedAt = timeStamp;
    report();
  });
}
