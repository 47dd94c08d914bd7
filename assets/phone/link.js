// The line to the game: it keeps the view up to date, and carries what this phone asks for.

import { setClock } from "./clock.js";
import { request } from "./http.js";
import { recall, remember } from "./memory.js";
import { tell } from "./notes.js";
import { change, state } from "./state.js";
import { speech, t } from "./words.js";

// The game holds a request for 15 s, and has 5 s to answer what is asked.
const HELD_SECONDS = 19;
const PROMPT_SECONDS = 6;
const STRANGER_SECONDS = 2;
// One dropped request is no news.
const RETRY_SECONDS = [0.1, 0.5, 1];

const tab = crypto.getRandomValues(new Uint32Array(2)).join("-");
let code = location.pathname.replace(/\//g, "").toUpperCase();
let show, polling, timer;
let failures = 0;
let leaving = false;

export function connect(onView) {
  show = onView;
  if (!/^[A-Z]{4}$/.test(code)) code = recall("seat")?.code ?? "";
  // Only the tab in front asks, so it is the one that ends up with the seat.
  document.addEventListener("visibilitychange", refresh);
  addEventListener("pageshow", (event) => event.persisted && refresh());
  addEventListener("online", () => state.view.screen !== "another-tab" && refresh());
  refresh();
}

/** Drops the request that is out, and asks afresh. */
export function refresh() {
  clearTimeout(timer);
  polling?.abort();
  polling = null;
  if (!document.hidden) poll();
}

export function enterRoom(typed) {
  code = typed;
  history.replaceState(history.state, "", `/${code}`);
  refresh();
}

/** Gives the game's reply, which has `refused` if nothing was done. */
export async function ask(what) {
  const headers = {
    ...credentials(recall("seat")),
    "Content-Type": "application/json",
    "X-Language": speech.language,
  };
  const options = { method: "POST", headers, body: JSON.stringify(what) };
  leaving = what.do === "leave";
  const { status, body } = await request("/ask", options, PROMPT_SECONDS);
  if (body.token) remember("seat", { token: body.token, code });
  const heard = status === 200 || status === 409;
  if (body.token || !heard) refresh();
  if (heard) return body;
  leaving = false;
  return { refused: body.refused ?? "no-answer", text: t(status === 429 ? "tooFast" : "notSent") };
}

function credentials(seat) {
  return seat ? { "X-Seat": seat.token } : { "X-Room": code };
}

async function poll(seen) {
  // Read each time, as another tab may have taken a seat.
  const seat = recall("seat");
  if (!seat && !code) return show({ screen: "code" });
  const control = (polling = new AbortController());
  const headers = { ...credentials(seat), "X-Tab": tab, ...(seen && { "X-Seen": seen }) };
  const answer = await request("/view", { headers }, seen ? HELD_SECONDS : PROMPT_SECONDS, control);
  if (control !== polling) return;
  const { refused } = answer.body;
  if (answer.status === 200) {
    setClock(Number(answer.headers.get("X-Now")));
    if (seat) poll(answer.headers.get("X-Seen"));
    else pollIn(STRANGER_SECONDS);
    arrive(answer.body);
  } else if (refused === "no-seat") {
    loseSeat(seat);
  } else if (refused === "another-tab") {
    arrive({ screen: "another-tab" });
  } else if (refused === "wrong-code") {
    code = "";
    arrive({ screen: "code" });
    tell(t("wrongCode"));
  } else if (refused === "too-fast") {
    pollIn(STRANGER_SECONDS);
    if (state.view.screen === "code") tell(t("tooFast"));
  } else {
    pollIn(RETRY_SECONDS[Math.min(failures, RETRY_SECONDS.length - 1)]);
    // A silence has taken long enough to count twice.
    failures += control.signal.aborted ? 2 : 1;
    if (failures >= RETRY_SECONDS.length) change({ gone: true });
  }
}

function pollIn(seconds) {
  timer = setTimeout(() => poll(), seconds * 1000);
}

function arrive(view) {
  failures = 0;
  state.gone = false;
  show(view);
}

function loseSeat(seat) {
  if (recall("seat")?.token === seat.token) remember("seat", null);
  const waited = ["asking", "waiting"].includes(state.view.screen);
  arrive({ screen: "connecting" });
  // A seat from another evening is not missed.
  if (!leaving && seat.code === code) tell(t(waited ? "turnedAway" : "seatLost"));
  leaving = false;
  poll();
}
