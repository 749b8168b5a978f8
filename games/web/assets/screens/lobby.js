// Finding strangers: open games, matchmaking and the leaderboards.

import { get, post, randomText, remove } from "../core/api.js";
import { h } from "../core/dom.js";
import { field, form, select } from "../core/forms.js";
import { avatar, go, page, panel } from "../core/frame.js";
import { CLOCKS, nameField } from "../core/seating.js";
import { ensurePlayer, me } from "../core/session.js";
import { attempt, notify } from "../core/stage.js";
import { loadVariants, termsOf } from "../core/variants.js";
import { counted, moment } from "../core/words.js";

const REFRESH_MS = 4000;
const LEADERS = 10;
const GIVEN_UP = {
  expired: "Nobody came. Try again, or open a table.",
  refused: "No game could be started for you.",
};

export async function open(signal) {
  const lobby = { games: [], more: null, paged: false, ticket: null, leaders: [] };
  [lobby.variants] = await Promise.all([loadVariants(), look(lobby), loadLeaders(lobby, "gin")]);
  if (me()) lobby.ticket = await get("/matchmaking");
  const refresh = () =>
    document.hidden ||
    attempt(() => look(lobby).catch((problem) => problem.passing || Promise.reject(problem)));
  const timer = setInterval(() => (signal.aborted ? clearInterval(timer) : refresh()), REFRESH_MS);
  return () => page("Lobby", openTables(lobby), matchmaking(lobby), leaderboard(lobby));
}

async function look(lobby) {
  if (lobby.ticket?.status === "waiting") settle(lobby, await get("/matchmaking"));
  if (lobby.paged) return;
  ({ results: lobby.games, next: lobby.more } = await get("/lobby"));
}

function settle(lobby, ticket) {
  lobby.ticket = ticket;
  if (ticket.status === "matched") go(`/games/${ticket.game}`);
  else if (GIVEN_UP[ticket.status]) notify(GIVEN_UP[ticket.status]);
}

async function loadLeaders(lobby, variant) {
  lobby.leaders = (await get(`/leaderboards/${variant}?limit=${LEADERS}`)).results;
}

const variantChoices = (lobby) =>
  Object.values(lobby.variants).map((info) => [info.key, info.name]);

function openTables(lobby) {
  const showMore = async () => {
    const { results, next } = await get(lobby.more);
    Object.assign(lobby, { games: [...lobby.games, ...results], more: next, paged: true });
  };
  const row = (game) =>
    h(
      "li",
      { key: game.id },
      h(
        "a.row",
        { href: `/#/games/${game.id}` },
        avatar(game, 0),
        h(
          "span.about",
          h(
            "b",
            `${lobby.variants[game.variant].name} with ${game.host.name}`,
            game.host_rating !== null && ` (${game.host_rating})`,
          ),
          h("small", termsOf(lobby.variants[game.variant], game).join(" · ")),
        ),
        h("span.state", h("small", counted(game.free_seats, "free seat"))),
      ),
    );
  return panel(
    "Open tables",
    lobby.games.length
      ? h("ul.rows", lobby.games.map(row))
      : h("p.aside", "No table is open just now."),
    h(
      "div.buttons",
      lobby.more && h("button", { onclick: showMore }, "More tables"),
      h("a.button", { href: "/#/new" }, "Open a table"),
    ),
  );
}

function matchmaking(lobby) {
  const { ticket } = lobby;
  if (ticket?.status === "waiting") {
    return panel(
      "Find an opponent",
      h(
        "p",
        { role: "status" },
        `Looking for a game of ${lobby.variants[ticket.variant].name}. `,
        ticket.bot_at ? `A bot sits down at ${moment(ticket.bot_at)}. ` : "",
        "You may leave: it will appear among your games.",
      ),
      h(
        "button",
        { onclick: async () => settle(lobby, await remove("/matchmaking")) },
        "Stop looking",
      ),
    );
  }
  const submit = async ({ name, variant, clock, bot, rated }) => {
    await ensurePlayer(name);
    const wish = {
      variant,
      clock: { turn_seconds: Number(clock) },
      bot: bot && "medium",
      rated: Boolean(rated),
      entropy: randomText(),
    };
    settle(lobby, await post("/matchmaking", wish));
  };
  return panel(
    "Find an opponent",
    form(
      { name: "Find an opponent", verb: "Find a game", submit },
      nameField(),
      select("Game", { name: "variant", value: "gin" }, variantChoices(lobby)),
      select("Time for each turn", { name: "clock", value: "259200" }, CLOCKS),
      field("Play a bot if nobody comes", { name: "bot", type: "checkbox" }),
      me() && field("Rated", { name: "rated", type: "checkbox", help: "Needs an account." }),
    ),
  );
}

function leaderboard(lobby) {
  return panel(
    "Leaders",
    select(
      "Leaderboard",
      { name: "board", value: "gin", onchange: (event) => loadLeaders(lobby, event.target.value) },
      variantChoices(lobby),
    ),
    lobby.leaders.length
      ? h(
          "ol.rows",
          lobby.leaders.map((leader) =>
            h(
              "li",
              h(
                "a.row",
                { href: `/#/players/${leader.player.id}` },
                h("b", leader.rank),
                h("bdi.about", leader.player.name),
                h("b", leader.rating, leader.provisional && "?"),
              ),
            ),
          ),
        )
      : h("p.aside", "Nobody has a rating in this game yet."),
  );
}
