// The player's own cards: tap to select, drag or Shift+arrow to sort.

import { card, cardWords, isWild } from "../cards/card.js";
import { h } from "../core/dom.js";
import { redraw } from "../core/stage.js";
import { nameOf, numbered } from "./draft.js";
import { flyFrom } from "./flight.js";
import { layOut } from "./hand-layout.js";
import { arrange, moved } from "./hand-order.js";

const DRAG_PIXELS = 12;
const CROWDED = 18;

export class Hand {
  /** Where new cards fly in from. */
  origin = ".stock";
  #box = null;
  #focused = null;
  #dragged = null;
  #ids = [];
  #layout = null;

  constructor(game, draft) {
    this.game = game;
    this.draft = draft;
  }

  get order() {
    return this.game.recall("order", "melds");
  }

  view() {
    const { game, draft } = this;
    const { you } = game.view;
    const { groups, melded } = arrange(you, this.order, game.recall("own", []));
    const aside = draft.staged.flat();
    const shown = [...groups, draft.lifted]
      .map((group) => group.filter((id) => !aside.includes(id)))
      .filter((group) => group.length);
    const before = this.#layout?.places;
    this.#ids = shown.flat();
    this.#layout = this.#box && layOut(shown, this.#box, this.#layout?.rows);
    const marks = { melded, fresh: freshIds(you), ending: endingCards(you), before };
    const props = {
      role: "toolbar",
      "aria-label": `Your hand, ${you.hand.length} cards. Arrow keys move; with Shift they sort.`,
      // Where nothing is melded during play, the table has height to spare.
      class: {
        crowded: you.hand.length + draft.lifted.length > CROWDED,
        roomy: game.view.seats[you.seat].opened === null,
      },
      style: { "--card": `${this.#layout?.width ?? 0}px` },
      mounted: (element) => this.#measure(element),
      onkeydown: (event) => this.#onKey(event),
    };
    return h("div.hand", props, this.#layout && this.#ids.map((id) => this.#card(id, marks)));
  }

  #card(id, { melded, fresh, ending, before }) {
    const { wild_rank: wildRank } = this.game.view.table;
    const [name] = this.draft.written([id]);
    const { x, y, row } = this.#layout.places.get(id);
    const lifted = this.draft.lifted.includes(id);
    const finish = ending.get(nameOf(id));
    const notes = [
      cardWords(name),
      isWild(name, wildRank) && "wild",
      melded.has(id) && "in a meld",
      fresh.has(id) && "new",
      lifted && "from the pile",
      finish && `can ${finish}`,
    ];
    const entry = this.#ids.includes(this.#focused) ? this.#focused : this.#ids[0];
    return h(
      "button.held",
      {
        key: id,
        "data-card": nameOf(id),
        "data-home": id === entry,
        "aria-label": notes.filter(Boolean).join(", "),
        "aria-pressed": this.draft.selected.includes(id),
        tabindex: id === entry ? 0 : -1,
        class: {
          melded: melded.has(id),
          fresh: fresh.has(id),
          lifted,
          ending: finish,
          dragged: id === this.#dragged,
          lower: row > 0,
          lowest: row > 0 && row === this.#layout.rows - 1,
        },
        style: { left: `${x}px`, top: `${y}px` },
        mounted: before && flyFrom(lifted ? ".pile" : this.origin),
        onfocus: () => (this.#focused = id),
        onclick: () => this.#dragged || this.draft.toggle(id),
        onpointerdown: (event) => this.#beginDrag(id, event),
      },
      card(name, { wildRank }),
    );
  }

  #measure(element) {
    const observer = new ResizeObserver(([{ contentRect }]) => {
      if (!element.isConnected) return observer.disconnect();
      this.#box = contentRect;
      redraw();
    });
    observer.observe(element);
  }

  #put(id, place) {
    if (!this.draft.lifted.length && !this.draft.staged.length && place !== this.#ids.indexOf(id)) {
      this.game.remember("own", moved(this.#ids, id, place));
      this.game.remember("order", "own");
    }
  }

  #onKey(event) {
    const at = this.#ids.indexOf(this.#focused);
    const last = this.#ids.length - 1;
    const wanted = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: last }[event.key];
    if (event.key === "Escape") this.draft.clear();
    if (wanted === undefined) return;
    event.preventDefault();
    const place = Math.max(0, Math.min(last, wanted));
    if (event.shiftKey) this.#put(this.#focused, place);
    else event.currentTarget.children[place].focus();
  }

  #beginDrag(id, start) {
    const hand = start.currentTarget.parentElement.getBoundingClientRect();
    const dragging = new AbortController();
    const onMove = (event) => {
      if (!this.#dragged && Math.hypot(event.x - start.x, event.y - start.y) < DRAG_PIXELS) return;
      this.#dragged = id;
      this.#put(id, this.#nearest(event.x - hand.x, event.y - hand.y));
      redraw();
    };
    const onEnd = () => {
      dragging.abort();
      // The click that ends a drag comes after this, and must not select the card.
      setTimeout(() => {
        this.#dragged = null;
        redraw();
      });
    };
    for (const [type, listener] of Object.entries({
      pointermove: onMove,
      pointerup: onEnd,
      pointercancel: onEnd,
    })) {
      addEventListener(type, listener, { signal: dragging.signal });
    }
  }

  #nearest(x, y) {
    const { places, width } = this.#layout;
    const distances = this.#ids.map((id) =>
      Math.hypot(places.get(id).x + width / 4 - x, places.get(id).y + width / 2 - y),
    );
    return distances.indexOf(Math.min(...distances));
  }
}

function freshIds(you) {
  const ids = numbered(you.hand).reverse();
  return new Set(
    you.drawn.flatMap((name) =>
      ids.splice(
        ids.findIndex((id) => nameOf(id) === name),
        1,
      ),
    ),
  );
}

/** Return the cards with which the deal can be ended, unless that is true of all that may be discarded. */
export function endingCards(you) {
  const endings = you.legal.filter((action) => action.card && action.type !== "discard");
  const discards = you.legal.filter((action) => action.type === "discard");
  return new Map(
    endings.length < discards.length ? endings.map((action) => [action.card, action.type]) : [],
  );
}
