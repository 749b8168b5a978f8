// Where an invite link leads. Nobody is seated until they ask to be.

import { get, postOnce, randomText } from "../core/api.js";
import { h } from "../core/dom.js";
import { form } from "../core/forms.js";
import { chips, page, panel, replace } from "../core/frame.js";
import { nameField, seatList } from "../core/seating.js";
import { ensurePlayer, me } from "../core/session.js";
import { remember } from "../core/storage.js";
import { lengthOfGame, loadVariants, termsOf } from "../core/variants.js";
import { seatName } from "../core/words.js";

const CLOSED = {
  active: "This game has begun, and its seats are taken.",
  finished: "This game is over.",
};

export async function open(signal, code) {
  const [variants, invite] = await Promise.all([
    loadVariants(),
    get(`/invites/${code}`, { signal }),
  ]);
  const info = variants[invite.variant];
  if (invite.seats.some((seat) => seat.player && seat.player.id === me()?.id))
    replace(`/games/${invite.id}`);
  const submit = async ({ name }) => {
    await ensurePlayer(name);
    const { fairness } = await postOnce("/games/join", {
      code: decodeURIComponent(code),
      entropy: randomText(),
    });
    // Kept for the check of the shuffles: the commitment seen before the entropy was sent.
    remember(`game:${invite.id}`, { promised: { ...fairness, commitment: invite.commitment } });
    replace(`/games/${invite.id}`);
  };
  const seating = () => [
    form(
      { name: "Take a seat", verb: me() ? `Take a seat as ${me().name}` : "Take a seat", submit },
      nameField(),
    ),
    !me() &&
      h(
        "p.aside",
        "No account is needed. If you have one, ",
        h("a", { href: `/#/sign-in/${code}` }, "sign in"),
        ".",
      ),
  ];
  const closed = () => [
    h("p.lead", CLOSED[invite.status] ?? "This game was cancelled."),
    h(
      "div.buttons",
      invite.visibility === "public" && h("a.button", { href: `/#/games/${invite.id}` }, "Watch"),
      !me() && h("a.button", { href: `/#/sign-in/${code}` }, "Sign in"),
      h("a.button.primary", { href: `/#/new/${info.key}` }, "Start your own"),
    ),
  ];
  return () =>
    page(
      `${seatName(invite, 0)} invites you to ${info.name}`,
      chips(termsOf(info, invite)),
      panel("At the table", seatList(invite), invite.status === "waiting" ? seating() : closed()),
      panel("How it goes", h("p", info.rules), h("p.aside", lengthOfGame(info, invite))),
    );
}
