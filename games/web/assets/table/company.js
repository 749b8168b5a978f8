// The people at the table: chat, and reporting or blocking one of them.

import { getAll, post, postOnce, remove } from "../core/api.js";
import { h } from "../core/dom.js";
import { field, form, select } from "../core/forms.js";
import { me } from "../core/session.js";
import { attempt, notify, openSheet } from "../core/stage.js";
import { moment } from "../core/words.js";

const REASONS = [
  ["abuse", "Abuse"],
  ["cheating", "Cheating"],
  ["stalling", "Stalling"],
  ["name", "An offensive name"],
  ["spam", "Spam"],
  ["other", "Something else"],
];

export function showChat(game) {
  const send = async ({ text }, element) => {
    await postOnce(`${game.path}/messages`, { text });
    element.reset();
    await game.refreshChat();
  };
  const markRead = (element, message) => {
    if (message !== game.messages.at(-1)) return;
    element.scrollIntoView({ block: "nearest" });
    attempt(() => game.markRead(message.seq));
  };
  return openSheet(
    "Chat",
    () => [
      h(
        "div.messages",
        { role: "log", "aria-label": "Messages", tabindex: 0 },
        !game.messages.length &&
          h("p.aside", "Nothing has been said yet. Only the players can read this."),
        game.messages.map((message) =>
          messageView(game, message, (element) => markRead(element, message)),
        ),
      ),
      form(
        { name: "Write a message", verb: "Send", submit: send },
        field("Message", {
          name: "text",
          maxlength: 500,
          required: true,
          autocomplete: "off",
          autofocus: true,
        }),
      ),
    ],
    "chat",
  );
}

function messageView(game, message, mounted) {
  const own = message.seat === game.seat;
  return h(
    "div.message",
    { key: message.id, class: { own }, mounted },
    h(
      "small",
      h("bdi", message.player.name),
      ` · ${moment(message.at)} `,
      !own &&
        h("button.link", { onclick: () => report(game.id, message.player, message.id) }, "Report"),
    ),
    h("p", { dir: "auto" }, message.hidden ? h("i", "This message was removed.") : message.text),
  );
}

export async function showPlayer(game, player) {
  let blocked = me() && (await getAll("/me/blocks")).some((block) => block.player.id === player.id);
  const toggleBlock = async () => {
    await (blocked ? remove(`/me/blocks/${player.id}`) : post("/me/blocks", { player: player.id }));
    blocked = !blocked;
    if (game.seat !== null) await game.refreshChat();
  };
  await openSheet(player.name, () => [
    h(
      "div.menu",
      h("a.button", { href: `/#/players/${player.id}` }, "See their profile"),
      me() && h("button", { onclick: () => report(game.id, player) }, "Report"),
      me() && h("button.block", { onclick: toggleBlock }, blocked ? "Unblock" : "Block"),
    ),
    me() &&
      h(
        "p.aside",
        { role: "status" },
        blocked
          ? "Blocked: you see no messages of each other's, and will not be seated together again."
          : "They are not told of a report or a block.",
      ),
  ]);
}

function report(gameId, player, messageId) {
  return openSheet(`Report ${player.name}`, (close) => {
    const submit = async ({ reason, text }) => {
      await postOnce("/reports", {
        player: player.id,
        game: gameId,
        message: messageId,
        reason,
        text,
      });
      close();
      notify("Thank you. A moderator will look at it.");
    };
    return form(
      { name: "Report", verb: "Send the report", submit },
      select("Reason", { name: "reason" }, REASONS),
      field("What happened?", { name: "text", tag: "textarea", rows: 3 }),
    );
  });
}
