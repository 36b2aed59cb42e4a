// Small helpers for the document, and for what the browser remembers.

const SVG = "http://www.w3.org/2000/svg";

/** @typedef {Record<string, string | number>} Attributes */

/** @param {string} selector @param {ParentNode} parent */
export function find(selector, parent = document) {
  const found = parent.querySelector(selector);
  if (!(found instanceof HTMLElement)) throw new Error(`The page has no ${selector}`);
  return found;
}

/** @param {string} selector @param {ParentNode} parent */
export function all(selector, parent = document) {
  return [...parent.querySelectorAll(selector)].filter((each) => each instanceof HTMLElement);
}

/** @param {string} selector */
export function field(selector) {
  return /** @type {HTMLInputElement} */ (find(selector));
}

/** @template {Element} T @param {T} element @param {Attributes} attributes */
function having(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  return element;
}

/** @param {Element} parent @param {string} tag @param {Attributes} attributes */
export function add(parent, tag, attributes = {}, text = "") {
  const element = parent.appendChild(having(document.createElement(tag), attributes));
  element.textContent = text;
  return element;
}

/** @param {string} tag @param {Attributes} attributes @param {Element[]} children */
export function drawing(tag, attributes, ...children) {
  const element = having(document.createElementNS(SVG, tag), attributes);
  element.append(...children);
  return element;
}

/** @param {Element} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** Null removes it. @param {Element} element @param {string} name @param {unknown} value */
export function setAttribute(element, name, value) {
  if (value === null || value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
}

/** @param {ElementCSSInlineStyle} element @param {Attributes} values */
export function setVariables(element, values) {
  for (const [name, value] of Object.entries(values)) {
    element.style.setProperty(`--${name}`, `${value}`);
  }
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/** Whether the element was last drawn from other data. @param {Element} element @param {unknown} data */
export function isStale(element, data) {
  const [before, now] = [drawnFrom.get(element), JSON.stringify(data)];
  drawnFrom.set(element, now);
  return before !== now;
}

/** @param {Element | null} element */
export function isUsable(element) {
  return Boolean(element?.getClientRects().length) && !element?.closest("[inert]");
}

/**
 * Read a value, or store one. With storage turned off, a reload has to join again.
 * @param {"localStorage" | "sessionStorage"} storage @param {string} name @param {string} [value]
 */
export function remembered(storage, name, value) {
  try {
    if (value !== undefined) window[storage].setItem(name, value);
    return window[storage].getItem(name) ?? "";
  } catch {
    return value ?? "";
  }
}
