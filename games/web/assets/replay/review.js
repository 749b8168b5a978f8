// The coach's review of a deal, beside its replay.

import { withCards } from "../cards/card.js";
import { h } from "../core/dom.js";
import { counted, sentenceCase, signed } from "../core/words.js";

const tenths = (points) => Math.round(points * 10) / 10;
const reviewed = (replay) => replay.review?.deals.find((each) => each.deal === replay.deal.deal);
const agrees = (decision) => decision.best === decision.played;
const moveText = (text) => withCards(text.replaceAll("layoff", "lay off"));

/** What the coach says of the move that the player made from the table on show. */
export function coachNotes(replay) {
  const next = replay.deal.frames[replay.index + 1];
  return reviewed(replay)
    ?.decisions.filter((decision) => decision.seq === next?.seq)
    .map((decision) =>
      h(
        `p.note.${decision.grade}`,
        h("b", `${sentenceCase(decision.grade)}: `),
        "here you chose to ",
        moveText(decision.played),
        ". ",
        !agrees(decision) && [
          "The coach would ",
          moveText(decision.best),
          decision.cost > 0 && `, about ${counted(tenths(decision.cost), "point")} better`,
          ". ",
        ],
        withCards(decision.reason),
      ),
    );
}

export function reviewView(replay) {
  const deal = reviewed(replay);
  const heading = h("h2", `Review of deal ${replay.deal.deal}`);
  if (!deal) {
    const waiting = replay.review?.ready
      ? "You had no part in this deal."
      : "The coach is going through it…";
    return [heading, h("p.aside", { role: "status" }, replay.reviewFault ?? waiting)];
  }
  const differing = deal.decisions.filter((decision) => !agrees(decision));
  return [
    heading,
    h(
      "dl.tally",
      h("div", h("dt", "Luck"), h("dd", deal.luck === null ? "?" : signed(tenths(deal.luck)))),
      h("div", h("dt", "Lost by play"), h("dd", tenths(deal.cost))),
      h(
        "div",
        h("dt", "As the coach"),
        h("dd", `${deal.decisions.length - differing.length}/${deal.decisions.length}`),
      ),
    ),
    h(
      "p.aside",
      "Estimates in points, from what you could know.",
      deal.luck === null && " Luck is told once the game is over.",
    ),
    h(
      "ul.decisions",
      differing.map((decision) => decisionRow(replay, decision)),
    ),
  ];
}

function decisionRow(replay, decision) {
  const before = replay.deal.frames.findIndex((frame) => frame.seq === decision.seq) - 1;
  const show = () => {
    replay.goTo(before);
    document.querySelector(".top-bar").scrollIntoView();
  };
  return h(
    "li",
    h(
      `button.${decision.grade}`,
      { onclick: show, "aria-current": before === replay.index },
      h("span", moveText(decision.played), h("small", " rather than ", moveText(decision.best))),
      h("small", sentenceCase(decision.grade), h("br"), signed(-tenths(decision.cost))),
    ),
  );
}
