// What has happened: the latest moves on the felt, and all of them in a list.

import { spokenCards, withCards } from "../cards/card.js";
import { h } from "../core/dom.js";
import { seatColour } from "../core/frame.js";
import { openSheet } from "../core/stage.js";
import { counted } from "../core/words.js";

const ON_THE_FELT = 3;

const named = (event) => [...event.cards, ...event.melds.flat()];
const worthTelling = (event) => event.type !== "dealt";

function sentence({ by, type, text }) {
  return by === "timeout" && type !== "timed_out" ? text.replace(/\.$/, " (out of time).") : text;
}

export function spokenEvent(event) {
  return spokenCards(sentence(event), named(event));
}

export function eventLine(event) {
  return withCards(sentence(event), named(event));
}

/** The last few moves, under a count of those that came while the player was away. */
export function ticker(table) {
  const { game, awaySince } = table;
  const events = game.events.filter(worthTelling);
  const missed = awaySince === null ? 0 : events.filter((event) => event.seq > awaySince).length;
  return h(
    "button.ticker",
    { onclick: () => openSheet("Moves", () => historyView(table)) },
    h("span.unseen", "All moves. Latest: "),
    missed > 0 && h("b.missed", `${counted(missed, "move")} since your last visit`),
    h(
      "span.latest",
      events
        .slice(-ON_THE_FELT)
        .map((event) => h("span", { key: event.seq }, eventLine(event), " ")),
    ),
  );
}

/** Newest first, with a line where the last visit ended. */
export function historyView({ game, awaySince }) {
  const events = game.events.filter(worthTelling).reverse();
  const oldestMissed =
    awaySince === null ? null : events.findLast((event) => event.seq > awaySince);
  return [
    h(
      "ol.history",
      events.map((event) =>
        h(
          "li",
          {
            key: event.seq,
            class: {
              missed: oldestMissed && event.seq >= oldestMissed.seq,
              landmark: event.type.endsWith("_ended"),
            },
            style: { "--seat": event.seat === null ? "" : seatColour(event.seat) },
          },
          eventLine(event),
          event === oldestMissed && h("small", "Since your last visit"),
        ),
      ),
    ),
    game.events[0]?.seq > 1 && h("button", { onclick: () => game.loadEarlier() }, "Earlier moves"),
  ];
}
