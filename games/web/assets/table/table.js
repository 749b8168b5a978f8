// One player's sitting at a game: what they have selected and seen, and the moves that they send.

import { Problem } from "../core/api.js";
import { notify, redraw, speak } from "../core/stage.js";
import { spokenCards } from "../cards/card.js";
import { Draft } from "./draft.js";
import { without } from "./hand-order.js";
import { Hand } from "./hand.js";
import { spokenEvent } from "./history.js";
import { Offers } from "./offers.js";
import { showDeal } from "./scores.js";
import { chooseReading, chooseWilds } from "./wilds.js";

const STALE = "The table changed before your move arrived. Have another look.";

export class Table {
  draft = new Draft();
  /** Where the last discard came from, for its flight. */
  discarder = null;
  #showingDeals = false;

  constructor(game, info) {
    this.game = game;
    this.info = info;
    this.hand = new Hand(game, this.draft);
    const seen =
      game.recall("seen") ??
      game.events.findLast(
        (event) => event.seat === game.seat && event.by === "player" && event.deal,
      )?.seq;
    /** The last event seen before this visit, until the player moves. */
    this.awaySince = game.seat !== null && seen < game.view.version ? seen : null;
    game.onChange = (before, events) => this.#changed(before, events);
    document.addEventListener("visibilitychange", () => this.#markSeen(), { signal: game.signal });
  }

  get offers() {
    return new Offers(this.game.view, this.draft);
  }

  /** Called once the screen is on show. */
  begin() {
    const { game } = this;
    if (!game.view.ended && !game.recall("promised")) game.remember("promised", game.view.fairness);
    if (game.recall("deals") === null)
      game.remember("deals", Math.max(0, game.view.scoresheet.length - 1));
    this.#markSeen();
    this.#showEndedDeals();
  }

  /** A choice that waited in a sheet gives the `version` of the table for which it was made. */
  async play(action, version = this.game.view.version) {
    const { game, draft } = this;
    if (game.sending) return;
    const played = action.card || action.cards || action.melds ? draft.groups.flat() : [];
    this.hand.origin = action.type === "take" ? ".pile" : ".stock";
    this.discarder = ".hand";
    try {
      await game.move([action], version);
    } catch (problem) {
      if (!(problem instanceof Problem)) throw problem;
      return this.#refused(action, version, problem);
    }
    game.remember("own", without(game.recall("own", []), played));
    draft.refusal = null;
    this.awaySince = null;
  }

  async #refused(action, version, problem) {
    const { draft, game } = this;
    // A notice outlasts the new view, which clears the draft.
    if (problem.code === "stale_version") return notify(STALE);
    if (problem.code === "ambiguous_meld" && problem.readings?.length) {
      const settled = await chooseReading(action, problem.readings, game.view.table.wild_rank);
      return settled && this.play(settled, version);
    }
    draft.refusal = problem.message;
    speak(spokenCards(draft.refusal));
    if (problem.code === "ambiguous_meld" && (await chooseWilds(this)) && this.offers.meld)
      await this.play(this.offers.meld, version);
  }

  #changed(before, events) {
    const { game, draft } = this;
    const { view } = game;
    const sameHand =
      before.table.deal === view.table.deal && String(before.you?.hand) === String(view.you?.hand);
    if (!sameHand || (draft.lifted.length && before.version !== view.version)) draft.clear();
    if (before.turn?.seat !== view.turn?.seat) draft.refusal = null;
    if (before.table.deal !== view.table.deal) {
      game.remember("own", []);
      if (game.recall("order") === "own") game.remember("order", null);
    }
    const discard = events.findLast((event) => event.type === "discarded");
    if (discard && discard.seat !== game.seat) this.discarder = `[data-seat="${discard.seat}"]`;
    for (const event of events) speak(spokenEvent(event));
    if (game.myTurn && events.some((event) => event.seat !== game.seat)) speak("Your turn.");
    this.#markSeen();
    this.#showEndedDeals();
  }

  #markSeen() {
    const { game } = this;
    const { deal, wild_rank: wildRank } = game.view.table;
    if (wildRank) game.remember("wilds", { ...game.recall("wilds"), [deal]: wildRank });
    if (document.hidden) this.awaySince ??= game.recall("seen");
    else game.remember("seen", game.view.version);
    redraw();
  }

  /** The next deal starts at once, so the end of each one stays on show until it is dismissed. */
  async #showEndedDeals() {
    const { game } = this;
    if (this.#showingDeals) return;
    this.#showingDeals = true;
    for (
      let seen = game.recall("deals", 0);
      seen < game.view.scoresheet.length && !game.signal.aborted;
    ) {
      await showDeal(game, game.view.scoresheet[seen]);
      game.remember("deals", ++seen);
    }
    this.#showingDeals = false;
  }
}
