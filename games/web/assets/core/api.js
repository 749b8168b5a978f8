// The public API, and the only way in which the page reaches the server.

import { recall, remember } from "./storage.js";

const ROOT = "/api/v1";
const PATIENCE_MS = 20_000;
const LONGEST_PAUSE_MS = 8000;
const OFFLINE = {
  status: 0,
  code: "offline",
  detail: "The server cannot be reached. Check your connection.",
};

/** A problem document from the server, or the lack of any answer. */
export class Problem extends Error {
  constructor({ detail, ...fields }) {
    super(detail);
    Object.assign(this, fields);
  }

  /** Whether the same request might succeed later. */
  get passing() {
    return this.status === 0 || this.status >= 500;
  }
}

export function request(path, { headers, ...options }) {
  const token = recall("session")?.token;
  const credentials = token ? { Authorization: `Bearer ${token}` } : {};
  // A `next` link names the server's public address, which need not be the one in use.
  const url = ROOT + path.split(ROOT).at(-1);
  return fetch(url, { ...options, headers: { ...credentials, ...headers } });
}

export async function problemOf(response) {
  const fallback = {
    code: "unavailable",
    detail: "The server is not answering properly. Try again shortly.",
  };
  const problem = new Problem({
    ...(await response.json().catch(() => fallback)),
    status: response.status,
  });
  if (
    response.status === 401 &&
    recall("session") &&
    !/\/tokens(\/transfer)?$/.test(response.url)
  ) {
    remember("session", null);
    dispatchEvent(new Event("signedout"));
  }
  return problem;
}

async function send(method, path, body, { key, signal, patience = PATIENCE_MS } = {}) {
  const headers = { Accept: "application/json" };
  if (body !== undefined) headers["Content-Type"] = "application/json";
  if (key) headers["Idempotency-Key"] = key;
  const cutter = new AbortController();
  const cut = () => cutter.abort();
  const timer = setTimeout(cut, patience);
  signal?.addEventListener("abort", cut);
  try {
    const response = await request(path, {
      method,
      headers,
      body: JSON.stringify(body),
      signal: cutter.signal,
    });
    if (!response.ok) throw await problemOf(response);
    return JSON.parse((await response.text()) || "null");
  } catch (error) {
    signal?.throwIfAborted();
    throw error instanceof Problem ? error : new Problem(OFFLINE);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", cut);
  }
}

export const get = (path, options) => send("GET", path, undefined, options);
export const post = (path, body = {}) => send("POST", path, body);
export const patch = (path, body) => send("PATCH", path, body);
export const remove = (path, body) => send("DELETE", path, body);

/** Return the rows of every page of a list. */
export async function getAll(path) {
  const rows = [];
  for (let next = path; next;) {
    const page = await get(next);
    rows.push(...page.results);
    next = page.next;
  }
  return rows;
}

/** POST until it is answered. Every try has the same key, so the server acts at most once. */
export async function postOnce(path, body = {}, { tries = 4, onRetry } = {}) {
  const key = randomText();
  for (let failures = 1; ; failures++) {
    try {
      return await send("POST", path, body, { key });
    } catch (problem) {
      if (!problem.passing || failures >= tries) throw problem;
      onRetry?.();
      await backOff(failures);
    }
  }
}

/** Wait longer after each failure, but not past the network's return. */
export function backOff(failures) {
  const pause = Math.min(LONGEST_PAUSE_MS, 250 * 2 ** failures) * (0.5 + Math.random() / 2);
  return new Promise((resolve) => {
    const done = () => {
      removeEventListener("online", done);
      resolve();
    };
    addEventListener("online", done);
    setTimeout(done, pause);
  });
}

export function hex(bytes) {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function randomText() {
  return hex(crypto.getRandomValues(new Uint8Array(16)));
}
