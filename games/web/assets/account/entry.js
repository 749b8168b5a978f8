// The ways into an account.

import { get, post } from "../core/api.js";
import { h } from "../core/dom.js";
import { field, form } from "../core/forms.js";
import { page, replace } from "../core/frame.js";
import { DEVICE, afterSignIn, me, signIn } from "../core/session.js";
import { notify } from "../core/stage.js";

const username = () =>
  field("Username", {
    name: "username",
    required: true,
    autocomplete: "username",
    autocapitalize: "none",
    spellcheck: "false",
  });
const link = (path, text) => h("a", { href: `/#/${path}` }, text);

export function newPassword(label, name) {
  return field(label, {
    name,
    type: "password",
    required: true,
    autocomplete: "new-password",
    help: "At least 8 characters.",
  });
}

export function currentPassword(label = "Password") {
  return field(label, {
    name: "password",
    type: "password",
    required: true,
    autocomplete: "current-password",
  });
}

function enter(path, next) {
  return async (values) => {
    const given = Object.entries(values).filter(([, value]) => value !== "");
    signIn(await post(path, { ...Object.fromEntries(given), device: DEVICE }));
    replace(next ?? afterSignIn.path);
    afterSignIn.path = "/";
  };
}

const SCREENS = {
  "sign-in": (joinCode, guest) => [
    "Sign in",
    guest &&
      h(
        "p.refusal",
        "You are playing as a guest, whose games stay behind if you sign in. To keep them, ",
        link("sign-up", "sign up"),
        ".",
      ),
    form(
      {
        name: "Sign in",
        verb: "Sign in",
        submit: enter("/tokens", joinCode && `/join/${joinCode}`),
      },
      username(),
      currentPassword(),
    ),
    h(
      "p.links",
      link("sign-up", "Create an account"),
      link("forgot", "Forgot your password?"),
      link("transfer", "Use a code from another device"),
    ),
  ],
  "sign-up": (_, guest) => [
    "Create an account",
    h(
      "p",
      guest
        ? "Your games come with you."
        : "An account follows you to any device, and can play rated games.",
    ),
    form(
      { name: "Sign up", verb: "Sign up", submit: enter("/players") },
      username(),
      newPassword("Password", "password"),
      field("Email", {
        name: "email",
        type: "email",
        autocomplete: "email",
        help: "Optional. Without it, a lost password cannot be reset.",
      }),
    ),
  ],
  forgot: () => [
    "Forgot your password?",
    form(
      {
        name: "Forgotten password",
        verb: "Send a link",
        submit: (values) =>
          post("/password/forgot", values).then(
            () => "If an account has that address, a link is on its way.",
          ),
      },
      field("Email", { name: "email", type: "email", required: true, autocomplete: "email" }),
    ),
  ],
  reset: (code) => [
    "Choose a new password",
    form(
      {
        name: "New password",
        verb: "Save and sign in",
        submit: (values) => enter("/password/reset")({ ...values, code }),
      },
      newPassword("New password", "new_password"),
    ),
  ],
  // Mail scanners open links, so the one-use code is spent only by a tap.
  verify: (code) => [
    "Confirm your email address",
    form({ name: "Confirm", verb: "Confirm", submit: () => verify(code) }),
  ],
  transfer: () => [
    "Sign in with a code",
    h("p", "On the device that is signed in, open Account and choose “Sign in another device”."),
    form(
      { name: "Transfer", verb: "Sign in", submit: enter("/tokens/transfer") },
      field("Code", {
        name: "code",
        required: true,
        autocomplete: "one-time-code",
        autocapitalize: "characters",
      }),
    ),
  ],
};

async function verify(code) {
  await post("/email/verify", { code });
  replace(me() ? "/account" : "/sign-in");
  notify("Your email address is confirmed.");
}

export async function open(signal, name, code) {
  const guest = me() && (await get("/me", { signal })).guest;
  return () => {
    const [title, ...content] = SCREENS[name](code, guest);
    return page(title, h("div.panel", content));
  };
}
