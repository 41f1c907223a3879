// Loads the wasm and starts the app, or says why it cannot. It also installs the service worker,
// and measures a phone's keyboard.
// It is a classic script, because a module would not load from file:// to explain the problem.

const STILL_LOADING_AFTER_MS = 5000;

/** Shows the message in index.html that has this id, and hides the others. @param {string} id */
function showMessage(id) {
  for (const message of document.querySelectorAll("main > [role=alert]"))
    message.toggleAttribute("hidden", message.id !== id);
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

/** @param {boolean} bypassCache whether to bypass the browser's caches, whose copy may be what failed */
async function start(bypassCache) {
  const [script, wasm] = [preloaded("link[rel=modulepreload]"), preloaded("link[as=fetch]")];
  const stalled = setTimeout(showMessage, STILL_LOADING_AFTER_MS, "still-loading");
  try {
    // A browser never retries a failed module at the same address, so a retry adds a query.
    const bindings = await import(bypassCache ? `${script}?${Date.now()}` : script);
    await bindings.default({ module_or_path: bypassCache ? fetch(wasm, { cache: "reload" }) : wasm });
  } finally {
    clearTimeout(stalled);
  }
}

/** Resolves once the app runs. A failure is tried again whenever the connection or the user returns. */
async function keepTrying() {
  for (;;) {
    try {
      return await start(true);
    } catch (error) {
      showMessage("load-failed");
      console.error(error);
    }
    if (isRelease()) takeAnyNewRelease().catch(() => {});
    await new Promise((again) => {
      addEventListener("online", again, { once: true });
      document.addEventListener("visibilitychange", again, { once: true });
    });
  }
}

/** Switches to a new release without asking. The app has not started, so no game is interrupted. */
async function takeAnyNewRelease() {
  const workers = navigator.serviceWorker;
  workers.oncontrollerchange = () => document.querySelector(".app") || location.reload();
  const registration = await workers.register("service-worker.js");
  await registration.update();
  const takeOver = () => document.querySelector(".app") || registration.waiting?.postMessage("take over");
  registration.installing?.addEventListener("statechange", takeOver);
  takeOver();
}

function isRelease() {
  return Boolean(document.querySelector("meta[name=parlour-release]"));
}

/** Installs the service worker, and tells the app of a new release. The user decides when to switch. */
async function watchForReleases() {
  const workers = navigator.serviceWorker;
  const offer = () => dispatchEvent(new Event("parlour:update-ready"));
  let hadWorker = Boolean(workers.controller);
  let isUpdateWanted = false;
  workers.addEventListener("controllerchange", () => {
    if (isUpdateWanted) location.reload();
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
    isUpdateWanted = true;
    if (registration.waiting) registration.waiting.postMessage("take over");
    else location.reload();
  });
  // An installed app can stay open for weeks without a reload.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

/**
 * A phone's keyboard covers part of the page without making it smaller. This tells the style sheet
 * how much is hidden, so that a sheet can keep its main button in sight.
 */
function measureKeyboard() {
  const style = document.querySelector("dialog")?.style;
  if (!style || !visualViewport) return;
  const { scale, offsetTop, height } = visualViewport;
  // Zooming in hides part of the page too, but the sheet must not shrink for that.
  const [above, below] = scale > 1.01 ? [0, 0] : [offsetTop, innerHeight - offsetTop - height];
  style.setProperty("--hidden-above", `${above}px`);
  style.setProperty("--hidden-below", `${Math.max(below, 0)}px`);
}

if (location.protocol === "file:") {
  showMessage("opened-as-file");
} else {
  for (const change of ["resize", "scroll"]) visualViewport?.addEventListener(change, measureKeyboard);
  warmStorage();
  start(false)
    .catch(keepTrying)
    .then(() => {
      // Where workers are missing or blocked, the app still runs online.
      if (isRelease()) watchForReleases().catch(() => {});
    });
}
