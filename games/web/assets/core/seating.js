// What the screens that seat a player have in common.

import { h } from "./dom.js";
import { field } from "./forms.js";
import { avatar } from "./frame.js";
import { me } from "./session.js";
import { seatName } from "./words.js";

export const BOT_LEVELS = [["easy", "Easy"], ["medium", "Medium"], ["hard", "Hard"]];
export const CLOCKS = [
  [60, "1 minute"], [300, "5 minutes"], [3600, "1 hour"], [86400, "1 day"],
  [259200, "3 days"], [604800, "7 days"], [1209600, "14 days"],
];

/** Asked of someone who is not yet signed in. */
export function nameField(props = {}) {
  return !me() && field("Your name", { name: "name", autocomplete: "nickname", required: true, ...props });
}

export function seatList(game) {
  const partners = new Set(game.seats.map((seat) => seat.team)).size < game.seats.length;
  return h("ul.seat-list", game.seats.map((seat) =>
    h("li", avatar(game, seat.seat), h("bdi", seatName(game, seat.seat)),
      h("small", [seat.invited && !seat.player && "Invited", partners && `Side ${seat.team + 1}`].filter(Boolean).join(" · ")))));
}
