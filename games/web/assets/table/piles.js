// The middle of the table: the stock, the discard pile, and the terms of this deal.

import { back, card, cardWords, rankWord, spread } from "../cards/card.js";
import { h } from "../core/dom.js";
import { openSheet } from "../core/stage.js";
import { counted, sentenceCase } from "../core/words.js";
import { flyFrom } from "./flight.js";

const PEEKING = 3;
const LONG_PILE = 9;

/** `acts` may hold `draw()`, `take(count)`, the `reach` of a take, the cards `lifted`, and whose discard it was. */
export function pilesView(view, acts = {}) {
  const { table } = view;
  // Where a take may go deep, there is an option about the top card alone.
  const open = "free_top_card" in view.options;
  return h(
    "section.piles",
    { "aria-label": "Stock and pile", class: { open } },
    h(
      "div.heap",
      h(
        "button.stock",
        {
          "aria-label": `Draw from the stock of ${counted(table.stock, "card")}`,
          disabled: !acts.draw,
          onclick: acts.draw,
        },
        table.cut && card(table.cut, { wildRank: table.wild_rank, class: { cut: true } }),
        table.stock ? back({ class: { deep: table.stock > 3 } }) : h("span.card.gap"),
      ),
      h("span.caption", `Stock ${table.stock}`),
    ),
    h(
      "div.heap.discards",
      h(
        "div.pile",
        { class: { long: open && table.discard.length > LONG_PILE } },
        table.discard.length ? pileCards(table, open, acts) : h("span.card.gap"),
      ),
      h(
        "button.caption",
        {
          onclick: () => showPile(table),
          "aria-label": `Pile ${table.discard.length}: see every card`,
        },
        `Pile ${table.discard.length}`,
        table.frozen && h("span.frozen", "Frozen"),
      ),
    ),
    termsView(view),
  );
}

function pileCards(
  { discard, deal, wild_rank: wildRank },
  open,
  { take, reach = 0, lifted = 0, from },
) {
  return discard.map((name, index) => {
    const count = discard.length - index;
    const key = `${deal} ${index} ${name}`;
    if (!open && count > 1)
      return count <= PEEKING && h(`span.under.under-${count}`, { key }, card(name, { wildRank }));
    return h(
      "button.upcard",
      {
        key,
        "data-card": name,
        "aria-label":
          count > 1
            ? `Take ${count} cards, down to the ${cardWords(name)}`
            : `Take the ${cardWords(name)}`,
        class: { lifted: count <= lifted },
        disabled: count > reach,
        mounted: count === 1 && flyFrom(from),
        onclick: () => take(count),
      },
      card(name, { wildRank }),
    );
  });
}

function showPile({ discard, wild_rank: wildRank }) {
  openSheet("The pile", () => [
    h("p.aside", discard.length ? "From the bottom to the top." : "The pile is empty."),
    discard.length > 0 && h("div.laid.whole", spread(discard, { wildRank })),
  ]);
}

function termsView({ table, seats, you }) {
  const own = seats[you?.seat];
  const terms = [
    table.contract && ["Contract", sentenceCase(table.contract.text)],
    table.wild_rank && ["Wild", `${sentenceCase(rankWord(table.wild_rank))}s and jokers`],
    table.knock_limit !== null && [
      "Knock",
      table.knock_limit ? `${table.knock_limit} or less` : "Gin only",
    ],
    own?.opening_minimum && !own.opened && ["To open", `${own.opening_minimum} points`],
  ].filter(Boolean);
  return (
    terms.length > 0 &&
    h(
      "dl.terms",
      terms.map(([term, value]) => h("div", h("dt", term), h("dd", value))),
    )
  );
}
