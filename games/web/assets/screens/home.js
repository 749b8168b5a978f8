// The first screen: my games, and the ways into a new one.

import { card, withCards } from "../cards/card.js";
import { get, getAll, postOnce, randomText } from "../core/api.js";
import { h } from "../core/dom.js";
import { field, form } from "../core/forms.js";
import { avatar, frame, go, heading } from "../core/frame.js";
import { icon } from "../core/icons.js";
import { pushButton } from "../core/push.js";
import { createGame } from "../core/seating.js";
import { ensurePlayer, me } from "../core/session.js";
import { attempt, redraw } from "../core/stage.js";
import { coalesced, follow } from "../core/stream.js";
import { loadVariants, sitting, termsOf } from "../core/variants.js";
import { countdown, counted, figure, listed, seatName, verdict } from "../core/words.js";

const FINISHED_AT_ONCE = 5;
const EMBLEMS = {
  gin: "7h 8h 9h",
  rummy: "Qc Qd Qs",
  knock: "As 2s 3s",
  rummy500: "5c 5h 5s",
  indian: "Td Jd Qd",
  shanghai: "9c X Jc",
  canasta: "Ks Kh 2d",
};

export async function open(signal) {
  const home = {
    playing: [],
    waiting: [],
    invitations: [],
    finished: [],
    more: null,
    starting: false,
  };
  const reload = coalesced(() => load(home));
  [home.variants] = await Promise.all([loadVariants(), me() && reload()]);
  const update = () =>
    attempt(() => reload().catch((problem) => problem.passing || Promise.reject(problem)));
  if (me()) follow({ onEvent: update, onLink: (linked) => linked && update(), signal });
  return () => view(home, reload);
}

async function load(home) {
  const [playing, waiting, invitations, finished] = await Promise.all([
    getAll("/games?status=active"),
    getAll("/games?status=waiting"),
    getAll("/me/invitations"),
    get(
      `/games?status=finished&limit=${Math.min(200, Math.max(FINISHED_AT_ONCE, home.finished.length))}`,
    ),
  ]);
  Object.assign(home, {
    playing,
    waiting,
    invitations,
    finished: finished.results,
    more: finished.next,
  });
  redraw();
}

async function quickDeal(home, info) {
  if (home.starting) return;
  home.starting = true;
  try {
    await ensurePlayer();
    const bots = Array(info.default_seats - 1).fill("medium");
    await createGame({ variant: info.key, options: { deals: 1 }, bots });
  } finally {
    home.starting = false;
  }
}

const isMyTurn = (game) =>
  game.turn !== null && game.turn.seat === game.your_seat && !game.seats[game.your_seat].bot;

function view(home, reload) {
  const mine = home.playing.filter(isMyTurn);
  const returning =
    home.playing.length + home.waiting.length + home.invitations.length + home.finished.length > 0;
  const showMore = async () => {
    const page = await get(home.more);
    Object.assign(home, { finished: [...home.finished, ...page.results], more: page.next });
  };
  const rows = (games) => games.map((game) => gameRow(game, home.variants[game.variant]));
  return frame(
    { title: mine.length ? `Your turn (${mine.length})` : "", key: "home" },
    hero(home, returning),
    h(
      "div.page",
      list("Your turn", rows(mine)),
      list(
        "Invitations",
        home.invitations.map((game) => invitationRow(game, home.variants[game.variant], reload)),
      ),
      list("Their turn", rows(home.playing.filter((game) => !isMyTurn(game)))),
      list("Waiting for players", rows(home.waiting)),
      home.playing.length > 0 && h("div.buttons", pushButton("Tell me when it is my turn")),
      h(
        "section",
        { key: "variants" },
        h("h2", "One deal against bots"),
        h(
          "ul.variants",
          Object.values(home.variants).map((info) => variantTile(home, info)),
        ),
      ),
      joinByCode(),
      list(
        "Finished",
        rows(home.finished),
        home.more && h("button", { onclick: showMore }, "Older games"),
      ),
    ),
  );
}

