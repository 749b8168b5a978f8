// The buttons under the hand, and the line above it that says what to do.

import { inlineCard, isWild, spread, withCards } from "../cards/card.js";
import { h } from "../core/dom.js";
import { iconButton } from "../core/icons.js";
import { confirmed, openSheet } from "../core/stage.js";
import { counted, seatName, sentenceCase, verdict } from "../core/words.js";
import { nameOf } from "./draft.js";
import { endingCards } from "./hand.js";
import { cardsOf } from "./offers.js";
import { chooseWilds } from "./wilds.js";

const LONGEST_ON_A_BUTTON = 4;

export function prompt(table) {
  const { game, draft } = table;
  if (game.retrying) return "No connection. Your move is kept, and will be sent.";
  if (draft.refusal) return withCards(draft.refusal);
  if (!game.view.turn) return verdict(game.view, game.seat);
  if (!game.myTurn) return `Waiting for ${seatName(game.view, game.view.turn.seat)}`;
  if (draft.lifted.length) return ["Choose cards to go with ", inlineCard(nameOf(draft.lifted[0]))];
  return game.view.turn.phase === "play" ? playPrompt(table) : startPrompt(table.offers);
}

function startPrompt(offers) {
  const take = offers.reach || offers.plain("take");
  if (offers.plain("draw"))
    return take ? "Your turn: draw, or take from the pile" : "Your turn: draw from the stock";
  return `Your turn: ${[take && "take the upcard", offers.plain("pass") && "pass"].filter(Boolean).join(", or ")}`;
}

function playPrompt({ game, draft, offers }) {
  const [ending] = endingCards(game.view.you).values();
  if (draft.staged.length)
    return offers.canMeld
      ? "Choose the next meld, or lay them down"
      : "Choose more melds, then a card to knock with";
  if (draft.selected.length && offers.canLayOff) return "Tap a meld to lay off, or use a button";
  if (ending) return `You can ${ending} with a marked card`;
  const end = offers.plain("pass") ? "pass" : "discard";
  return offers.plays.length
    ? `Choose cards to play, then ${end}`
    : { pass: "Pass to end your turn", discard: "Choose a card to discard" }[end];
}

export function actionBar(table) {
  const { game, draft } = table;
  const buttons = game.myTurn ? (draft.isEmpty ? unselected(table) : selected(table)) : [];
  return [
    !draft.isEmpty && iconButton("close", "Clear the selection", () => draft.clear()),
    buttons.filter(Boolean).map(({ key, label, run, primary }) =>
      h(
        "button.act",
        {
          key,
          "data-act": key,
          class: { primary },
          disabled: !run,
          "aria-disabled": !run || game.sending,
          // The next move's button appears in the same place, so a double tap counts once.
          onclick: run && ((event) => event.detail > 1 || run()),
        },
        label,
      ),
    ),
  ];
}

function offer(table, action, label, primary = false) {
  return action && { key: action.type, label, primary, run: () => table.play(action) };
}

function unselected(table) {
  const { offers } = table;
  const [best] = offers.plays;
  const top = offers.table.discard.at(-1);
  const drop = async () => {
    const detail = "You sit out the rest of this deal, and add the points for a drop.";
    if (await confirmed("Drop out of this deal?", detail, "Drop out"))
      await table.play(offers.plain("drop"), offers.version);
  };
  const onButton = best && best.type !== "take" && cardsOf(best).length <= LONGEST_ON_A_BUTTON;
  return [
    offers.plain("drop") && { key: "drop", label: "Drop", run: drop },
    offer(table, offers.plain("pass"), "Pass"),
    offer(table, offers.plain("draw"), "Draw", true),
    offer(table, offers.plain("take"), top && ["Take ", inlineCard(top)], true),
    offer(table, offers.plain("knock"), "Big gin", true),
    onButton && {
      ...offer(table, best, [verbOf(best), " ", cardsOf(best).map(inlineCard)], true),
      key: "best",
    },
    offers.plays.length > Number(onButton) && playsButton(table),
    !best &&
      offers.legal.some((action) => action.type === "discard") && {
        key: "unready",
        label: "Discard",
      },
  ];
}

function selected(table) {
  const { offers, draft } = table;
  const { meld, fits, taking, shortOfContract } = offers;
  const take = taking > 1 ? `Take ${taking}` : "Take";
  const laying = meld || (offers.canLayOff && draft.selected.length > 0);
  const wilds = laying && draft.groups.flat().some((id) => isWild(id, offers.table.wild_rank));
  const meldLabel = meld?.melds.length > 1 ? `Lay ${meld.melds.length} melds` : "Meld";
  const buttons = [
    wilds && { key: "wilds", label: "Wilds", run: () => chooseWilds(table) },
    offers.canStage && {
      key: "stage",
      label: "Set aside",
      primary: shortOfContract,
      run: () => draft.stage(),
    },
    taking === 1 &&
      draft.groups.flat().length <= 1 &&
      offer(table, offers.plain("take"), ["Take ", inlineCard(nameOf(draft.lifted[0]))], true),
    fits.length === 1 && {
      ...offer(table, offers.layOff(fits[0]), taking ? `${take}, lay off` : "Lay off", true),
      key: "lay_off",
    },
    meld &&
      !shortOfContract && {
        ...offer(table, meld, taking ? `${take} and meld` : meldLabel, true),
        key: "meld",
      },
    ...offers.withCard.map((action, _, all) =>
      offer(
        table,
        action,
        [sentenceCase(action.type), all.length + fits.length < 2 && [" ", inlineCard(action.card)]],
        action.type !== "discard" || all.length + fits.length === 1,
      ),
    ),
  ].filter(Boolean);
  const idle = taking ? !meld : !buttons.length;
  if (!taking && !buttons.length && !draft.staged.length) return unselected(table);
  return [...buttons, idle && offers.plays.length > 0 && buttons.length < 3 && playsButton(table)];
}

function verbOf(action) {
  if (action.type !== "take") return sentenceCase(action.type);
  return `Take ${action.count > 1 ? `${action.count} ` : ""}and ${action.onto ? "lay off" : "meld"}`;
}

function playsButton(table) {
  const { plays } = table.offers;
  const run = async () => {
    const action = await openSheet("Ready plays", (close) => [
      h(
        "ul.plays",
        table.offers.plays.map((play) =>
          h(
            "li",
            { key: play.text },
            h("button", { onclick: () => close(play) }, describePlay(play, table.offers.table)),
          ),
        ),
      ),
      h("p.aside", "These are suggestions. For any other play, select its cards yourself."),
    ]);
    if (action) await table.play(action);
  };
  return { key: "plays", label: counted(plays.length, "play"), run };
}

/** A play as its verb and its cards. */
export function describePlay(action, { melds, wild_rank: wildRank }) {
  const options = { tile: true, wildRank };
  const target = melds.find((meld) => meld.id === action.onto);
  return [
    h("b", verbOf(action)),
    (action.melds ?? [action.cards ?? (action.card ? [action.card] : [])])
      .filter((cards) => cards.length)
      .map((cards) => spread(cards, options)),
    target && [h("span", "on"), spread(target.cards, options)],
  ];
}
