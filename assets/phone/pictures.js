// The game's pictures. They come in one file, so no request tells which of them is shown.

import { h } from "./dom.js";
import { load } from "./http.js";

export const INK = "#18142f";
export const CREAM = "#fcf8ec";
export const YELLOW = "#ffcc3d";
const TINT = /#000001/g;

const addresses = new Map();
let sources;

export async function loadPictures() {
  sources = await load("/pictures.json");
}

/** Every picture stands beside its words, so a screen reader skips it. */
export function picture(name, kind, tint = INK) {
  const key = name + tint;
  if (!addresses.has(key)) {
    const source = encodeURIComponent(sources[name].replace(TINT, tint));
    addresses.set(key, `data:image/svg+xml,${source}`);
  }
  return h(`img.${kind}`, { key: name, src: addresses.get(key), alt: "", draggable: "false" });
}

export const icon = (name, tint = CREAM) => picture(`icons/${name}`, "icon", tint);
export const mascot = (mood) => picture(`mascot/${mood}`, "art");
