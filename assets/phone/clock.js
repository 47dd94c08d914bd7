// The game's clock, which runs on here between its answers.

import { h } from "./dom.js";
import { icon } from "./pictures.js";
import { t } from "./words.js";

export const HURRY_SECONDS = 10;
let ahead = 0;

export function setClock(now) {
  ahead = now - performance.now() / 1000;
}

export const secondsUntil = (end) => Math.max(0, end - ahead - performance.now() / 1000);
export const secondsLeft = (clock) => clock.left ?? secondsUntil(clock.ends);
// The game's sums of seconds are not exact.
export const whole = (seconds) => Math.max(0, Math.ceil(seconds - 0.01));

export function ring(clock) {
  if (!clock) return h("div.ring", h("div.dial", icon("clock", "#473c94")));
  const left = secondsLeft(clock);
  const props = {
    class: left <= HURRY_SECONDS && "hurry",
    vars: { share: (left / clock.seconds).toFixed(3) },
    role: "timer",
    "aria-label": t("secondsLeft", { count: whole(left) }),
  };
  return h("div.ring", props, h("div.dial", { class: whole(left) > 99 && "long" }, whole(left)));
}
