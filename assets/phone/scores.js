// The scoreboard and the finale.

import { h } from "./dom.js";
import { writing } from "./lobby.js";
import { aside, badge, colourOf, line, ribbon, title } from "./parts.js";
import { YELLOW, icon, mascot, picture } from "./pictures.js";
import { t } from "./words.js";

const MOST_STARS = 3;

function row(each) {
  return h(
    "li",
    { key: each.id, class: each.mine && "mine", vars: colourOf(each), "aria-current": each.mine && "true" },
    h("span.place", each.place ?? "–"),
    badge(each),
    h("span.fit", each.name),
    h("b", each.score),
  );
}

function board({ rows, together }) {
  if (rows) return h("ul.board", rows.map(row));
  const star = (_nothing, at) => icon("star", at < together.stars ? YELLOW : "#473c94");
  const label = t("stars", { number: together.stars, count: MOST_STARS });
  return h(
    "div.panel.together",
    h("div.stars", { role: "img", "aria-label": label }, Array.from({ length: MOST_STARS }, star)),
    h("p.score.say", `${together.score} / ${together.cards}`),
  );
}

function scoreboard(view) {
  const { next, me } = view;
  const who = next && (next.id === me.id ? t("youAreNext") : t("nextToGuess", { name: next.name }));
  return h("section.list", ribbon(t("scores")), line(who), board(view));
}

function finale(view) {
  const place = view.rows?.find((each) => each.mine)?.place;
  const heading = view.together ? "scoreTogether" : place === 1 ? "youWon" : "goodGame";
  return h(
    "section.sheet",
    h(
      "div.lead.greeting",
      place === 1 ? picture("trophy", "art") : mascot("cheer"),
      h("div.words", title(t(heading)), place > 1 && aside(t("place", { number: place }))),
    ),
    h("div.stack", board(view), writing(view)),
  );
}

export const scores = { scoreboard, finale };
