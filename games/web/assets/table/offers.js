// What can be done with the selected cards. A kind of action is offered when `you.legal` lists one
// of that kind, and the server judges whatever is composed beyond that list.

import { unpinned } from "../cards/card.js";
import { nameOf } from "./draft.js";

const SMALLEST_MELD = 3;

export const cardsOf = (action) => action.melds?.flat() ?? action.cards ?? [];
export const laysCards = (action) => action.type !== "knock" && cardsOf(action).length > 0;

const bag = (names) => names.map(unpinned).sort().join(" ");

export class Offers {
  constructor(view, draft) {
    this.legal = view.you?.legal ?? [];
    this.table = view.table;
    this.version = view.version;
    this.draft = draft;
    this.taking = draft.lifted.length;
    /** The listed melds, lay-offs and takes that use a card, best first. */
    this.plays = this.legal.filter(
      (action) => laysCards(action) && (!this.taking || (action.count ?? 1) === this.taking),
    );
  }

  /** Return the listed action of this type that names no card. */
  plain(type) {
    return this.legal.find(
      (action) => action.type === type && !action.card && !cardsOf(action).length,
    );
  }

  /** Return the listed ways to end the turn with the one selected card. */
  get withCard() {
    const { selected, staged } = this.draft;
    if (selected.length !== 1) return [];
    const listed = this.legal.filter((action) => action.card === nameOf(selected[0]));
    if (!staged.length) return listed;
    return listed
      .filter((action) => action.type === "knock")
      .map((knock) => ({ ...knock, melds: this.#written(staged) }));
  }

  /** How many cards of the pile can be lifted, to be used at once. */
  get reach() {
    const takes = this.legal.filter((action) => action.type === "take" && laysCards(action));
    return takes.some((take) => take.count > 1)
      ? this.table.discard.length
      : Math.min(1, takes.length);
  }

  get canMeld() {
    return this.taking > 0 || this.legal.some((action) => action.type === "meld");
  }

  get canLayOff() {
    return (
      (this.taking > 0 && this.table.melds.length > 0) ||
      this.legal.some((action) => action.type === "lay_off")
    );
  }

  /** A knock that has a limit may name its melds. */
  get canNameMelds() {
    return this.table.knock_limit !== null && this.legal.some((action) => action.type === "knock");
  }

  get canStage() {
    const { selected, staged } = this.draft;
    const joins = this.canMeld && staged.length > 0 && this.table.frozen !== null;
    return (this.canMeld || this.canNameMelds) && selected.length >= (joins ? 1 : SMALLEST_MELD);
  }

  /** Whether the deal's contract asks for more melds than the draft holds. */
  get shortOfContract() {
    const { contract } = this.table;
    return Boolean(contract) && (this.meld?.melds.length ?? 0) < contract.sets + contract.runs;
  }

  /** Return the action that lays the draft's melds, if it has any. */
  get meld() {
    const { groups, staged, pins } = this.draft;
    if (!this.canMeld || groups.flat().length < SMALLEST_MELD) return null;
    const melds = this.#written(groups);
    // Selecting all the cards of a listed play is enough, however it divides them.
    const listed = this.plays.find(
      (play) => play.melds?.length > 1 && bag(cardsOf(play)) === bag(melds.flat()),
    );
    return listed && !staged.length && !Object.keys(pins).length
      ? listed
      : { ...this.#start("meld"), melds };
  }

  layOff(onto) {
    return { ...this.#start("lay_off"), cards: this.draft.written(this.draft.selected), onto };
  }

  /** Return the numbers of the melds on which the selected cards are listed as fitting. */
  get fits() {
    const selected = bag(this.draft.selected.map(nameOf));
    const listed = this.plays.filter((play) => play.onto && bag(play.cards) === selected);
    return this.draft.staged.length ? [] : [...new Set(listed.map((play) => play.onto))];
  }

  #start(type) {
    return this.taking ? { type: "take", count: this.taking } : { type };
  }

  #written(groups) {
    return groups.map((group) => this.draft.written(group));
  }
}
