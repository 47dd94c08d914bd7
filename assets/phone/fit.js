// Shrinks each `.fit` until its longest word fits, and each `.fill` until it fits its parent too.
// Only what is too long at the least size is broken within a word.

const LEAST_PIXELS = 13;
const fitted = new WeakMap();

export function fitWords(root, afresh) {
  for (const element of root.querySelectorAll(".fit, .fill")) {
    if (afresh || fitted.get(element) !== circumstances(element)) {
      shrink(element);
      fitted.set(element, circumstances(element));
    }
  }
}

function circumstances({ textContent, parentElement }) {
  return `${parentElement.clientWidth} ${parentElement.clientHeight} ${textContent}`;
}

function shrink(element) {
  const { style, parentElement } = element;
  const tooWide = () => element.scrollWidth > element.clientWidth;
  const tooTall = () => element.matches(".fill") && element.offsetHeight > parentElement.clientHeight;
  style.fontSize = "";
  style.overflowWrap = "normal";
  let size = parseFloat(getComputedStyle(element).fontSize);
  const least = Math.max(LEAST_PIXELS, Math.min(size * 0.6, 20));
  while ((tooWide() && size > least) || (tooTall() && size > LEAST_PIXELS)) {
    size *= 0.93;
    style.fontSize = `${size}px`;
    if (size <= least) style.overflowWrap = "";
  }
  style.overflowWrap = "";
}
