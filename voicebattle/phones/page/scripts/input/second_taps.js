// A second tap never acts on what the first one brought up.
//
// A press that comes soon after another, in the same place, is dropped before any control hears of
// it. The exceptions are a button that is meant to be pressed again, and a neighbour in a group that
// stays put, such as the next square of a grid.

const SOON = 500; // Milliseconds after a press.
const TO_NOTICE = 300; // Milliseconds after its result is shown, if that came late.
const NEAR = 32; // Pixels.
const SLIP = 12; // A finger can come down this far from where it meant to.

/** @type {{button: Element | null, x: number, y: number, until: number, byKey: boolean} | null} */
let last = null;
let awaited = false;
let byKey = false;

/** @param {Element} button @param {number} distance */
function isMeant(button, distance) {
  if (button === last?.button) return button.hasAttribute("data-repeats");
  const group = button.closest("[data-steady]");
  return distance > SLIP && Boolean(group) && group === last?.button?.closest("[data-steady]");
}

/** @param {MouseEvent} event @param {() => boolean} isBusy */
function judge(event, isBusy) {
  const button = event.target instanceof Element ? event.target.closest("button, .layer") : null;
  const typed = event.detail === 0 && document.activeElement instanceof HTMLInputElement;
  if (!button || typed || !event.isTrusted) return; // The page's own clicks have been judged.
  const box = button.getBoundingClientRect();
  const x = event.detail ? event.clientX : box.left + box.width / 2;
  const y = event.detail ? event.clientY : box.top + box.height / 2;
  if (last && (event.timeStamp < last.until || (awaited && isBusy()))) {
    const distance = Math.hypot(x - last.x, y - last.y);
    const samePlace = byKey ? last.byKey : distance < NEAR;
    if (samePlace && !isMeant(button, distance)) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
  }
  last = { button, x, y, until: event.timeStamp + SOON, byKey };
  awaited = true;
}

/** @param {() => boolean} isBusy Whether a tap has yet to be answered. */
export function guardAgainstSecondTaps(isBusy) {
  document.addEventListener("click", (event) => judge(event, isBusy), true);
  document.addEventListener("pointerdown", () => (byKey = false), true);
  document.addEventListener(
    "keydown",
    (event) => {
      byKey = true;
      if (event.key !== "Enter" && event.key !== " ") last = null;
      else if (event.repeat && event.target instanceof HTMLButtonElement) event.preventDefault();
    },
    true,
  );
}

export function noteResultShown() {
  if (last && awaited) last.until = Math.max(last.until, performance.now() + TO_NOTICE);
  awaited = false;
}

/** A key that was already on its way down was not meant for whatever has just taken the focus. */
export function noteFocusTaken() {
  if (!byKey) return;
  const until = Math.max(last?.until ?? 0, performance.now() + TO_NOTICE);
  last = { button: null, x: -NEAR, y: -NEAR, until, byKey };
}
