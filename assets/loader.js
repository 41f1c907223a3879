// Starts the app, or says why it cannot. A classic script, because modules do not load from file://.

/** @param {string} id */
function explain(id) {
  document.getElementById(id)?.removeAttribute("hidden");
}

/** @param {string} selector one of the preload links that trunk writes */
function preloaded(selector) {
  return /** @type {HTMLLinkElement} */ (document.querySelector(selector)).href;
}

/** The browser reads all of its storage at the first touch; let that overlap with the download. */
function warmStorage() {
  try {
    localStorage.key(0);
  } catch {
    // It is blocked, which the app finds out for itself.
  }
}

/** A first layout is slow, as it loads the fonts. So one is rehearsed unseen, unless the app is already here. */
function warmLayout() {
  const sample = document.querySelector("template");
  if (!sample) return;
  sample.replaceWith(sample.content);
  const rehearsal = document.querySelector("[inert]");
  rehearsal?.getBoundingClientRect();
  rehearsal?.remove();
}

async function start() {
  warmStorage();
  requestAnimationFrame(() => setTimeout(warmLayout));
  const glue = await import(preloaded("link[rel=modulepreload]"));
  await glue.default({ module_or_path: preloaded("link[as=fetch]") });
}

/** Installs the offline copy, and lets the app offer a new release. Only the user's wish applies it. */
async function followReleases() {
  const workers = navigator.serviceWorker;
  const offer = () => dispatchEvent(new Event("parlour:update-ready"));
  let hadWorker = Boolean(workers.controller);
  let wanted = false;
  workers.addEventListener("controllerchange", () => {
    if (wanted) location.reload();
    else if (hadWorker) offer();
    hadWorker = true;
  });

  const registration = await workers.register("service-worker.js");
  const offerIfWaiting = () => registration.waiting && registration.active && offer();
  const watch = () => registration.installing?.addEventListener("statechange", offerIfWaiting);
  registration.addEventListener("updatefound", watch);
  watch();
  offerIfWaiting();

  addEventListener("parlour:update-wanted", () => {
    wanted = true;
    if (registration.waiting) registration.waiting.postMessage("take over");
    else location.reload();
  });
  // An installed app can stay open for weeks without a reload.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

if (location.protocol === "file:") {
  explain("opened-as-file");
} else {
  start().then(
    () => {
      // Where workers are missing or blocked, the app still runs online.
      if (document.querySelector("meta[name=parlour-release]")) followReleases().catch(() => {});
    },
    (error) => {
      explain("load-failed");
      console.error(error);
    },
  );
}
