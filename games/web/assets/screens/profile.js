// A player, as anyone may see them.

import { get } from "../core/api.js";
import { h } from "../core/dom.js";
import { chips, page, panel } from "../core/frame.js";
import { loadVariants } from "../core/variants.js";
import { counted, moment, signed, verdict } from "../core/words.js";

export async function open(signal, id) {
  const [variants, player, history] = await Promise.all([
    loadVariants(),
    get(`/players/${id}`, { signal }),
    get(`/players/${id}/games?limit=20`, { signal }),
  ]);
  const facts = [
    player.username ? `@${player.username}` : "Guest",
    counted(player.games, "game"),
    counted(player.wins, "win"),
    player.on_vacation && "On vacation",
  ];
  const games = history.results.map((game) => playedRow(game, variants[game.variant]));
  return () =>
    page(
      player.name,
      chips(facts.filter(Boolean)),
      player.statistics.length > 0 && panel("Results", h("div.pad", results(player, variants))),
      games.length > 0 && panel("Recent games", h("ul.rows", games)),
    );
}

function results(player, variants) {
  const titles = ["Game", "Played", "Won", "Rating"].map((title) =>
    h("th", { scope: "col" }, title),
  );
  const rows = player.statistics.map((row) => {
    const rating = player.ratings.find((each) => each.variant === row.variant);
    return h(
      "tr",
      h("th", { scope: "row" }, variants[row.variant].name),
      h("td", row.games),
      h("td", row.wins),
      h("td", rating ? `${rating.rating}${rating.provisional ? "?" : ""}` : "–"),
    );
  });
  return h("table", h("thead", h("tr", titles)), h("tbody", rows));
}

function playedRow(game, info) {
  return h(
    "li",
    h(
      "a.row",
      { href: `/#/games/${game.id}` },
      h(
        "span.about",
        h("b", info.name),
        h("small", game.ended ? verdict(game, game.your_seat) : "In play"),
      ),
      h(
        "span.state",
        game.rating_change !== null && h("b", signed(game.rating_change)),
        h("small", moment(game.created_at)),
      ),
    ),
  );
}
