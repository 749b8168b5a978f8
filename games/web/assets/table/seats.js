// The other players, in the order of play from the viewer's left.

import { back } from "../cards/card.js";
import { h } from "../core/dom.js";
import { avatar, seatColour } from "../core/frame.js";
import { icon } from "../core/icons.js";
import { countdown, counted, figure, seatName, sentenceCase } from "../core/words.js";

const MOST_BACKS = 15;
const MOST_ACROSS = 5;
const LOW_SECONDS = 30;
const LOW_SHARE = 0.1;
const PAUSES = { vacation: "On vacation", staff: "Paused", frozen: "Paused", outage: "Paused" };

export function clock(game) {
  const left = game.secondsLeft;
  const { paused } = game.view.turn;
  const low = !paused && left < Math.max(LOW_SECONDS, game.view.clock.turn_seconds * LOW_SHARE);
  return h(
    "span.clock",
    { role: "timer", class: { low } },
    icon("clock"),
    h("span.unseen", "Time left: "),
    paused ? (PAUSES[paused] ?? "Paused") : countdown(left),
  );
}

/** Where room is short, a style hides the level. */
function botName(seat) {
  return [h("span.level", `${sentenceCase(seat.bot)} `), h("span.bot", `bot ${seat.seat}`)];
}

/** `extra(seat)` may add to each seat, and `choose(seat)` makes those of people into buttons. */
export function seatsView(view, ownSeat, { extra, choose } = {}) {
  const { seats } = view;
  const others =
    ownSeat === null ? seats : [...seats.slice(ownSeat + 1), ...seats.slice(0, ownSeat)];
  const across = others.length > MOST_ACROSS ? Math.ceil(others.length / 2) : others.length;
  const props = {
    "aria-label": "Players",
    class: { many: others.length > 3, few: others.length < 3 },
    style: { "--seats": others.length, "--across": across },
  };
  return h(
    "ul.seats",
    props,
    others.map((seat) => {
      const partner = seat.team === seats[ownSeat]?.team;
      const opens = seat.player && choose;
      return h(
        "li.seat",
        {
          key: seat.seat,
          "data-seat": seat.seat,
          style: { "--seat": seatColour(seat.seat) },
          class: { turn: view.turn?.seat === seat.seat, out: seat.state !== "playing" },
        },
        h(
          opens ? "button.plate" : "div.plate",
          { onclick: opens && (() => choose(seat)) },
          avatar(view, seat.seat),
          h("bdi.name", seat.bot && !seat.player ? botName(seat) : seatName(view, seat.seat)),
          h(
            "span.facts",
            seat.state === "playing"
              ? h(
                  "span.count",
                  { title: counted(seat.cards, "card") },
                  icon("cards"),
                  seat.cards,
                  h("span.unseen", " cards, "),
                )
              : h("span", sentenceCase(seat.state)),
            h("b.total", figure(seat.total), h("small", " pts")),
          ),
        ),
        h("span.tags", partner && h("span.tag", "Partner"), extra?.(seat)),
        h(
          "span.fan",
          { style: { "--backs": Math.min(seat.cards, MOST_BACKS) } },
          Array.from({ length: Math.min(seat.cards, MOST_BACKS) }, (_, index) =>
            back({ style: { "--index": index } }),
          ),
        ),
      );
    }),
  );
}
