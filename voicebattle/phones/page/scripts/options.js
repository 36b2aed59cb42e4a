// This phone's own switches, and its voice.

import { find, remembered } from "./dom.js";

/** @typedef {"speaks" | "relays" | "buzzes"} Option */

/** @type {AudioContext | null} */
let audio = null;
/** @type {AudioBufferSourceNode | null} */
let voice = null;

/** @param {Option} option */
export function isOn(option) {
  return find(`#${option}`).getAttribute("aria-checked") === "true";
}

/** @param {ArrayBuffer} wav */
export async function play(wav) {
  if (!audio || !isOn("speaks")) return;
  const buffer = await audio.decodeAudioData(wav);
  voice?.stop();
  voice = new AudioBufferSourceNode(audio, { buffer });
  voice.connect(audio.destination);
  voice.start();
}

/** @param {() => void} onChange */
export function offerOptions(onChange) {
  const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  /** @type {[Option, boolean][]} */
  const defaults = [
    ["speaks", false],
    ["relays", true],
    ["buzzes", !calm],
  ];
  for (const [option, on] of defaults) {
    const button = find(`#${option}`);
    button.setAttribute("aria-checked", remembered("localStorage", option) || `${on}`);
    button.onclick = () => {
      button.setAttribute("aria-checked", remembered("localStorage", option, `${!isOn(option)}`));
      if (!isOn("speaks")) voice?.stop();
      onChange();
    };
  }
  find("#buzzes").hidden = !("vibrate" in navigator);
  // A browser lets a page make sound only once it has been touched.
  document.addEventListener("click", () => {
    if (!isOn("speaks")) return;
    audio ??= new AudioContext();
    audio.resume();
  });
}
