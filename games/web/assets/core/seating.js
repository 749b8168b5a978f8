// What the screens that seat a player have in common.

import { get, postOnce, randomText } from "./api.js";
import { h } from "./dom.js";
import { field } from "./forms.js";
import { avatar, go } from "./frame.js";
import { me } from "./session.js";
import { remember } from "./storage.js";
import { seatName } from "./words.js";

export const BOT_LEVELS = [
  ["easy", "Easy"],
  ["medium", "Medium"],
  ["hard", "Hard"],
];
export const CLOCKS = [
  [60, "1 minute"],
  [300, "5 minutes"],
  [3600, "1 hour"],
  [86400, "1 day"],
  [259200, "3 days"],
  [604800, "7 days"],
  [1209600, "14 days"],
];

/** Create a game and go to it, keeping the commitment that was made before our entropy was sent. */
export async function createGame(terms) {
  const promised = { commitment: (await get("/me")).commitment, entropy: randomText() };
  const { id } = await postOnce("/games", { ...terms, entropy: promised.entropy });
  remember(`game:${id}`, { promised });
  go(`/games/${id}`);
}

/** Asked of someone who is not yet signed in. */
export function nameField(props = {}) {
  return (
    !me() &&
    field("Your name", { name: "name", autocomplete: "nickname", required: true, ...props })
  );
}

export function seatList(game) {
  const partners = new Set(game.seats.map((seat) => seat.team)).size < game.seats.length;
  return h(
    "ul.seat-list",
    game.seats.map((seat) =>
      h(
        "li",
        avatar(game, seat.seat),
        h("bdi", seatName(game, seat.seat)),
        h(
          "small",
          [seat.invited && !seat.player && "Invited", partners && `Side ${seat.team + 1}`]
            .filter(Boolean)
            .join(" · "),
        ),
      ),
    ),
  );
}
