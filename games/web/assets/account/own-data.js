// Taking one's data away, and deleting it.

import { get, remove } from "../core/api.js";
import { h } from "../core/dom.js";
import { saveJson } from "../core/files.js";
import { panel, replace } from "../core/frame.js";
import { signOut } from "../core/session.js";
import { confirmed, notify } from "../core/stage.js";

const EXPORT_PATIENCE_MS = 300_000;

export function ownData() {
  const download = async () =>
    saveJson("meldhouse-export.json", await get("/me/export", { patience: EXPORT_PATIENCE_MS }));
  return panel(
    "Your data",
    h(
      "div.buttons",
      h("button", { onclick: download }, "Download all of it"),
      h("button.danger", { onclick: erase }, "Delete my account"),
    ),
  );
}

async function erase() {
  const detail =
    "You resign every game, and your name and messages are erased. This cannot be undone.";
  if (!(await confirmed("Delete your account?", detail, "Delete for good"))) return;
  await remove("/me");
  signOut();
  replace("/");
  notify("Your account is deleted.");
}
