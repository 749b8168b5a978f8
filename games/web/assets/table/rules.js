import { h } from "../core/dom.js";
import { chips } from "../core/frame.js";
import { openSheet } from "../core/stage.js";
import { optionText, termsOf } from "../core/variants.js";
import { sentenceCase } from "../core/words.js";

export function showRules(info, game) {
  return openSheet(`Rules of ${info.name}`, () => [
    h("p.lead", info.rules),
    h(
      "p",
      "A set is three or more cards of one rank. A run is three or more in a row, of one suit. Both are melds.",
    ),
    chips([...termsOf(info, game), info.lowest_wins ? "Lowest total wins" : "Highest total wins"]),
    h("h3", "At this table"),
    h(
      "ul.tips",
      h("li", "Tap cards to select them, then a button. Only what is allowed is offered."),
      h("li", "Cream cards are in a meld of your hand's best layout. Violet ones are wild."),
      h(
        "li",
        "To lay several melds at once, set each aside. To lay off, select cards and tap a meld.",
      ),
      h("li", "Drag a card to sort by hand. On a keyboard: arrows, Space, and Shift with arrows."),
    ),
    h("h3", "Options of this game"),
    h(
      "dl.options",
      info.options.map((option) =>
        h(
          "div",
          h("dt", `${sentenceCase(option.name)}: ${optionText(game.options[option.name])}`),
          h("dd", option.description),
        ),
      ),
    ),
  ]);
}
