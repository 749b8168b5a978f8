// My account: name, notices, vacation, devices and data.

import { get, getAll, patch, postOnce, remove } from "../core/api.js";
import { h } from "../core/dom.js";
import { field, form } from "../core/forms.js";
import { page, panel, replace } from "../core/frame.js";
import { looksControls } from "../core/looks.js";
import { me, rename } from "../core/session.js";
import { counted, moment, sentenceCase } from "../core/words.js";
import { notices } from "./notices.js";
import { ownData } from "./own-data.js";
import { devices, signingIn } from "./security.js";

export async function open() {
  if (!me()) {
    replace("/sign-in");
    return () => null;
  }
  const account = { reload: () => load(account) };
  await account.reload();
  return () =>
    page(
      "Account",
      account.sanctions.length > 0 &&
        panel(
          "From the moderators",
          account.sanctions.map((each) => sanction(account, each)),
        ),
      profile(account),
      notices(account),
      vacation(account),
      panel("Appearance", looksControls()),
      !account.me.guest && signingIn(account),
      devices(account),
      account.blocks.length > 0 && blocks(account),
      account.reports.length > 0 &&
        panel("Your reports", h("ul.rows", account.reports.map(report))),
      ownData(),
    );
}

async function load(account) {
  [
    account.me,
    account.channels,
    account.vacation,
    account.tokens,
    account.blocks,
    account.sanctions,
    account.reports,
  ] = await Promise.all([
    get("/me"),
    get("/channels"),
    get("/me/vacation"),
    getAll("/me/tokens"),
    getAll("/me/blocks"),
    getAll("/me/sanctions"),
    getAll("/me/reports"),
  ]);
  if (account.me.name !== me().name) rename(account.me.name);
}

function profile(account) {
  const submit = ({ name }) =>
    patch("/me", { name })
      .then(account.reload)
      .then(() => "Saved.");
  return panel(
    "You",
    account.me.guest
      ? h(
          "p",
          "You are a guest, known only to this browser. ",
          h("a", { href: "/#/sign-up" }, "Create an account"),
          " to keep your games safe.",
        )
      : h(
          "p",
          `Signed in as ${account.me.username}. `,
          h("a", { href: `/#/players/${account.me.id}` }, "See your profile"),
        ),
    h(
      "div.inline",
      form(
        { name: "Name", verb: "Save", kind: "plain", submit },
        field("Name at the table", { name: "name", required: true, value: account.me.name }),
      ),
    ),
  );
}

function vacation(account) {
  const { active, ends_at: ends, days_left: left, days_per_year: allowance } = account.vacation;
  const start = ({ days }) => postOnce("/me/vacation", { days: Number(days) }).then(account.reload);
  return panel(
    "Vacation",
    h(
      "p",
      active
        ? `You are away until ${moment(ends)}.`
        : "Stops your clock in games with turns of a day or more.",
      ` You have ${counted(left, "day")} left of ${allowance} a year.`,
    ),
    active &&
      h("button", { onclick: () => remove("/me/vacation").then(account.reload) }, "I am back"),
    !active &&
      left > 0 &&
      h(
        "div.inline",
        form(
          { name: "Vacation", verb: "Go on vacation", kind: "plain", submit: start },
          field("Days", {
            name: "days",
            type: "number",
            min: 1,
            max: left,
            required: true,
            value: String(Math.min(7, left)),
          }),
        ),
      ),
  );
}

function blocks(account) {
  return panel(
    "Blocked players",
    h(
      "ul.rows",
      account.blocks.map(({ player }) =>
        h(
          "li",
          { key: player.id },
          h(
            "div.row",
            h("bdi.about", player.name),
            h(
              "button",
              { onclick: () => remove(`/me/blocks/${player.id}`).then(account.reload) },
              "Unblock",
            ),
          ),
        ),
      ),
    ),
  );
}

function report({ id, player, reason, status, created_at: at }) {
  return h(
    "li",
    { key: id },
    h(
      "div.row",
      h("span.about", h("bdi", player.name), h("small", `${sentenceCase(reason)} · ${moment(at)}`)),
      h("b", sentenceCase(status)),
    ),
  );
}

function sanction(
  account,
  { id, kind, reason, active, until, can_appeal: canAppeal, appeal, created_at: at },
) {
  const submit = (values) => postOnce(`/me/sanctions/${id}/appeal`, values).then(account.reload);
  return h(
    "div.form",
    { key: id },
    h("h3", `${sentenceCase(kind)}, ${moment(at)}`),
    h("p", reason, active && until && ` It ends at ${moment(until)}.`),
    appeal && h("p.aside", `Your appeal is ${appeal.status}. ${appeal.answer ?? ""}`),
    canAppeal &&
      form(
        { name: `Appeal of ${moment(at)}`, verb: "Appeal", kind: "plain", submit },
        field(`Why should the ${kind.replace("_", " ")} be lifted?`, {
          name: "text",
          id: `appeal-${id}`,
          tag: "textarea",
          rows: 3,
          required: true,
        }),
      ),
  );
}
