// What is told without the eyes: to a screen reader, and by a buzz.

const ALERT_SECONDS = 5;
let clearing;

export function announce(text) {
  const news = document.getElementById("news");
  if (news.textContent !== text) news.textContent = text;
}

/** At once, and also if it is the same as the last. */
export function interrupt(text) {
  const alerts = document.getElementById("alerts");
  const line = document.createElement("p");
  line.textContent = text;
  alerts.replaceChildren(line);
  clearTimeout(clearing);
  clearing = setTimeout(() => alerts.replaceChildren(), ALERT_SECONDS * 1000);
}

/** Milliseconds on, off, on… A browser allows it only once the page has been touched. */
export function buzz(pattern) {
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(pattern);
}
