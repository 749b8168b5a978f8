// A game that has not begun: who is seated, and how to bring the others.

import { postOnce, randomText } from "../core/api.js";
import { h } from "../core/dom.js";
import { form, select } from "../core/forms.js";
import { chips, go, page, panel } from "../core/frame.js";
import { pushButton } from "../core/push.js";
import { BOT_LEVELS, nameField, seatList } from "../core/seating.js";
import { ensurePlayer, me } from "../core/session.js";
import { confirmed, notify } from "../core/stage.js";
import { lengthOfGame, termsOf } from "../core/variants.js";

const ENDINGS = { declined: "The invitation was declined.", expired: "Nobody came in time." };

export function waitingRoom(game, info) {
  const { view } = game;
  if (view.status !== "waiting") {
    return page(
      info.name,
      h("p.lead", ENDINGS[view.ended?.reason] ?? "This game was cancelled."),
      h("a.button.primary", { href: `/#/new/${info.key}` }, "Start another"),
    );
  }
  return page(
    info.name,
    chips(termsOf(info, view)),
    h("p.aside", lengthOfGame(info, view)),
    view.invite_url && invitation(view, info),
    panel(
      "Waiting for the table to fill",
      seatList(view),
      game.seat === null ? takeSeat(game) : seatedButtons(game),
    ),
  );
}

function invitation(view, info) {
  const copy = async () => {
    document.getElementById("invite-link").select();
    // The clipboard API is missing on plain HTTP, as on a home network.
    const copied = await navigator.clipboard?.writeText(view.invite_url).then(
      () => true,
      () => false,
    );
    notify(
      copied || document.execCommand("copy") ? "The link is copied." : "Copy the selected link.",
    );
  };
  const share = () => navigator.share({ title: `${info.name} at Meldhouse`, url: view.invite_url });
  return panel(
    "Invite your friends",
    h(
      "div.invitation",
      h("img.qr", {
        src: `/join/${view.join_code}/qr.svg`,
        alt: "QR code of the invite link",
        width: 168,
        height: 168,
      }),
      h(
        "div",
        h("p.aside", "Send the link, show the QR code, or read out:"),
        h("p.code", `${view.join_code.slice(0, 4)} ${view.join_code.slice(4)}`),
        h("input", {
          id: "invite-link",
          "aria-label": "Invite link",
          readonly: true,
          value: view.invite_url,
        }),
        h(
          "div.buttons",
          navigator.share && h("button.primary", { onclick: share }, "Share"),
          h(
            "button",
            { key: "copy", class: { primary: !navigator.share }, onclick: copy },
            "Copy the link",
          ),
        ),
      ),
    ),
  );
}

function takeSeat(game) {
  const invited = game.view.seats.some((seat) => seat.invited && seat.invited.id === me()?.id);
  const submit = async ({ name }) => {
    await ensurePlayer(name);
    await postOnce(`${game.path}/${invited ? "accept" : "join"}`, { entropy: randomText() });
    go(game.path);
  };
  return form({ name: "Take a seat", verb: "Take a seat", submit }, nameField());
}

function seatedButtons(game) {
  const host = game.seat === 0;
  const fill = async ({ level }) => game.accept(await postOnce(`${game.path}/bots`, { level }));
  const leave = async () => {
    const question = host
      ? ["Cancel this game?", "Its link will stop working.", "Cancel the game"]
      : ["Leave this game?", "Your seat becomes free.", "Leave"];
    if (!(await confirmed(...question))) return;
    await postOnce(`${game.path}/resign`);
    go("/");
  };
  return [
    host &&
      !game.view.rated &&
      h(
        "div.inline",
        form(
          { name: "Fill with bots", verb: "Start with bots", kind: "plain", submit: fill },
          select("Bots for the empty seats", { name: "level", value: "medium" }, BOT_LEVELS),
        ),
      ),
    h(
      "div.buttons",
      pushButton("Tell me when it starts"),
      h("button.quiet", { onclick: leave }, host ? "Cancel the game" : "Leave"),
    ),
  ];
}
