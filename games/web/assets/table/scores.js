// The scoresheet, and the end of each deal laid out with its arithmetic.

import { spread } from "../cards/card.js";
import { h } from "../core/dom.js";
import { avatar } from "../core/frame.js";
import { openSheet } from "../core/stage.js";
import { figure, listed, seatName, sentenceCase, signed, verdict } from "../core/words.js";

const MOST_COLUMNS = 3;
const NARROW = 700;
const OUTCOMES = {
  out: "went out",
  rummy: "went rummy",
  knock: "knocked and won",
  undercut: "undercut the knock",
  gin: "went gin",
  big_gin: "went big gin",
  declared: "declared",
  last_standing: "outlasted the rest",
  shanghai: "shanghaied the table",
  concealed: "went out concealed",
};

/** Return the seats that score together, each side once. */
export function sidesOf(view) {
  const teams = [...new Set(view.seats.map((seat) => seat.team))];
  return teams.map((team) =>
    view.seats.filter((seat) => seat.team === team).map((seat) => seat.seat),
  );
}

export function sideName(view, side, ownSeat) {
  return listed(side.map((seat) => (seat === ownSeat ? "You" : seatName(view, seat))));
}

/** A column for each side; with many sides, a row for each. */
export function scoresheet(game) {
  const { view } = game;
  const sides = sidesOf(view);
  const many = sides.length > MOST_COLUMNS;
  const [dealScope, sideScope] = many ? ["col", "row"] : ["row", "col"];
  const names = [
    h("td"),
    ...sides.map((side) => h("th", { scope: sideScope }, sideName(view, side, game.seat))),
  ];
  const totals = [
    h("th.grand", { scope: dealScope }, "Total"),
    ...sides.map(([seat]) => h("td.grand", figure(view.seats[seat].total))),
  ];
  const deals = view.scoresheet.map((row) => [
    h(
      "th",
      { scope: dealScope },
      h(
        "button.link",
        { onclick: () => showDeal(game, row) },
        row.outcome === "bonus" ? "Bonus" : `Deal ${row.deal}`,
      ),
    ),
    ...sides.map((side) =>
      h("td", { class: { won: side.includes(row.winner) } }, figure(row.points[side[0]] || "–")),
    ),
  ]);
  const [head, ...rows] = many
    ? names.map((_, index) => [names, totals, ...deals].map((line) => line[index]))
    : [names, ...deals];
  return h(
    "div.pad",
    { tabindex: 0, role: "group", "aria-label": "Points by deal" },
    h(
      "table",
      h("thead", h("tr", head)),
      h(
        "tbody",
        rows.map((cells) => h("tr", cells)),
      ),
      !many && h("tfoot", h("tr", totals)),
    ),
  );
}

function headline({ view, seat }, row) {
  if (row.outcome === "bonus") return "Bonuses for the game";
  if (row.winner === null) return "A stalemate";
  const who = row.winner === seat ? "You" : seatName(view, row.winner);
  return `${who} ${OUTCOMES[row.outcome] ?? `won: ${sentenceCase(row.outcome)}`}`;
}

/** A row does not say which rank was wild, so that is taken from when the deal was on show. */
export function showDeal(game, row, wildRank = game.recall("wilds", {})[row.deal]) {
  const { view } = game;
  const sides = sidesOf(view).sort((a, b) => b.includes(row.winner) - a.includes(row.winner));
  const last = view.ended && row === view.scoresheet.at(-1);
  return openSheet(
    headline(game, row),
    (close) => [
      h("p.aside", row.outcome === "bonus" ? "After the last deal" : `The end of deal ${row.deal}`),
      h(
        "div.results",
        sides.map((side) => sideResult(game, row, side, wildRank)),
      ),
      h(
        "div.buttons.closing",
        last && h("p.verdict", `${verdict(view, game.seat)} the game`),
        h("button.primary", { autofocus: true, onclick: () => close() }, "Continue"),
      ),
    ],
    "deal-end",
  );
}

function sideResult({ view, seat: ownSeat }, row, side, wildRank) {
  const [first] = side;
  const items = row.items.filter((item) => item.seat === first);
  const laidBySide = (meld) => meld.cards.filter((_, index) => side.includes(meld.laid_by[index]));
  const melds = row.melds.filter((meld) => side.includes(meld.seat)).map(laidBySide);
  const laidOff = row.melds.filter((meld) => !side.includes(meld.seat)).flatMap(laidBySide);
  const before = row.totals[first] - row.points[first];
  const owner = (seat) => (side.length > 1 ? ` · ${sideName(view, [seat], ownSeat)}` : "");
  return h(
    "section.result",
    { class: { won: side.includes(row.winner) } },
    h(
      "div.result-head",
      side.map((seat) => avatar(view, seat)),
      h("h3", sideName(view, side, ownSeat)),
      h("b.points", signed(row.points[first])),
    ),
    h(
      "div.shown",
      [
        ["Melded", melds],
        ["Laid off", [laidOff]],
        ...side.flatMap((seat) => handAtEnd(row, seat, owner(seat))),
      ].map(([caption, groups, loose]) => shownCards(caption, groups, loose, wildRank)),
    ),
    h(
      "dl.sum",
      items.map((item) => h("div", h("dt", item.text), h("dd", signed(item.points)))),
      h(
        "div.running",
        h("dt", "Total"),
        h(
          "dd",
          `${figure(before)} ${row.points[first] < 0 ? "−" : "+"} ${Math.abs(row.points[first])} = `,
          h("b", figure(row.totals[first])),
        ),
      ),
    ),
  );
}

/** Return a hand's parts, each as its caption, its groups of cards, and whether they count against it. */
function handAtEnd(row, seat, owner) {
  const layout = row.layouts.find((each) => each.seat === seat);
  if (!layout) return [[`Left in hand${owner}`, [row.hands[seat] ?? []], true]];
  return [
    ["Melds", layout.melds],
    ["Laid off", [layout.laid_off]],
    [`Deadwood ${layout.points}`, [layout.deadwood], true],
  ];
}

function shownCards(caption, groups, loose, wildRank) {
  const filled = groups.filter((cards) => cards.length);
  const look = { wildRank, tile: innerWidth < NARROW };
  return (
    filled.length > 0 &&
    h(
      "figure",
      { class: { loose } },
      h("figcaption", caption),
      h(
        "div.laid",
        filled.map((cards) => spread(cards, look)),
      ),
    )
  );
}
