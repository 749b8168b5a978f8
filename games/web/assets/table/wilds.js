// Saying what a wild stands for.

import {
  RANKS,
  SUITS,
  card,
  cardWords,
  isWild,
  rankWord,
  spread,
  unpinned,
} from "../cards/card.js";
import { h } from "../core/dom.js";
import { select } from "../core/forms.js";
import { openSheet } from "../core/stage.js";
import { sentenceCase } from "../core/words.js";
import { nameOf } from "./draft.js";

/** Pin the draft's wilds. The promise is true if the player settled on something. */
export function chooseWilds({ draft, game }) {
  const wildRank = game.view.table.wild_rank;
  const rows = () =>
    draft.groups.flatMap((group) => {
      const suit = group.find((id) => !isWild(id, wildRank))?.[1] ?? "s";
      return group
        .filter((id) => isWild(id, wildRank))
        .map((id) => wildRow(draft, id, suit, wildRank));
    });
  return openSheet("What does the wild stand for?", (close) => [
    h(
      "div.laid",
      draft.groups.map((group) => spread(draft.written(group), { wildRank })),
    ),
    rows(),
    h("div.buttons", h("button.primary", { onclick: () => close(true) }, "Done")),
  ]);
}

function wildRow(draft, id, usualSuit, wildRank) {
  const [rank = "", suit = usualSuit] = draft.pins[id] ?? "";
  const pin = (newRank, newSuit) => {
    if (newRank) draft.pins[id] = newRank + newSuit;
    else delete draft.pins[id];
  };
  const ranks = [
    ["", "Whatever fits"],
    ...RANKS.map((each) => [each, sentenceCase(rankWord(each))]),
  ];
  const suits = Object.entries(SUITS).map(([each, word]) => [each, sentenceCase(word)]);
  return h(
    "div.wild-row",
    { key: id, role: "group", "aria-label": cardWords(nameOf(id)) },
    card(nameOf(id), { wildRank }),
    select(
      "Rank",
      { name: id, value: rank, onchange: (event) => pin(event.target.value, suit) },
      ranks,
    ),
    select(
      "Suit",
      {
        name: id,
        value: suit,
        disabled: !rank,
        onchange: (event) => pin(rank, event.target.value),
      },
      suits,
    ),
  );
}

/** Ask which of the server's readings was meant, and return the action with that one in place. */
export async function chooseReading(action, readings, wildRank) {
  const reading = await openSheet("A set, or a run?", (close) => [
    h("p", "These cards can be read both ways. On the table a wild keeps its meaning."),
    h(
      "ul.plays",
      readings.map((cards, index) =>
        h(
          "li",
          h(
            "button",
            { onclick: () => close(cards) },
            h("b", index ? "As a run" : "As a set"),
            spread(cards, { wildRank }),
          ),
        ),
      ),
    ),
  ]);
  if (!reading) return null;
  const bag = (cards) => cards.map(unpinned).sort().join();
  const pins = (cards) => cards.filter((name) => name.includes("=")).length;
  const [unclear] = action.melds
    .filter((meld) => bag(meld) === bag(reading))
    .sort((a, b) => pins(a) - pins(b));
  return { ...action, melds: action.melds.map((meld) => (meld === unclear ? reading : meld)) };
}
