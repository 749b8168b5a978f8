// Passwords, email, and the devices that are signed in.

import { post, remove } from "../core/api.js";
import { h } from "../core/dom.js";
import { field, form } from "../core/forms.js";
import { panel, replace } from "../core/frame.js";
import { pushIsOn, stopPush } from "../core/push.js";
import { signOut } from "../core/session.js";
import { confirmed, openSheet } from "../core/stage.js";
import { moment } from "../core/words.js";
import { currentPassword, newPassword } from "./entry.js";

export function signingIn(account) {
  const { email, pending_email: pending } = account.me;
  return panel(
    "Email and password",
    h(
      "p",
      email ? `Your email address is ${email}.` : "You have no confirmed email address.",
      pending && ` ${pending} waits to be confirmed.`,
    ),
    h(
      "details",
      h("summary", "Change your email address"),
      emailForm(account),
      email &&
        h(
          "button.quiet",
          { onclick: () => remove("/me/email").then(account.reload) },
          "Remove your address",
        ),
    ),
    h("details", h("summary", "Change your password"), passwordForm(account)),
  );
}

function change(account, path, done) {
  return async (values, element) => {
    await post(path, values);
    element.reset();
    await account.reload();
    return done;
  };
}

function emailForm(account) {
  const submit = change(account, "/me/email", "Open the link that was sent to you.");
  return form(
    { name: "Email", verb: "Send a link to confirm it", kind: "plain", submit },
    field("New email address", {
      name: "email",
      type: "email",
      required: true,
      autocomplete: "email",
    }),
    currentPassword("Your password"),
  );
}

function passwordForm(account) {
  const submit = change(account, "/me/password", "Your password is changed.");
  return form(
    { name: "Password", verb: "Change it", kind: "plain", submit },
    currentPassword("Current password"),
    newPassword("New password", "new_password"),
  );
}

export function devices(account) {
  const row = (token) =>
    h(
      "li",
      { key: token.id },
      h(
        "div.row",
        h(
          "span.about",
          h("b", token.name || "A device"),
          h("small", token.current ? "This browser" : `Since ${moment(token.created_at)}`),
        ),
        h(
          "button",
          {
            onclick: () =>
              token.current
                ? leave(account)
                : remove(`/me/tokens/${token.id}`).then(account.reload),
          },
          token.current ? "Sign out" : "Revoke",
        ),
      ),
    );
  return panel(
    "Devices",
    h("ul.rows", account.tokens.map(row)),
    h("button", { onclick: transfer }, "Sign in another device"),
  );
}

async function transfer() {
  const { code, expires_at: expires } = await post("/me/transfer");
  await openSheet("Sign in another device", () => [
    h(
      "p",
      `There, choose “Sign in”, then “Use a code from another device”. The code works once, until ${moment(expires)}. Give it to nobody else.`,
    ),
    h("p.code", code),
  ]);
}

async function leave(account) {
  const warning =
    "A guest has no password to come back with, so this browser loses your games for good.";
  if (account.me.guest && !(await confirmed("Sign out?", warning, "Sign out for good"))) return;
  if (pushIsOn()) await stopPush();
  await remove("/me/tokens/current");
  signOut();
  replace("/");
}
