// Typing. What is typed is kept in the state, so it outlasts its screen.

import { h } from "./dom.js";
import { ask } from "./link.js";
import { tell } from "./notes.js";
import { change, state } from "./state.js";

// Far over what the game takes, so that it can say what is wrong. Nothing is cut unseen.
const MOST_TYPED = 500;

export function field(name, label, props = {}) {
  const input = h("input", {
    name,
    type: "text",
    value: state.drafts[name],
    maxlength: MOST_TYPED,
    autocomplete: "off",
    oninput: (event) => change({ drafts: { ...state.drafts, [name]: event.target.value } }),
    ...props,
  });
  return h("label.field", { key: name }, h("span", label), input);
}

export function form(key, submit, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    submit(event.target);
  };
  return h("form.panel", { key, onsubmit, novalidate: true }, children);
}

/** Asks once, however often it is tapped. Gives the reply. */
export async function send(what) {
  if (state.sending) return { refused: "sending" };
  change({ sending: true, note: null });
  const reply = await ask(what);
  change({ sending: false });
  if (reply.text) tell(reply.text, { seconds: reply.refused ? 0 : 8 });
  return reply;
}
