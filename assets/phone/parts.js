// What several screens draw. The words in `h1` and `.say` are read out when they change.

import { h } from "./dom.js";
import { CREAM, INK, icon, picture } from "./pictures.js";

// Each with its icon, as nothing is told by colour alone.
export const VERDICT_ICONS = {
  guessed: "tick",
  foul: "cross",
  bomb: "bomb",
  "time-out": "clock",
  passed: "skip",
};

export const title = (text) => h("h1.fit", text);
export const ribbon = (text) => h("div.ribbon", h("h1.fit", text));
export const line = (text) => text && h("p.say", text);
export const aside = (text) => text && h("p.soft", text);

export const colourOf = (face) => ({ own: `#${face.colour}` });

export function badge(face) {
  return h("span.badge", picture(face.picture, "icon", `#${face.colour}`));
}

export function nameTag(face) {
  return h("p.tag.say", { vars: colourOf(face) }, badge(face), h("span.fit", face.name));
}

/** A picture and a few words: one over the other, or side by side. */
export function scene(art, ...words) {
  return h("section.scene", art, h("div.words", words));
}

/** `look` is "plain", "quiet", or the class of a bright colour. */
export function button(label, look, props, iconName) {
  const tint = ["plain", "quiet"].includes(look) ? CREAM : INK;
  return h(
    "button.button",
    { type: "button", class: look, ...props },
    iconName && icon(iconName, tint),
    label && h("span.fit", label),
  );
}

export function person(face, props, mark) {
  const all = { type: "button", key: face.id, vars: colourOf(face), ...props };
  return h("button.button.person", all, badge(face), h("span.fit", face.name), mark);
}
