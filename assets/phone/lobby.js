// A seat between games: writing cards, and changing or giving up the name.

import { h } from "./dom.js";
import { field, form, send } from "./forms.js";
import { note, tell } from "./notes.js";
import { aside, button, line, title } from "./parts.js";
import { YELLOW, icon, mascot } from "./pictures.js";
import { change, state } from "./state.js";
import { t } from "./words.js";

async function write({ elements }) {
  const { phrase, bomb } = state.drafts;
  // Now, while the tap still counts, or the keyboard would close between cards.
  elements.phrase.focus();
  const reply = await send({ do: "write", phrase, bomb });
  if (reply.refused) return;
  // The next card may have been begun meanwhile.
  const rest = (typed, sent) => (typed.startsWith(sent) ? typed.slice(sent.length) : typed);
  const { drafts } = state;
  change({ drafts: { ...drafts, phrase: rest(drafts.phrase, phrase), bomb: rest(drafts.bomb, bomb) } });
  if (!reply.text) tell(t("cardAdded"), { good: true, seconds: 3 });
}

function onToTheBomb(event) {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  event.target.form.elements.bomb.focus();
}

export function writing(view) {
  const count = h(
    "span.count",
    { role: "img", "aria-label": t("written", { count: view.written }) },
    icon("cards", YELLOW),
    h("b", { key: view.written }, view.written),
  );
  return form(
    "write",
    write,
    h("div.heading", h("h2.fit", t("writeTitle")), count),
    field("phrase", t("phrase"), { enterkeyhint: "next", onkeydown: onToTheBomb }),
    field("bomb", t("bombField"), { enterkeyhint: "send", placeholder: t("mayStayEmpty") }),
    button(t("addCard"), "yellow", { type: "submit" }, "plus"),
    note() || aside(t("writeHint")),
  );
}

const turnTo = (where) => change({ aside: where, note: null });
const back = () => button(t("neverMind"), "plain", { key: "back", onclick: () => turnTo(null) });

function renaming() {
  const rename = async () => {
    if (!(await send({ do: "rename", name: state.drafts.name })).refused) change({ aside: null });
  };
  return form(
    "rename",
    rename,
    field("name", t("yourName"), { autocapitalize: "words", enterkeyhint: "done" }),
    note(),
    button(t("rename"), "yellow", { type: "submit" }),
    back(),
  );
}

function leaving() {
  return form(
    "leave",
    () => send({ do: "leave" }),
    h("h2.say", t("leaveTitle")),
    line(t("leaveHint")),
    note(),
    button(t("leave"), "foul", { type: "submit" }, "door"),
    back(),
  );
}

function options(view) {
  const rename = () => {
    state.drafts.name = view.me.name;
    turnTo("rename");
    document.querySelector("input[name=name]").select();
  };
  return h(
    "div.options",
    view.may_rename && button(t("rename"), "quiet", { key: "rename", onclick: rename }, "pencil"),
    button(t("leave"), "quiet", { onclick: () => turnTo("leave") }, "door"),
  );
}

export function lobby(view) {
  const open = { rename: view.may_rename && renaming, leave: leaving }[state.aside];
  return h(
    "section.sheet",
    h(
      "div.lead.greeting",
      mascot("happy"),
      h("div.words", title(t("youAreIn")), aside(t(view.remote ? "youHaveTheRemote" : "startsOnTv"))),
    ),
    h("div.stack", open ? open() : [writing(view), options(view)]),
  );
}
