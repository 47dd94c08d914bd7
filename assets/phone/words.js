// This phone's language, and the page's words in it.

import { load } from "./http.js";
import { recall, remember } from "./memory.js";

export const speech = { languages: {}, language: "en", texts: {} };
let wanted;

export async function loadWords() {
  speech.languages = await load("/languages.json");
  const liked = [recall("language"), ...navigator.languages.map((tag) => tag.split("-")[0])];
  await speak(liked.find((code) => code in speech.languages) ?? "en");
}

export function chooseLanguage(code) {
  remember("language", code);
  return speak(code);
}

async function speak(language) {
  wanted = language;
  const texts = await load(`/texts-${language}.json`);
  if (language !== wanted) return;
  Object.assign(speech, { language, texts });
  document.documentElement.lang = language;
}

export function t(name, fields = {}) {
  return speech.texts.page[name].replace(/\{(\w+)\}/g, (_whole, field) => fields[field]);
}
