// The table.

import { cardsWords, spread } from "../cards/card.js";
import { h } from "../core/dom.js";
import { avatar, entitle, heading } from "../core/frame.js";
import { icon, iconButton } from "../core/icons.js";
import { openSheet, redraw } from "../core/stage.js";
import { loadVariants } from "../core/variants.js";
import { figure, sentenceCase, verdict } from "../core/words.js";
import { actionBar, prompt } from "./action-bar.js";
import { showChat, showPlayer } from "./company.js";
import { ORDERS } from "./hand-order.js";
import { hintButton } from "./hint.js";
import { historyView, ticker } from "./history.js";
import { LiveGame } from "./live-game.js";
import { meldsView } from "./melds.js";
import { endButtons, showMenu } from "./menu.js";
import { pilesView } from "./piles.js";
import { showRules } from "./rules.js";
import { scoresheet, sideName, sidesOf } from "./scores.js";
import { clock, seatsView } from "./seats.js";
import { Table } from "./table.js";
import { waitingRoom } from "./waiting.js";

const WIDE = matchMedia("(min-width: 1060px)");

export async function open(signal, id) {
  const game = new LiveGame(id, signal);
  const [variants] = await Promise.all([loadVariants(), game.refresh()]);
  signal.throwIfAborted();
  const table = new Table(game, variants[game.view.variant]);
  const ticking = setInterval(() => game.view.turn && !document.hidden && redraw(), 1000);
  signal.addEventListener("abort", () => clearInterval(ticking));
  setTimeout(() => signal.aborted || table.begin());
  game.startFollowing();
  return () => (game.view.table.deal ? room(table) : waitingRoom(game, table.info));
}

function room(table) {
  const { game, info } = table;
  const { view } = game;
  entitle(game.myTurn ? `Your turn · ${info.name}` : info.name);
  const seatActs = {
    extra: (seat) => view.turn?.seat === seat.seat && clock(game),
    choose: (seat) => showPlayer(game, seat.player),
  };
  return h(
    "div.room",
    {
      key: game.id,
      "data-version": view.version,
      class: { "my-turn": game.myTurn, sending: game.sending },
    },
    topBar(table),
    h(
      "main.felt",
      seatsView(view, view.you?.seat ?? null, seatActs),
      h(
        "div.middle",
        { tabindex: view.ended ? 0 : null },
        view.ended
          ? ending(game, info)
          : [pilesView(view, pileActs(table)), meldsView(view, game.seat, meldActs(table))],
      ),
      ticker(table),
      dock(table),
    ),
    WIDE.matches &&
      h(
        "aside.ledger",
        { "aria-label": "Scores and moves" },
        h("h2", "Scoresheet"),
        scoresheet(game),
        h("h2", "Moves"),
        h(
          "div.scroller",
          { tabindex: 0, role: "group", "aria-label": "Moves" },
          historyView(table),
        ),
      ),
  );
}

function topBar({ game, info }) {
  const { view, unread } = game;
  const { target, deals } = view.options;
  const company = game.seat !== null && view.seats.filter((seat) => seat.player).length > 1;
  const progress = [
    `Deal ${view.table.deal}${deals ? ` of ${deals}` : ""}`,
    target && deals !== 1 && `to ${target}`,
    view.preset && "stacked",
  ];
  return h(
    "header.top-bar",
    h("a.round", { href: "/#/", "aria-label": "Your games", title: "Your games" }, icon("back")),
    h(
      "div.title",
      heading(info.name),
      game.linked
        ? h("p", progress.filter(Boolean).join(" · "))
        : h("p.offline", { role: "status" }, "Reconnecting…"),
    ),
    iconButton("rules", "Rules", () => showRules(info, view)),
    !WIDE.matches &&
      iconButton("scores", "Scoresheet", () => openSheet("Scoresheet", () => scoresheet(game))),
    company &&
      iconButton(
        "chat",
        unread ? `Chat, ${unread} unread` : "Chat",
        () => showChat(game),
        unread > 0 && h("span.badge", unread),
      ),
    iconButton("more", "Menu", () => showMenu(game)),
  );
}

