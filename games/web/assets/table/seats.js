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
  const place = (seat) =>
    h(
      "li.seat",
      {
        key: seat.seat,
        "data-seat": seat.seat,
        style: { "--seat": seatColour(seat.seat) },
        class: { turn: view.turn?.seat === seat.seat, out: seat.state !== "playing" },
      },
      plate(view, seat, seat.player && choose),
      h("span.tags", seat.team === seats[ownSeat]?.team && h("span.tag", "Partner"), extra?.(seat)),
      fan(Math.min(seat.cards, MOST_BACKS)),
    );
  return h("ul.seats", props, others.map(place));
}

function plate(view, seat, choose) {
  const holding =
    seat.state === "playing"
      ? h(
          "span.count",
          { title: counted(seat.cards, "card") },
          icon("cards"),
          seat.cards,
          h("span.unseen", " cards, "),
        )
      : h("span", sentenceCase(seat.state));
  return h(
    choose ? "button.plate" : "div.plate",
    { onclick: choose && (() => choose(seat)) },
    avatar(view, seat.seat),
    h("bdi.name", seat.bot && !seat.player ? botName(seat) : seatName(view, seat.seat)),
    h("span.facts", holding, h("b.total", figure(seat.total), h("small", " pts"))),
  );
}

function fan(length) {
  const backs = Array.from({ length }, (_, index) => back({ style: { "--index": index } }));
  return h("span.fan", { style: { "--backs": length } }, backs);
}
