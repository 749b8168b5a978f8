// The coach's advice, in unrated games against bots alone.

import { withCards } from "../cards/card.js";
import { get } from "../core/api.js";
import { h } from "../core/dom.js";
import { iconButton } from "../core/icons.js";
import { openSheet } from "../core/stage.js";
import { describePlay } from "./action-bar.js";

export function hintButton(table) {
  const { view, myTurn } = table.game;
  const alone = view.seats.filter((seat) => seat.player).length === 1;
  return myTurn && alone && !view.rated && iconButton("hint", "Hint", () => showHint(table));
}

async function showHint(table) {
  const { game } = table;
  const { version } = game.view;
  const hint = await get(`${game.path}/hint`);
  const follow = await openSheet("The coach suggests", (close) => [
    h("div.laid.advice", describePlay(hint.action, game.view.table)),
    h("p", withCards(hint.reason)),
    h("div.buttons", h("button.primary", { onclick: () => close(true) }, "Play it")),
  ]);
  if (follow) await table.play(hint.action, version);
}
