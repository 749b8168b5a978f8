// What is done with a game as a whole.

import { postOnce, randomText } from "../core/api.js";
import { h } from "../core/dom.js";
import { go } from "../core/frame.js";
import { looksControls } from "../core/looks.js";
import { confirmed, openSheet } from "../core/stage.js";

export async function rematch(game) {
  go(`/games/${(await postOnce(`${game.path}/rematch`, { entropy: randomText() })).id}`);
}

async function resign(game, close) {
  const detail =
    game.view.seats.length > 2
      ? "A bot plays on in your seat, and you cannot win."
      : "Your opponent wins the game.";
  if (!(await confirmed("Resign this game?", detail, "Resign"))) return;
  game.accept(await postOnce(`${game.path}/resign`));
  close();
}

async function checkShuffles(game) {
  await (await import("../replay/shuffle-check.js")).showShuffleCheck(game);
}

export function endButtons(game) {
  return [
    game.seat !== null &&
      h(
        "button.act.primary",
        { onclick: () => rematch(game) },
        game.rematchOffered ? "Accept rematch" : "Rematch",
      ),
    h("a.button.act", { href: `/#${game.path}/replay` }, "Replay"),
    h("button.act", { onclick: () => checkShuffles(game) }, "Check shuffles"),
  ];
}

export function showMenu(game) {
  return openSheet("This game", (close) => [
    looksControls(),
    h(
      "div.menu",
      game.view.status === "active" &&
        game.view.scoresheet.length > 0 &&
        game.seat !== null &&
        h("a.button", { href: `/#${game.path}/replay` }, "Replay the finished deals"),
      h("a.button", { href: "/#/account" }, "Notices and account"),
      game.view.status === "active" &&
        game.view.you &&
        h("button.danger", { onclick: () => resign(game, close) }, "Resign"),
    ),
    h(
      "p.aside",
      "The shuffles were fixed before the game began, by this commitment: ",
      h("code", game.view.fairness.commitment),
    ),
  ]);
}
