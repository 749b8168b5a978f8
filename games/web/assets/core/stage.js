// What is on show: one screen, the sheets over it, and a passing notice.

import { Problem } from "./api.js";
import { h, render } from "./dom.js";
import { iconButton } from "./icons.js";

const NOTICE_MS = 5000;
const SPOKEN_KEPT = 12;

let screen = () => null;
let sheets = [];
let notice = null;
let due = false;
let opened = 0;

export function show(view) {
  screen = view;
  sheets = [];
  redraw();
}

export function redraw() {
  if (due) return;
  due = true;
  queueMicrotask(draw);
}

function draw() {
  due = false;
  const focused = document.activeElement;
  const content = screen();
  const shown = [content, sheets.map(sheetView), !sheets.length && noticeView()];
  render(document.getElementById("app"), shown, attempt);
  if (focused.disabled || (document.activeElement === document.body && focused !== document.body)) {
    const heir =
      document.querySelector("dialog[open]:last-of-type, [data-home]") ??
      document.querySelector("h1");
    (focused.isConnected && !focused.disabled ? focused : heir)?.focus({ preventScroll: true });
  }
}

/** Run a handler, redrawing as it starts and ends. What the server refuses becomes a notice. */
export async function attempt(work, event) {
  try {
    const result = work(event);
    redraw();
    await result;
  } catch (error) {
    if (error instanceof Problem) notify(error.message);
    else if (error.name !== "AbortError") throw error;
  } finally {
    redraw();
  }
}

export function notify(text) {
  const own = (notice = { text });
  redraw();
  setTimeout(() => {
    if (notice === own) notice = null;
    redraw();
  }, NOTICE_MS);
}

function noticeView() {
  return h("div.notices", { role: "status" }, notice && h("p.notice", notice.text));
}

/** Say something to screen readers alone. */
export function speak(text) {
  const log = document.getElementById("spoken");
  log.append(Object.assign(document.createElement("p"), { textContent: text }));
  while (log.children.length > SPOKEN_KEPT) log.firstChild.remove();
}

/** Open a modal sheet. `view(close)` draws its body; the promise gives what `close` was given. */
export function openSheet(title, view, kind = "plain") {
  return new Promise((resolve) => {
    const sheet = { id: `sheet-${++opened}`, title, view, kind };
    sheet.close = (answer) => {
      // Closing it before it is removed hands the focus back to what opened it.
      document.getElementById(sheet.id)?.close();
      sheets = sheets.filter((other) => other !== sheet);
      redraw();
      resolve(answer);
    };
    sheets.push(sheet);
    redraw();
  });
}

function sheetView(sheet) {
  const props = {
    key: sheet.id,
    id: sheet.id,
    "aria-labelledby": `${sheet.id}-title`,
    mounted: (dialog) => dialog.showModal(),
    onclose: () => sheet.close(),
    onmousedown: (event) => event.target === event.currentTarget && sheet.close(),
  };
  return h(
    `dialog.sheet.${sheet.kind}`,
    props,
    h(
      "div.sheet-head",
      h("h2", { id: `${sheet.id}-title` }, sheet.title),
      iconButton("close", "Close", () => sheet.close()),
    ),
    h(
      "div.sheet-body",
      { tabindex: 0, role: "group", "aria-labelledby": `${sheet.id}-title` },
      sheet.view(sheet.close),
    ),
    sheet === sheets.at(-1) && noticeView(),
  );
}

/** Ask before something that cannot be undone. */
export function confirmed(question, detail, verb) {
  return openSheet(question, (close) => [
    h("p", detail),
    h(
      "div.buttons",
      h("button", { onclick: () => close(false) }, "Not now"),
      h("button.danger", { onclick: () => close(true) }, verb),
    ),
  ]);
}
