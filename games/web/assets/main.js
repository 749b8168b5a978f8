// Opens the screen that the address names. Each is loaded when it is first needed.

import { Problem } from "./core/api.js";
import { h } from "./core/dom.js";
import { page } from "./core/frame.js";
import { applyLooks } from "./core/looks.js";
import { afterSignIn } from "./core/session.js";
import { redraw, show } from "./core/stage.js";
import { recall, remember, whenChangedElsewhere } from "./core/storage.js";

const RELOAD_PAUSE_MS = 30_000;
const ROUTES = [
  [/^\/?$/, "./screens/home.js"],
  [/^\/new(?:\/(\w+))?$/, "./screens/new-game.js"],
  [/^\/join\/([^/\\?]+)\/?$/, "./screens/invite.js"],
  [/^\/lobby$/, "./screens/lobby.js"],
  [/^\/players\/([\w-]+)$/, "./screens/profile.js"],
  [/^\/games\/([\w-]+)$/, "./table/screen.js"],
  [/^\/games\/([\w-]+)\/replay$/, "./replay/screen.js"],
  [/^\/account$/, "./account/screen.js"],
  [/^\/(sign-in|sign-up|forgot|reset|verify|transfer)(?:\/([^/\\?]+))?$/, "./account/entry.js"],
];

let leaving = new AbortController();

async function route({ first = false } = {}) {
  leaving.abort();
  const { signal } = (leaving = new AbortController());
  const view = await screenAt(location.hash.slice(1) || location.pathname, signal).catch(failure);
  if (signal.aborted) return;
  show(view);
  queueMicrotask(() => {
    scrollTo(0, 0);
    if (!first) document.querySelector("h1")?.focus({ preventScroll: true });
  });
}

async function screenAt(path, signal) {
  const [pattern, module] = ROUTES.find(([each]) => each.test(path)) ?? [];
  if (!pattern) throw new Problem({ status: 404, detail: "There is no such page." });
  const screen = await import(module).catch(reloadForUpgrade);
  return screen.open(signal, ...path.match(pattern).slice(1));
}

/** A module is missing when the server was upgraded under an open page, or is out of reach. */
function reloadForUpgrade() {
  if (navigator.onLine && Date.now() - recall("reloaded", 0) > RELOAD_PAUSE_MS) {
    remember("reloaded", Date.now());
    location.reload();
  }
  throw new Problem({
    status: 0,
    detail: "This screen could not be loaded. Check your connection.",
  });
}

function failure(error) {
  if (!(error instanceof Problem) && error.name !== "AbortError") reportError(error);
  if (error.status === 401) return askToSignIn();
  if (error.passing)
    addEventListener("online", () => location.reload(), { signal: leaving.signal });
  return () =>
    page(
      error.status === 404 ? "Nothing here" : "That did not work",
      h("p", error.message),
      h(
        "div.buttons",
        h("a.button.primary", { href: "/#/" }, "Your games"),
        error.status === 404
          ? h("a.button", { href: "/#/sign-in" }, "Sign in")
          : h("button", { onclick: () => location.reload() }, "Try again"),
      ),
    );
}

function askToSignIn() {
  afterSignIn.path = location.hash.slice(1) || "/";
  return () =>
    page(
      "Sign in to go on",
      h("p", "This browser is not signed in. A guest can use a code from their other device."),
      h(
        "div.buttons",
        h("a.button.primary", { href: "/#/sign-in" }, "Sign in"),
        h("a.button", { href: "/#/transfer" }, "Use a code"),
      ),
    );
}

applyLooks();
addEventListener("hashchange", () => route());
addEventListener("signedout", () => route());
addEventListener("resize", redraw);
whenChangedElsewhere("session", route);
await route({ first: true });
// Some private windows refuse a worker. The page then works without notices and an offline start.
navigator.serviceWorker?.register("/service-worker.js").catch(() => null);