function pileActs(table) {
  const { offers, draft } = table;
  const [draw, take] = [offers.plain("draw"), offers.plain("take")];
  return {
    draw: draw && (() => table.play(draw)),
    take: (count) =>
      take && offers.reach <= 1 ? table.play(take) : draft.lift(offers.table.discard, count),
    reach: Math.max(offers.reach, take ? 1 : 0),
    lifted: draft.lifted.length,
    from: table.discarder,
  };
}

function meldActs(table) {
  const { offers, draft } = table;
  if (!offers.canLayOff || !draft.selected.length || draft.staged.length) return {};
  return { layOff: (meld) => table.play(offers.layOff(meld.id)), fits: offers.fits };
}

function ending({ view, seat }, info) {
  const total = (side) => view.seats[side[0]].total;
  const won = (side) => side.some((each) => view.winners.includes(each));
  const ranked = sidesOf(view).sort(
    (a, b) => won(b) - won(a) || (total(b) - total(a)) * (info.lowest_wins ? -1 : 1),
  );
  return h(
    "section.finale",
    h(
      "p",
      view.ended.reason === "completed"
        ? "The game is over"
        : `Game over: ${sentenceCase(view.ended.reason).toLowerCase()}`,
    ),
    h("h2", verdict(view, seat)),
    h(
      "ol.standings",
      ranked.map((side) =>
        h(
          "li",
          { class: { won: won(side) } },
          avatar(view, side[0]),
          h("bdi", sideName(view, side, seat)),
          h("b", figure(total(side))),
        ),
      ),
    ),
  );
}

function dock(table) {
  const { game, draft, hand } = table;
  const { view } = game;
  const playing = view.you && !view.ended;
  return h(
    "section.dock",
    { "aria-label": "Your place" },
    playing && ownSeat(table),
    draft.staged.length > 0 &&
      h(
        "div.staged",
        draft.staged.map((group) =>
          h(
            "button",
            {
              "aria-label": `Take back ${cardsWords(draft.written(group))}`,
              onclick: () => draft.unstage(group),
            },
            spread(draft.written(group), { tile: true, wildRank: view.table.wild_rank }),
          ),
        ),
      ),
    playing && hand.view(),
    h(
      "div.controls",
      !view.ended &&
        h(
          "p.prompt",
          { class: { refused: draft.refusal || game.retrying } },
          h("span", prompt(table)),
        ),
      h("div.actions", view.ended ? endButtons(game) : actionBar(table)),
    ),
  );
}

function ownSeat(table) {
  const { game, hand } = table;
  const { view } = game;
  const seat = view.seats[view.you.seat];
  const { points, exact } = view.you.arrangement;
  const orders = Object.keys(ORDERS).filter(
    (order) => order !== "own" || game.recall("own", []).length,
  );
  const nextOrder = () =>
    game.remember("order", orders[(orders.indexOf(hand.order) + 1) % orders.length]);
  const holding = seat.state === "playing";
  return h(
    "div.own-seat",
    avatar(view, seat.seat),
    h("b.total", h("span.unseen", "Your total: "), figure(seat.total), h("small", " pts")),
    !holding && h("span", sentenceCase(seat.state)),
    holding &&
      seat.opened === null &&
      h("span.deadwood", "Deadwood ", h("b", `${exact ? "" : "~"}${points}`)),
    game.myTurn && clock(game),
    h("span.spacer"),
    hintButton(table),
    holding &&
      h(
        "button.sort",
        { onclick: nextOrder, "aria-label": `Sorted: ${ORDERS[hand.order]}. Change` },
        icon("sort"),
        h("span", ORDERS[hand.order]),
      ),
  );
}
