// Tell a screen reader each thing once, and whole.
//
// VoiceOver says nothing if a live region gets the same words again, unless it was empty for a tenth
// of a second in between. It may also read a region's label in place of its words, so this has none.

import { find } from "./dom.js";

const EMPTY_FOR = 150; // Milliseconds.
const FULL_FOR = 350; // So that a reader has taken the words before they go.

/** @type {string[]} */
let waiting = [];
let running = false;

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** @param {...string} texts */
export async function announce(...texts) {
  waiting.push(...texts.filter(Boolean));
  if (running) return;
  running = true;
  while (waiting.length) {
    find("#live").textContent = "";
    await pause(EMPTY_FOR);
    find("#live").textContent = waiting.join(" ");
    waiting = [];
    await pause(FULL_FOR);
  }
  running = false;
}

/**
 * What has changed for the player between two views. A sheet's title is left to its dialog.
 * @param {ConsoleView} view
 * @param {ConsoleView | null} before
 * @param {NewsItem[]} fresh
 * @param {boolean} relays Whether other players' shots are wanted.
 */
export function changes(view, before, fresh, relays) {
  const parts = fresh.filter(([, , , own]) => own || relays).map(([, text]) => text);
  // After a reload, an old answer might be read aloud to a room with no earphones in it.
  const answered = before ? before.said[0] !== view.said[0] : Boolean(view.key);
  if (answered && view.said[1] !== view.sheet?.title) parts.push(view.said[1]);
  const moved = view.status !== before?.status || view.detail !== before.detail || fresh.length;
  if (moved && !parts.join(" ").includes(view.status)) parts.push(view.status);
  if (moved) parts.push(view.detail);
  return parts;
}
