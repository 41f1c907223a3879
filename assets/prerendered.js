// Shows the Home that the build has drawn, until the app starts and takes its elements over.
// It is inline, so that the first paint waits for no other file.
// The page has a `template` for each language, from src/shell/app/prerender.rs.

/** The saved language, as the app stores it. @returns {string | undefined} */
function savedLanguage() {
  try {
    return localStorage.getItem("parlour:setting:language")?.match(/\|is=([^|]*)/)?.[1];
  } catch {
    // The storage is blocked.
    return undefined;
  }
}

/** It chooses as `Context::choose_language` does. @param {HTMLTemplateElement[]} templates */
function preferredTemplate(templates) {
  const chosen = document.getElementById("parlour")?.dataset.chosenLanguage;
  const tags = [chosen, savedLanguage(), ...navigator.languages];
  const matches = tags.map((tag) =>
    templates.find(({ lang }) => lang === tag?.toLowerCase().split(/[-_]/)[0]),
  );
  return matches.find(Boolean) ?? templates[0];
}

/** A query with `text` or `url` is something that another app has shared, which opens another page. */
function isAtHome() {
  return /^#?\/?$/.test(location.hash) && !/[?&](text|url)=/.test(location.search);
}

/** Draws the bar, and Home or the line that says that the page is loading. */
function showPrerendered() {
  const template = preferredTemplate([...document.querySelectorAll("template")]);
  if (document.querySelector(".app")) return;
  const [bar, home, loading] = document.importNode(template.content, true).children;
  const languages = /** @type {HTMLSelectElement} */ (bar.querySelector("select"));
  languages.value = document.documentElement.lang = template.lang;
  document.querySelector(".bar")?.replaceWith(bar);
  document.querySelector(".home, .loading")?.remove();
  document.querySelector("main")?.prepend(isAtHome() ? home : loading);
}

/** The app saves the choice when it starts. @param {Event} event */
function chooseLanguageEarly({ target }) {
  if (document.querySelector(".app") || !(target instanceof HTMLSelectElement)) return;
  document.getElementById("parlour")?.setAttribute("data-chosen-language", target.value);
  showPrerendered();
  document.querySelector("select")?.focus();
}

showPrerendered();
addEventListener("input", chooseLanguageEarly);
addEventListener("hashchange", () => {
  showPrerendered();
  // The link that had the focus has gone, and a screen reader should hear why.
  /** @type {HTMLElement | null} */ (document.querySelector(".loading"))?.focus();
});
