// Numbers, times and names as people say them.

const UNITS = [
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
];

export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function listed(words) {
  return new Intl.ListFormat("en-GB").format(words);
}

export function sentenceCase(code) {
  return code[0].toUpperCase() + code.slice(1).replaceAll("_", " ");
}

export function signed(points) {
  return points > 0 ? `+${points}` : figure(points);
}

export function figure(points) {
  return String(points).replace("-", "−");
}

/** "3 days", to the nearest whole unit. */
export function span(seconds) {
  const [unit, size] = UNITS.find(([, each]) => seconds >= each) ?? UNITS.at(-1);
  return counted(Math.round(seconds / size), unit);
}

/** "2d 23h", "5h 10m" or "4:07". */
export function countdown(seconds) {
  const left = Math.max(0, Math.floor(seconds));
  const [days, hours, minutes] = [left / 86400, (left / 3600) % 24, (left / 60) % 60].map(
    Math.floor,
  );
  if (days) return `${days}d ${hours}h`;
  return hours ? `${hours}h ${minutes}m` : `${minutes}:${String(left % 60).padStart(2, "0")}`;
}

export function moment(time) {
  return new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

/** The name at a seat. A bot is called what the server's sentences call it. */
export function seatName(game, number) {
  const seat = game.seats[number];
  if (seat.player) return seat.player.name;
  if (!seat.bot) return seat.invited?.name ?? "Open seat";
  return `${sentenceCase(seat.bot)} bot ${number}`;
}

/** "You win", "Ada and Ben win", or why nobody does. */
export function verdict(game, ownSeat) {
  if (game.status === "cancelled") return "Cancelled";
  if (!game.winners.length) return "Nobody wins";
  const others = game.winners
    .filter((seat) => seat !== ownSeat)
    .map((seat) => seatName(game, seat));
  if (others.length < game.winners.length) return `${listed(["You", ...others])} win`;
  return `${listed(others)} ${others.length > 1 ? "win" : "wins"}`;
}
