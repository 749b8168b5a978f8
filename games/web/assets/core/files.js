const KEPT_MS = 60_000;

/** Hand `data` to the browser as a download. A plain link could not carry the token. */
export function saveJson(name, data) {
  const href = URL.createObjectURL(new Blob([JSON.stringify(data)], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
