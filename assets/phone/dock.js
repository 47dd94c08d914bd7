// The buttons under the thumb: the peek, "Got it" and the remote. Each has a place of its own.

import { h } from "./dom.js";
import { followsALift } from "./lifts.js";
import { ask } from "./link.js";
import { tell } from "./notes.js";
import { VERDICT_ICONS, button } from "./parts.js";
import { hasSecret, peekButton } from "./peek.js";
import { state } from "./state.js";
import { buzz } from "./voice.js";
import { speech, t } from "./words.js";

// The game's answers to a press that was one too many.
const SILENT = ["too-soon", "too-late", "not-now", "too-fast"];
// After a verdict, long enough for the next card to have come and been seen.
const DEAF_MS = { verdict: 1300, other: 400 };
const deafUntil = { verdict: 0, other: 0 };
const fingers = new Map();

/** Gives whether it was done. */
export async function command(what) {
  const { refused, text } = await ask(what);
  if (refused && !SILENT.includes(refused)) tell(text, { seconds: 4 });
  return !refused;
}

async function press(name, { moment }) {
  const kind = name in VERDICT_ICONS ? "verdict" : "other";
  if (performance.now() < deafUntil[kind]) return;
  deafUntil[kind] = performance.now() + DEAF_MS[kind];
  buzz(15);
  if (!(await command({ do: "press", button: name, moment }))) deafUntil[kind] = 0;
}

/**
 * A tap is about the view that was up when the finger came down. It is not left to `click`,
 * which a phone withholds from a slow tap, and from a second finger.
 */
function tap(id, act) {
  return {
    id,
    key: id,
    onpointerdown: (event) => {
      if (event.button === 0) fingers.set(event.pointerId, { id, view: state.view });
    },
    onpointerup: ({ pointerId, clientX, clientY, currentTarget }) => {
      const down = fingers.get(pointerId);
      fingers.delete(pointerId);
      const under = document.elementFromPoint(clientX, clientY);
      if (down?.id === id && !currentTarget.disabled && currentTarget.contains(under)) act(down.view);
    },
    onclick: (event) => {
      if (!followsALift(event)) act(state.view);
    },
    oncontextmenu: (event) => event.preventDefault(),
  };
}

function gotIt(view) {
  const act = ({ deal, moment }) => command({ do: "got-it", deal, moment });
  const props = { ...tap("got-it", act), disabled: view.looked };
  return button(t("gotIt"), state.peeked ? "guessed" : "plain", props, "tick");
}

function remote(view) {
  const has = (name) => view.remote.includes(name);
  const key = (name) => ({ ...tap(name, (seen) => press(name, seen)), disabled: !has(name) });
  const small = (name, iconName) =>
    button(null, "plain", { ...key(name), "aria-label": t(name), title: t(name) }, iconName);
  const verdict = (name) => button(speech.texts.verdicts[name], name, key(name), VERDICT_ICONS[name]);
  const onward = has("resume") ? "resume" : "go-on";
  // In the deal, the holder's own Game Mode comes first.
  const look = view.screen === "deal" && hasSecret(view) && !view.looked ? "plain" : "yellow";
  const judging = has("guessed") || view.screen === "count-in";
  return {
    undo: small("undo", "again"),
    pause: small("pause"),
    others: ["foul", "bomb", "passed"].filter(has).map(verdict),
    main: judging ? verdict("guessed") : button(t(onward), look, key(onward), "arrow-right"),
  };
}

export function dock(view) {
  const secret = hasSecret(view);
  const keys = view.remote?.length ? remote(view) : null;
  if (!secret && !keys) return null;
  const middle = secret && view.screen === "deal" ? [gotIt(view)] : (keys?.others ?? []);
  return h(
    "div.dock",
    { class: keys && "remote", role: "group", "aria-label": t(keys ? "remote" : "yourMode") },
    h(
      "div.row.top",
      keys?.undo,
      secret ? peekButton(view) : h("span.caption.fit", t("remote")),
      keys?.pause,
    ),
    middle.length > 0 && h("div.row.middle", { class: middle.length > 2 && "three" }, middle),
    keys && h("div.row.main", keys.main),
  );
}
