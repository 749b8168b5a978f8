// The move that a player is putting together. Copies of a card are told apart by ids like "7h#1".

export const nameOf = (id) => id.split("#")[0];

export function numbered(names) {
  const copies = {};
  return names.map((name) => `${name}#${(copies[name] = (copies[name] ?? -1) + 1)}`);
}

export class Draft {
  constructor() {
    this.clear();
  }

  clear() {
    this.selected = [];
    this.staged = []; // melds set aside, to be laid in one action
    this.lifted = []; // cards of the pile that a take would bring, deepest first
    this.pins = {};
    this.refusal = null;
  }

  get groups() {
    return this.selected.length ? [...this.staged, this.selected] : this.staged;
  }

  get isEmpty() {
    return !this.groups.length && !this.lifted.length;
  }

  toggle(id) {
    this.refusal = null;
    delete this.pins[id];
    this.selected = this.selected.includes(id)
      ? this.selected.filter((each) => each !== id)
      : [...this.selected, id];
  }

  stage() {
    this.staged = this.groups;
    this.selected = [];
    this.refusal = null;
  }

  unstage(group) {
    this.staged = this.staged.filter((each) => each !== group);
    this.selected = [...group];
    this.refusal = null;
  }

  /** Hold the pile's top `count` cards beside the hand, with the deepest selected. */
  lift(pile, count) {
    const again = count === this.lifted.length;
    const held = this.selected.filter((id) => !this.lifted.includes(id));
    this.clear();
    if (again) return;
    this.lifted = pile.map((name, index) => `${name}#pile${index}`).slice(-count);
    this.selected = [this.lifted[0], ...held];
  }

  /** Return the cards as the API writes them, with their pins. */
  written(ids) {
    return ids.map((id) => (this.pins[id] ? `${nameOf(id)}=${this.pins[id]}` : nameOf(id)));
  }
}
