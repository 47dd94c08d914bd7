// The guesser cannot see the TV and may not hear it, so each verdict fills the phone, with a buzz.

import { HURRY_SECONDS, secondsLeft } from "./clock.js";
import { h } from "./dom.js";
import { rest } from "./http.js";
import { VERDICT_ICONS } from "./parts.js";
import { CREAM, icon } from "./pictures.js";
import { change } from "./state.js";
import { buzz, interrupt } from "./voice.js";
import { speech, t } from "./words.js";

// No sign is cut shorter than the first, so there are never three flashes in a second.
const LEAST_SECONDS = 0.7;
const SECONDS = 1.4;
// After a sleep, the older ones are left to the row of cards.
const MOST_OWED = 3;
const BUZZES = {
  guessed: [90, 70, 90],
  foul: [500],
  bomb: [60, 40, 60, 40, 60, 40, 300],
  "time-out": [280, 120, 280],
  passed: [120],
  undone: [40, 120, 40, 120, 40],
  start: [200],
  hurry: [40, 60, 40],
};
let owed = [];
let showing = false;
let hurried = true;

/** From the lists of verdicts, since the moment of a verdict may have been missed. */
function signsBetween(before, view) {
  const { verdicts } = view;
  const sign = (at) => ({ verdict: verdicts[at], number: at + 1 });
  const latest = view.screen === "verdict" && view.moment !== before.moment;
  const lastOnly = latest ? [sign(verdicts.length - 1)] : [];
  if (before.deal !== view.deal || before.role !== "guesser") return lastOnly;
  // These are corrections, and the guesser has turned round.
  if (before.screen === "recap" && view.screen === "recap") return [];
  const changed = verdicts.flatMap((each, at) => (each === before.verdicts[at] ? [] : [sign(at)]));
  if (changed.length) return changed;
  const undone = before.verdicts[verdicts.length];
  return undone && !latest ? [{ verdict: undone, number: verdicts.length + 1, undone }] : lastOnly;
}

export function noteSigns(before, view) {
  if (before.looker && !view.looker) buzz(BUZZES.start);
  if (view.role !== "guesser") {
    owed = [];
    return;
  }
  if (before.screen === "count-in" && view.screen === "card") buzz(BUZZES.start);
  owed = [...owed, ...signsBetween(before, view)].slice(-MOST_OWED);
  if (owed.length && !showing) showSigns();
}

export function noteClock({ role, clock }) {
  const hurry = !clock || secondsLeft(clock) <= HURRY_SECONDS;
  if (hurry && !hurried && clock && role === "guesser") {
    buzz(BUZZES.hurry);
    interrupt(t("secondsLeft", { count: HURRY_SECONDS }));
  }
  hurried = hurry;
}

async function showSigns() {
  showing = true;
  while (owed.length) {
    const sign = owed.shift();
    change({ sign });
    buzz(BUZZES[sign.undone ? "undone" : sign.verdict]);
    interrupt(wordsOf(sign));
    await rest(LEAST_SECONDS);
    if (!owed.length) await rest((SECONDS - LEAST_SECONDS) / 2);
    if (!owed.length) await rest((SECONDS - LEAST_SECONDS) / 2);
  }
  change({ sign: null });
  await rest(LEAST_SECONDS / 2);
  showing = false;
  if (owed.length) showSigns();
}

function wordsOf({ verdict, undone }) {
  const name = speech.texts.verdicts[verdict];
  return undone ? t("takenBack", { verdict: name }) : name;
}

/** `kind` is "sign" for the whole screen, or "stamp" for the card's place. */
export function verdictSign(sign, kind) {
  return h(
    `div.verdict.${kind}`,
    { class: sign.undone ? "undone" : sign.verdict },
    h(
      "span.seal",
      { key: `${sign.number} ${sign.verdict}` },
      icon(sign.undone ? "again" : VERDICT_ICONS[sign.verdict], CREAM),
    ),
    h(
      "div.words",
      h("p.shout.fit.say", wordsOf(sign)),
      kind === "sign" && h("p", t("cardNumber", { number: sign.number })),
    ),
  );
}
