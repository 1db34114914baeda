// The guest's language, and the page's own texts in it.

import { element, recall, remember } from "./page.js";

/**
 * @typedef {{heading: string, words: string, button?: string}} Notice
 * @typedef {{name: string, labels: Record<string, string>, notices: Record<string, Notice>}} Texts
 * @type {Record<string, Texts>} By code, from page_texts.py.
 */
export const LANGUAGES = JSON.parse(element("texts", HTMLScriptElement).text);

const root = document.documentElement;

export const language = () => root.lang;
export const texts = () => /** @type {Texts} */ (LANGUAGES[root.lang]);

/** @param {string} code */
export function chooseLanguage(code) {
  remember("language", code);
  speak(code);
}

/** @param {string} code */
function speak(code) {
  root.lang = code;
  for (const each of Array.from(document.querySelectorAll("[data-label]"))) {
    each.textContent = texts().labels[each.getAttribute("data-label") ?? ""] ?? "";
  }
}

// The page came in English also if the request named no language of ours, and some browsers name only their first.
const wishes = [recall("language") ?? "", root.lang === "en" ? "" : root.lang, ...navigator.languages];
const codes = wishes.map((wish) => wish.toLowerCase().replace(/[-_].*/, ""));
speak(codes.find((code) => Object.keys(LANGUAGES).includes(code)) ?? "en");
