// Choosing a game. Its options, and what they mean, come from /variants.

import { get } from "../core/api.js";
import { h } from "../core/dom.js";
import { field, form, segments, select } from "../core/forms.js";
import { page, panel } from "../core/frame.js";
import { BOT_LEVELS, CLOCKS, createGame, nameField } from "../core/seating.js";
import { ensurePlayer, me } from "../core/session.js";
import { lengthOf, loadVariants, optionText } from "../core/variants.js";
import { sentenceCase } from "../core/words.js";

const TIMEOUTS = [
  ["autoplay", "A plain turn is played for you"],
  ["forfeit", "You lose the game"],
];

export async function open(signal, key) {
  const [variants, account] = await Promise.all([loadVariants(), me() && get("/me", { signal })]);
  const plan = { registered: account?.guest === false, level: "medium", turnSeconds: 259200 };
  chooseVariant(plan, variants[Object.hasOwn(variants, key) ? key : "gin"]);
  const submit = (values) => create(plan, values);
  return () =>
    page(
      "New game",
      form(
        {
          name: "New game",
          verb: plan.bots === plan.seats - 1 ? "Deal" : "Create and invite",
          submit,
        },
        panel("Game", gameChoice(plan, variants)),
        panel("Players", players(plan)),
        panel("Clock", clockChoice(plan)),
        h(
          "p.estimate",
          { role: "status" },
          lengthOf(plan.info, { ...plan, people: plan.seats - plan.bots }),
        ),
      ),
    );
}

function chooseVariant(plan, info) {
  Object.assign(plan, { info, seats: info.default_seats, bots: 0, options: {} });
}

function gameChoice(plan, variants) {
  const names = Object.values(variants).map((info) => [info.key, info.name]);
  return [
    segments("Variant", plan.info.key, names, (key) => chooseVariant(plan, variants[key])),
    h("p.aside", plan.info.rules),
    lengthChoice(plan),
    h(
      "details",
      { key: plan.info.key },
      h("summary", "House rules"),
      plan.info.options.map((option) => optionField(plan, option)),
    ),
  ];
}

function clockChoice(plan) {
  const onchange = (event) => (plan.turnSeconds = Number(event.target.value));
  return [
    select(
      "Time for each turn",
      { name: "clock", value: String(plan.turnSeconds), onchange },
      CLOCKS,
    ),
    select("When it runs out", { name: "on_timeout" }, TIMEOUTS),
  ];
}

function lengthChoice(plan) {
  const { deals, target, pool, ...others } = plan.options;
  const { defaults } = plan.info;
  const lengths = {
    one: ["One deal", { deals: 1 }],
    short: [
      "Short",
      defaults.target ? { target: defaults.target / 2 } : defaults.deals > 3 && { deals: 3 },
    ],
    full: ["Full game", {}],
  };
  const offered = Object.keys(lengths).filter((name) => lengths[name][1]);
  const current = offered.find(
    (name) => JSON.stringify(lengths[name][1]) === JSON.stringify({ deals, target, pool }),
  );
  return segments(
    "Length",
    current,
    offered.map((name) => [name, lengths[name][0]]),
    (name) => (plan.options = { ...others, ...lengths[name][1] }),
  );
}

/** Only what the player changes is sent, since some defaults depend on the seats or on other options. */
function optionField(plan, option) {
  const value = Object.hasOwn(plan.options, option.name)
    ? plan.options[option.name]
    : plan.info.defaults[option.name];
  const label = sentenceCase(option.name);
  const common = { name: `option-${option.name}`, help: option.description };
  const set = (chosen) => (plan.options[option.name] = chosen);
  const onchange = ({ target }) =>
    set(
      target.value === "" ? null : option.type === "integer" ? Number(target.value) : target.value,
    );
  if (option.type === "boolean")
    return field(label, {
      ...common,
      type: "checkbox",
      checked: value,
      onchange: (event) => set(event.target.checked),
    });
  if (option.choices.length) {
    const choices = [
      ...(option.nullable ? [["", "None"]] : []),
      ...option.choices.map((choice) => [choice, optionText(choice)]),
    ];
    return select(label, { ...common, value: String(value ?? ""), onchange }, choices);
  }
  const limits = {
    min: option.minimum,
    max: option.maximum,
    required: !option.nullable,
    placeholder: option.nullable ? "None" : null,
  };
  return field(label, {
    ...common,
    ...limits,
    type: "number",
    inputmode: "numeric",
    value: String(value ?? ""),
    onchange,
  });
}

function players(plan) {
  const counts = (numbers) => numbers.map((number) => [number, number || "None"]);
  const setSeats = (seats) =>
    Object.assign(plan, {
      seats,
      bots: plan.bots === plan.seats - 1 ? seats - 1 : Math.min(plan.bots, seats - 1),
    });
  return [
    nameField(),
    plan.info.seat_counts.length > 1 &&
      segments("Seats", plan.seats, counts(plan.info.seat_counts), setSeats),
    segments(
      "Bots",
      plan.bots,
      counts([...Array(plan.seats).keys()]),
      (bots) => (plan.bots = bots),
    ),
    plan.bots > 0 &&
      segments("Strength of the bots", plan.level, BOT_LEVELS, (level) => (plan.level = level)),
    plan.bots < plan.seats - 1 && [
      field("Invite by username", {
        name: "invite",
        autocapitalize: "none",
        help: "Optional, with commas between. You also get a link to share.",
      }),
      field("List in the lobby", {
        name: "public",
        type: "checkbox",
        help: "Anyone may take a free seat, or watch without seeing hands.",
      }),
    ],
    plan.registered &&
      !plan.bots &&
      field("Rated", { name: "rated", type: "checkbox", help: "Every player needs an account." }),
  ];
}

async function create(plan, values) {
  await ensurePlayer(values.name);
  await createGame({
    variant: plan.info.key,
    options: plan.options,
    seats: plan.seats,
    bots: Array(plan.bots).fill(plan.level),
    invite: (values.invite ?? "").split(/[\s,;@]+/).filter(Boolean),
    clock: { turn_seconds: plan.turnSeconds, on_timeout: values.on_timeout },
    visibility: values.public ? "public" : "private",
    rated: Boolean(values.rated),
  });
}
