// The order in which a hand is shown: by its best layout, by rank, by suit, or as the player put it.

import { RANKS, SUITS, unpinned } from "../cards/card.js";
import { nameOf, numbered } from "./draft.js";

export const ORDERS = { melds: "Melds", suit: "Suit", rank: "Rank", own: "By hand" };

const SUIT_ORDER = [...Object.keys(SUITS), undefined];

function takeFrom(ids, names) {
  return names.flatMap((name) => {
    const index = ids.findIndex((id) => nameOf(id) === unpinned(name));
    return index < 0 ? [] : ids.splice(index, 1);
  });
}

/** Return `{groups, melded}`: lists of ids to show apart, and the ids in the best layout's melds. */
export function arrange(you, order, own) {
  const ids = numbered(you.hand);
  const loose = [...ids];
  const melds = you.arrangement.melds.map((meld) => takeFrom(loose, meld));
  const ways = {
    melds: () => [...melds.map(lowToHigh(you)), loose],
    rank: () => [ids],
    suit: () => SUIT_ORDER.map((suit) => ids.filter((id) => nameOf(id)[1] === suit)),
    own: () => [
      [...own.filter((id) => ids.includes(id)), ...ids.filter((id) => !own.includes(id))],
    ],
  };
  return { groups: ways[order](), melded: new Set(melds.flat()) };
}

/** The server writes a meld so that it reads back alike, which need not be the order of its ranks. */
function lowToHigh(you) {
  return (ids, index) => {
    const ranks = you.arrangement.melds[index].map((name) =>
      RANKS.indexOf(name.split("=").at(-1)[0]),
    );
    if (ranks.includes(-1) || new Set(ranks).size < ranks.length) return ids;
    const aceHigh = ranks.includes(12) && !ranks.includes(1);
    const place = (id) => ranks[ids.indexOf(id)] || (aceHigh ? 13 : 0);
    return [...ids].sort((one, other) => place(one) - place(other));
  };
}

export function moved(ids, id, place) {
  const others = ids.filter((each) => each !== id);
  return [...others.slice(0, place), id, ...others.slice(place)];
}

/** Return the player's own order after some cards have left it. */
export function without(own, played) {
  return numbered(own.filter((id) => !played.includes(id)).map(nameOf));
}