function joinByCode() {
  // Chat apps add a query to the links that they pass on.
  const lastPart = (link) => link.replace(/\/?(\?.*)?$/, "").split("/").at(-1);
  const submit = ({ code }) => go(`/join/${encodeURIComponent(lastPart(code.trim()))}`);
  return h(
    "section.panel.inline",
    { key: "join" },
    h("h2", "Have a code?"),
    form(
      { name: "Join by code", verb: "Join", kind: "plain", submit },
      field("Join code or link", {
        name: "code",
        required: true,
        autocomplete: "off",
        autocapitalize: "characters",
        spellcheck: "false",
      }),
    ),
  );
}

function fan(names) {
  return h(
    "span.emblem",
    names
      .split(" ")
      .map((name, index, all) => card(name, { style: { "--turn": index - (all.length - 1) / 2 } })),
  );
}

function hero(home, returning) {
  return h(
    "section.hero",
    { class: { returning } },
    h(
      "div",
      heading(returning ? "Your games" : "Rummy, a turn at a time"),
      !returning &&
        h(
          "p",
          "Send a friend a link and play over a coffee, or over a week. Seven games, no ads, nothing to install.",
        ),
      h(
        "div.buttons",
        h(
          "button.brass",
          { onclick: () => quickDeal(home, home.variants.gin) },
          "Play a deal of gin",
        ),
        h("a.button.on-felt", { href: "/#/new" }, icon("plus"), "New game"),
      ),
    ),
    !returning && fan("Th Jh Qh Kh Ah"),
  );
}

function variantTile(home, info) {
  const length = sitting(info.typical_turns, info.default_seats, 1);
  return h(
    "li",
    h(
      "button",
      { onclick: () => quickDeal(home, info) },
      fan(EMBLEMS[info.key] ?? EMBLEMS.rummy),
      h("b", info.name),
      h(
        "small",
        `${counted(info.default_seats - 1, "bot")} · about ${length.replace("minutes", "min")}`,
      ),
    ),
  );
}

function list(title, rows, after) {
  return rows.length > 0 && h("section", { key: title }, h("h2", title), h("ul.rows", rows), after);
}

function company(game, seats) {
  const bots = seats.filter((seat) => seat.bot && !seat.player).length;
  const named = seats
    .filter((seat) => seat.player || seat.invited)
    .map((seat) => seatName(game, seat.seat));
  const open = seats.length - bots - named.length;
  return listed(
    [...named, bots && counted(bots, "bot"), open && counted(open, "open seat")].filter(Boolean),
  );
}

function gameRow(game, info) {
  const others = game.seats.filter((seat) => seat.seat !== game.your_seat);
  const { last_event: event, turn } = game;
  const rival = others.find((seat) => seat.team !== game.seats[game.your_seat].team);
  const score =
    new Set(game.seats.map((seat) => seat.team)).size === 2 &&
    game.status !== "waiting" &&
    `${figure(game.seats[game.your_seat].total)} : ${figure(rival.total)}`;
  return h(
    "li",
    { key: game.id, class: { urgent: isMyTurn(game) } },
    h(
      "a.row",
      { href: `/#/games/${game.id}` },
      avatar(game, rival.seat),
      h(
        "span.about",
        h("b", info.name, " with ", company(game, others)),
        h(
          "small",
          game.ended
            ? verdict(game, game.your_seat)
            : withCards(event.text, [...event.cards, ...event.melds.flat()]),
        ),
      ),
      h(
        "span.state",
        score && h("b", score),
        game.unread_messages > 0 &&
          h("small.unread", icon("chat"), game.unread_messages, h("span.unseen", " unread")),
        turn && h("small", turn.paused ? "Paused" : `${countdown(turn.seconds_left)} left`),
      ),
    ),
  );
}

function invitationRow(game, info, reload) {
  const accept = async () =>
    go(`/games/${(await postOnce(`/games/${game.id}/accept`, { entropy: randomText() })).id}`);
  const decline = () => postOnce(`/games/${game.id}/decline`).then(reload);
  return h(
    "li.urgent",
    { key: game.id },
    h(
      "div.row",
      avatar(game, 0),
      h(
        "span.about",
        h(
          "b",
          `${game.host.name} ${game.rematch_of ? "offers a rematch of" : "invites you to"} ${info.name}`,
        ),
        h("small", termsOf(info, game).join(" · ")),
      ),
      h(
        "span.buttons",
        h("button", { onclick: decline }, "Decline"),
        h("button.primary", { onclick: accept }, "Accept"),
      ),
    ),
  );
}
