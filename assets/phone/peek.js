// The secret Game Mode, which is on the page only while it is held.
// Every mode has the same frame and colours, and none has a buzz or a movement of its own.

import { h } from "./dom.js";
import { followsALift, noteLift } from "./lifts.js";
import { button } from "./parts.js";
import { YELLOW, icon, picture } from "./pictures.js";
import { change, state } from "./state.js";
import { interrupt } from "./voice.js";
import { speech, t } from "./words.js";

// A screen reader or a switch can click, but cannot hold.
const CLICKED_SECONDS = 5;
const HOLD_KEYS = [" ", "Enter"];
let holder = null; // a pointer's number, "key" or "click"
let hiding;

export const hasSecret = (view) => Boolean(view.secret && view.mode);

function open(by) {
  if (!hasSecret(state.view)) return;
  holder = by;
  clearTimeout(hiding);
  change({ peeking: true, peeked: true });
  interrupt(speech.texts.modes[state.view.mode].join(". "));
}

export function closePeek() {
  if (holder === null) return;
  holder = null;
  change({ peeking: false });
}

function onclick(event) {
  if (followsALift(event)) return;
  if (holder === "click") return closePeek();
  if (holder !== null) return;
  open("click");
  hiding = setTimeout(closePeek, CLICKED_SECONDS * 1000);
}

function onkeydown(event) {
  if (!HOLD_KEYS.includes(event.key)) return;
  event.preventDefault();
  if (!event.repeat) open("key");
}

const holding = {
  onpointerdown: (event) => open(event.pointerId),
  oncontextmenu: (event) => event.preventDefault(),
};

export function watchForLettingGo() {
  for (const kind of ["pointerup", "pointercancel"]) {
    addEventListener(kind, (event) => event.pointerId === holder && closePeek());
  }
  addEventListener("keyup", (event) => {
    if (holder !== "key") return;
    noteLift(event);
    closePeek();
  });
  addEventListener("blur", closePeek);
  document.addEventListener("visibilitychange", closePeek);
}

export function peekButton(view) {
  const fresh = view.screen === "deal" && !view.looked && !state.peeked;
  const props = {
    ...holding,
    onclick,
    onkeydown,
    key: "peek",
    id: "peek",
    "aria-label": `${t("holdToSee")}: ${t("yourMode")}`,
  };
  return button(t("holdToSee"), fresh ? "yellow" : "plain", props, "eye");
}

export function modeFace(mode, name, rule) {
  return h(
    "div.mode",
    h("div.frame", picture(`modes/${mode}`, "art")),
    h("div.legend", h("div.fill", h("p.accent.say", name), h("p.rule.say", rule))),
  );
}

/** It lies over the screen all through the turn, so that a finger on it outlasts the deal. */
export function secretCard(view) {
  const dealt = view.screen === "deal" && !view.looker;
  const back = h(
    "div.back",
    h("span.seal", icon(view.looked ? "tick" : "eye", YELLOW)),
    h("div.words", h("p.rule.fit", t(view.looked ? "allSet" : "yourMode")), h("p", dealLine(view))),
  );
  const props = { ...holding, class: !state.peeking && !dealt && "away", "aria-hidden": "true" };
  const face = () => modeFace(view.mode, ...speech.texts.modes[view.mode]);
  return h("div.secret", props, state.peeking ? face() : dealt && back);
}

export function dealLine({ looked, ready }) {
  return looked ? t("ready", { number: ready[0], count: ready[1] }) : t("dealHint");
}
