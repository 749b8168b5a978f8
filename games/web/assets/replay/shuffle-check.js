// Checks a finished game's shuffles on the player's own device.

import { get, getAll } from "../core/api.js";
import { h } from "../core/dom.js";
import { saveJson } from "../core/files.js";
import { openSheet } from "../core/stage.js";
import { checkShuffles } from "./shuffle.js";

const INSECURE = {
  ok: null,
  text: "Browsers lend their cryptography only to HTTPS pages, so nothing was checked here.",
};

export async function showShuffleCheck(game) {
  const [record, events] = await Promise.all([
    get(`${game.path}/record`),
    getAll(`${game.path}/events?after=0`),
  ]);
  const kept = game.recall("promised");
  const findings = crypto.subtle
    ? await checkShuffles(record, events, kept ?? game.view.fairness)
    : [INSECURE];
  const failed = findings.some(({ ok }) => ok === false);
  const title = failed
    ? "The shuffles do not check out"
    : findings.slice(1).some(({ ok }) => ok)
      ? "The shuffles check out"
      : "No shuffle was checked";
  openSheet(title, () => [
    h(
      "ul.checks",
      findings.map(({ ok, text }) =>
        h(
          "li",
          { class: { failed: ok === false } },
          h("b", ok === null ? "Skipped" : ok ? "Passed" : "Failed"),
          h("span", text),
        ),
      ),
    ),
    h(
      "p.aside",
      kept
        ? "This browser kept the commitment from before the game's end. "
        : "This browser did not see the game before its end, so it took the server's word for the commitment. ",
      "To check every move and score too, run ",
      h("code", "meldhouse verify"),
      " on the record.",
    ),
    h(
      "button",
      { onclick: () => saveJson(`meldhouse-${game.id}.json`, record) },
      "Download the record",
    ),
  ]);
}
