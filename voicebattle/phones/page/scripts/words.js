// The page's fixed words. They come with the page, and again with each view, in the phone's language.

import { all, isStale, setText } from "./dom.js";

const root = document.documentElement;

/** @type {Record<string, string>} */
let words = {};

/** @param {string} name */
export function word(name) {
  return words[name] ?? "";
}

/** @param {Record<string, string>} given */
export function useWords(given = JSON.parse(root.dataset.words ?? "{}")) {
  if (!isStale(root, given)) return;
  words = given;
  root.lang = word("lang");
  document.title = word("title");
  for (const each of all("[data-word]")) setText(each, word(each.dataset.word ?? ""));
  for (const each of all("[data-label]")) {
    each.setAttribute("aria-label", word(each.dataset.label ?? ""));
  }
  for (const each of all("[data-placeholder]")) {
    each.setAttribute("placeholder", word(each.dataset.placeholder ?? ""));
  }
}
