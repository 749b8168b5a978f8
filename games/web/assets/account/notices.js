// How, and of what, a player is told.

import { patch, post } from "../core/api.js";
import { h } from "../core/dom.js";
import { field, form } from "../core/forms.js";
import { panel } from "../core/frame.js";
import { canPush, pushIsOn, startPush, stopPush } from "../core/push.js";
import { notify } from "../core/stage.js";
import { sentenceCase } from "../core/words.js";

const KINDS = {
  time_low: "Time is running low",
  sanctioned: "A word from the moderators",
  report_settled: "A report is settled",
};

export function notices(account) {
  const { me, channels } = account;
  const submit = async (values) => {
    await patch("/me", {
      notices_off: channels.kinds.filter((kind) => !values[kind]),
      email_notices: me.email ? Boolean(values.by_email) : undefined,
      quiet_hours: values.start && values.end ? { start: values.start, end: values.end } : null,
      time_zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
    });
    await account.reload();
    return "Saved.";
  };
  return panel(
    "Notices",
    push(channels),
    h(
      "details",
      h("summary", "What you are told, and when"),
      form(
        { name: "Notices", verb: "Save", kind: "plain", submit },
        channels.kinds.map((kind) =>
          field(KINDS[kind] ?? sentenceCase(kind), {
            name: kind,
            type: "checkbox",
            checked: !me.notices_off.includes(kind),
          }),
        ),
        me.email &&
          field("Also by email", { name: "by_email", type: "checkbox", checked: me.email_notices }),
        field("Quiet from", { name: "start", type: "time", value: me.quiet_hours?.start }),
        field("Quiet until", {
          name: "end",
          type: "time",
          value: me.quiet_hours?.end,
          help: "In this device's time zone. Leave both empty for no quiet hours.",
        }),
      ),
    ),
  );
}

function push(channels) {
  if (!channels.vapid_public_key) return h("p.aside", "This server has Web Push turned off.");
  if (!canPush)
    return h(
      "p.aside",
      "This browser cannot show notices here. On an iPhone, add Meldhouse to the home screen first.",
    );
  const test = () => post("/me/notices/test").then(() => notify("A test notice is on its way."));
  return h(
    "div.buttons",
    pushIsOn()
      ? [
          h("button", { onclick: stopPush }, "Turn off in this browser"),
          h("button", { onclick: test }, "Send a test"),
        ]
      : h("button.primary", { onclick: startPush }, "Turn on in this browser"),
  );
}
