// A line about how something went.

import { h } from "./dom.js";
import { change, state } from "./state.js";
import { interrupt } from "./voice.js";

let fading;

/** With no `seconds`, it stays until the next note or screen. */
export function tell(text, { good = false, seconds = 0 } = {}) {
  clearTimeout(fading);
  if (seconds) fading = setTimeout(() => change({ note: null }), seconds * 1000);
  change({ note: { text, good, fades: seconds > 0 } });
  interrupt(text);
}

export function note() {
  return state.note && h("p.note", { class: state.note.good && "good" }, state.note.text);
}
