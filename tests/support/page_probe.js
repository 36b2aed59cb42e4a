// Put into the phones' page by tests/support/page.py. It sees only what a player or a reader could.

window.probe ??= (() => {
  const all = (selector, parent = document) => [...parent.querySelectorAll(selector)];
  const isShown = (element) => element.getClientRects().length > 0 && !element.closest("[inert]");
  const shown = (selector) => all(selector).filter(isShown);
  const textOf = (selector) => shown(selector)[0]?.innerText.trim() ?? "";
  const nameOf = (element) =>
    element.getAttribute("aria-label") ??
    (element.querySelector(".label") ?? element).textContent.trim();
  const buttons = () => shown("button:not(.square)");
  const errors = [];
  const announced = [];
  let views = 0;
  let viewAt = 0;

  addEventListener("error", ({ message }) => errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => errors.push(`${reason}`));
  const live = document.querySelector("[role=status]");
  new MutationObserver(() => announced.push([performance.now(), live.textContent])).observe(live, {
    childList: true,
  });
  if (live.textContent) announced.push([0, live.textContent]);
  // A view that another phone's tap has brought is no answer to ours.
  let taken = "";
  new MutationObserver(() => {
    const { hidden, dataset } = document.querySelector("#console");
    if (hidden || dataset.taken !== taken) views += 1;
    taken = hidden ? "" : dataset.taken;
    viewAt = performance.now();
  }).observe(document.querySelector("main"), {
    subtree: true,
    attributeFilter: ["data-mood", "data-screen"],
  });

  function gridsOf(selector) {
    return all(selector).map((board) => ({
      title: nameOf(board.querySelector("table")),
      shown: isShown(board),
      squares: all(".square", board).map(nameOf),
    }));
  }

  function look() {
    const console = document.querySelector("#console");
    return {
      views,
      mood: console.hidden ? "" : console.dataset.mood,
      status: console.hidden ? textOf("#door-title") : console.querySelector("h1").textContent,
      message: textOf(console.hidden ? "#door-note" : "#message p"),
      warning: textOf("#warning"),
      dialog: textOf("#letter-text") || textOf("[role=dialog] h1"),
      buttons: buttons().map(nameOf),
      idle: buttons().filter((each) => each.matches("[aria-disabled=true]")).map(nameOf),
      focused: nameOf(document.activeElement),
      own: gridsOf(".board.own")[0] ?? null,
      targets: gridsOf(".board.target"),
      announced: announced.map(([, text]) => text).filter(Boolean),
    };
  }

  function centre(element) {
    const before = element.getBoundingClientRect();
    const [x, y] = [before.left + before.width / 2, before.top + before.height / 2];
    if (document.elementFromPoint(x, y) !== element) element.scrollIntoView({ block: "center", inline: "center" });
    const { left, top, width, height } = element.getBoundingClientRect();
    return [left + width / 2, top + height / 2];
  }

  function place(name, grid) {
    const found = grid
      ? shown(`.board.${grid} [aria-label^="${name},"]`)[0]
      : buttons().find((each) => nameOf(each) === name);
    return found && [centre(found), views];
  }

  const overflows = (box) =>
    box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;

  function isInView(element) {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return left >= -0.5 && top >= -0.5 && right <= innerWidth + 0.5 && bottom <= innerHeight + 0.5;
  }

  function overlap(one, other) {
    const [a, b] = [one, other].map((each) => each.getBoundingClientRect());
    return Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  }

  /** Words that are broken across lines, or that stick out of their button. */
  function isCut(element) {
    const box = element.getBoundingClientRect();
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const node = walker.currentNode;
      if (node.parentElement.offsetWidth <= 1) continue;
      for (const { index, 0: word } of node.data.matchAll(/[\p{L}\d]+/gu)) {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        const [first, ...more] = [...range.getClientRects()].filter(({ width }) => width > 0);
        if (more.length) return true;
        if (!first) continue;
        const across = first.left < box.left - 1 || first.right > box.right + 1;
        if (across || first.top < box.top - 2 || first.bottom > box.bottom + 2) return true;
      }
    }
    return false;
  }

  /** Whatever is wrong with the screen. With large text, the page may scroll down. */
  function faults(mayScroll) {
    const page = document.documentElement;
    const parts = shown("#status, #message, .board, #cards, #main > *, #tools > *, #peek, #more");
    const least = (button) => (button.matches(".square") ? 24 : 44);
    const name = (element) => element.id || nameOf(element).slice(0, 30);
    const those = (elements, fault) => elements.map((each) => `${name(each)} ${fault}`);
    const sized = [...buttons(), ...shown("input"), ...shown(".board td:last-child button")];
    return [
      ...errors,
      ...(page.scrollWidth > innerWidth ? ["the page scrolls sideways"] : []),
      ...(!mayScroll && page.scrollHeight > innerHeight + 1 ? ["the page scrolls"] : []),
      ...those(parts.filter((each) => !mayScroll && !isInView(each)), "is out of view"),
      ...those(parts.filter((a) => parts.some((b) => a !== b && overlap(a, b))), "is overlapped"),
      ...those([...shown("#status, #message, #warning"), ...buttons()].filter(isCut), "is cut"),
      ...those(
        sized.filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < least(each)),
        "is too small",
      ),
    ];
  }

  /** Where the grids are, and whether each has to pan. */
  function seas() {
    return shown(".sea").map((sea) => {
      const { left, top, width, height } = sea.getBoundingClientRect();
      return [left, top, width, height, overflows(sea)];
    });
  }

  async function viewAfter(count) {
    for (const began = performance.now(); views <= count; ) {
      if (performance.now() - began > 25000) throw new Error("The tap had no answer");
      await new Promise((resolve) => setTimeout(resolve, 4));
    }
  }

  return { look, place, faults, seas, viewAfter, announced, sinceView: () => performance.now() - viewAt };
})();
