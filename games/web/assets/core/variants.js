// What /variants says of each game, and the terms of one game in words.

import { get } from "./api.js";
import { counted, sentenceCase, span } from "./words.js";

const SECONDS_A_TURN = 20;
const TURNS_A_DAY = 4; // by each player, in a game played by post
const LIVE_CLOCK = 3600;

let known = null;

/** Return the variants by key. */
export async function loadVariants() {
  known ??= Object.fromEntries((await get("/variants")).results.map((info) => [info.key, info]));
  return known;
}

function expectedDeals(info, options) {
  const { target, deals, pool } = { ...info.defaults, ...options };
  if (pool) return Math.round(pool / 20);
  const toTarget = target
    ? Math.max(1, Math.round((info.typical_deals * target) / (info.defaults.target ?? target)))
    : Infinity;
  return Math.min(toTarget, deals ?? 100);
}

/** Say how long `people` take over so many turns of a table, in one sitting. Bots take no time. */
export function sitting(turns, seats, people) {
  return span(Math.max(120, Math.ceil(turns / seats) * people * SECONDS_A_TURN));
}

/** Say how long a game will take. `people` counts the seats that are not bots. */
export function lengthOf(info, { options, seats, people, turnSeconds }) {
  const deals = expectedDeals(info, options);
  const turns = deals * info.typical_turns;
  const minutes = sitting(turns, seats, people);
  const size = `${deals > 1 ? "About " : ""}${counted(deals, "deal")}, some ${turns} turns in all`;
  if (people === 1 || turnSeconds < LIVE_CLOCK) return `${size}: around ${minutes}.`;
  const days = counted(Math.ceil(turns / seats / TURNS_A_DAY), "day");
  return `${size}: around ${minutes} in one sitting, or ${days} at ${TURNS_A_DAY} turns each a day.`;
}

export function lengthOfGame(info, game) {
  const people = game.seats.filter((seat) => !seat.bot).length;
  return lengthOf(info, {
    options: game.options,
    seats: game.seats.length,
    people,
    turnSeconds: game.clock.turn_seconds,
  });
}

export function optionText(value) {
  if (typeof value === "boolean") return value ? "Yes" : "No";
  return value === null ? "None" : sentenceCase(String(value));
}

/** Return short phrases for what sets this game apart. */
export function termsOf(info, game) {
  const { target, deals, ...others } = game.options ?? {};
  const changed = Object.entries(others).filter(([name, value]) => value !== info.defaults[name]);
  return [
    target && `To ${target} points`,
    deals && counted(deals, "deal"),
    `${span(game.clock.turn_seconds)} a turn`,
    game.clock.on_timeout === "forfeit" && "A missed turn forfeits",
    game.rated && "Rated",
    game.visibility === "public" && "Public",
    game.preset && "Stacked first deal",
    ...changed.map(
      ([name, value]) =>
        sentenceCase(name) + (value === true ? "" : `: ${optionText(value).toLowerCase()}`),
    ),
  ].filter(Boolean);
}
