// The melds on the table. Each card is underlined in the colour of the seat that laid it.

import { card, cardsWords, isWild, spread } from "../cards/card.js";
import { h } from "../core/dom.js";
import { seatColour } from "../core/frame.js";
import { listed, seatName } from "../core/words.js";

const NARROW = 700;
const TALL = 760;
const ROOM = { short: 14, tall: 24, halved: 26, wide: 48 }; // the cards that fit whole
const PIXELS_A_CARD = 22; // of the window's height, for each card on a narrow table
const DENSE = 16; // more than that, at which even corners are drawn smaller
const LONG_SET = 7;

/** `acts` may hold `layOff(meld)`, and the numbers of the melds that the selection `fits`. */
export function meldsView(view, ownSeat, acts = {}) {
  const { melds } = view.table;
  const cards = melds.reduce((sum, meld) => sum + meld.cards.length, 0);
  const bySide = view.table.frozen !== null;
  const room =
    innerWidth < NARROW
      ? ROOM[innerHeight < TALL ? "short" : "tall"]
      : ROOM[bySide ? "halved" : "wide"];
  const look = {
    tile: cards > room || (bySide && innerWidth < NARROW),
    wildRank: view.table.wild_rank,
  };
  // A short phone has one row for each side, and the player's own comes last.
  const squared =
    room === ROOM.short
      ? cards > room
      : cards > (innerHeight / PIXELS_A_CARD) * (innerWidth < NARROW ? 1 : 1.6);
  const props = {
    "aria-label": "Melds on the table",
    tabindex: 0,
    class: {
      sparse: cards <= room / 2,
      tiles: look.tile,
      dense: cards > room + DENSE && !(bySide && squared),
    },
  };
  const content = bySide
    ? sides(view, ownSeat, look, { ...acts, squared })
    : melds.map((meld) => meldView(view, ownSeat, meld, look, acts));
  return content.length > 0 && h("section.melds", props, h("div.meld-flow", content));
}

function sides(view, ownSeat, look, acts) {
  const ownTeam = view.seats[ownSeat ?? 0].team;
  const teams = [...new Set(view.seats.map((seat) => seat.team))].sort(
    (a, b) => (a === ownTeam) - (b === ownTeam),
  );
  return teams.map((team) => {
    const members = view.seats.filter((seat) => seat.team === team);
    const melds = view.table.melds.filter((meld) => view.seats[meld.seat].team === team);
    const threes = members.flatMap((seat) => seat.red_threes);
    const names = listed(
      members.map((seat) => (seat.seat === ownSeat ? "You" : seatName(view, seat.seat))),
    );
    return h(
      "div.side",
      { key: team },
      h("p.side-name", names, !melds.length && ` · ${members[0].opening_minimum} to open`),
      threes.length > 0 &&
        h(
          "span.meld.threes",
          spread(threes, { ...look, label: "Red threes: " }),
          h("span.size", { "aria-hidden": true }, "red"),
        ),
      melds.map((meld) =>
        meldView(view, ownSeat, meld, look, team === ownTeam ? acts : { squared: acts.squared }),
      ),
    );
  });
}

function meldView(view, ownSeat, meld, look, { layOff, fits = [], squared }) {
  const owner = meld.seat === ownSeat ? "You" : seatName(view, meld.seat);
  const bySide = view.table.frozen !== null;
  const words = `meld ${meld.id}, by ${owner}: ${cardsWords(meld.cards)}`;
  return h(
    "button.meld",
    {
      key: `${view.table.deal} ${meld.id}`,
      "data-meld": meld.id,
      "aria-label": layOff ? `Lay off on ${words}` : words,
      disabled: !layOff,
      class: { fits: fits.includes(meld.id), canasta: bySide && meld.cards.length >= LONG_SET },
      onclick: () => layOff(meld),
    },
    h(
      "span.spread",
      bySide && squared
        ? squaredUp(meld, look)
        : meld.cards.map((name, index) =>
            card(name, { ...look, style: { "--seat": seatColour(meld.laid_by[index]) } }),
          ),
    ),
    fits[0] === meld.id && h("span.unseen", { mounted: reveal }),
    bySide
      ? h("span.size", meld.cards.length)
      : h(
          "span.owner",
          h("b", meld.id),
          " ",
          view.seats[meld.seat].player ? owner : `Bot ${meld.seat}`,
        ),
  );
}

/** Where suits do not matter and room is short, a set is one natural card and its wilds. */
function squaredUp({ cards }, look) {
  const wilds = cards.filter((name) => isWild(name, look.wildRank));
  return [cards.find((name) => !wilds.includes(name)), ...wilds].map((name) => card(name, look));
}

/** Scroll a crowded table to a meld that the selection fits. */
function reveal(mark) {
  mark.parentElement.scrollIntoView({ block: "nearest", behavior: "smooth" });
}
