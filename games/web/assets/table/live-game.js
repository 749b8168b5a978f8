// One game, kept in step with the server.

import { backOff, get, getAll, post, postOnce } from "../core/api.js";
import { me } from "../core/session.js";
import { redraw } from "../core/stage.js";
import { recall, remember } from "../core/storage.js";
import { coalesced, follow } from "../core/stream.js";

const EVENTS_AT_ONCE = 200;
const WAIT_SECONDS = 25;

export class LiveGame {
  view = null;
  events = [];
  messages = [];
  unread = 0;
  linked = true;
  sending = false;
  retrying = false;
  rematchOffered = false;
  onChange = () => {};
  #receivedAt = 0;

  constructor(id, signal) {
    this.id = id;
    this.path = `/games/${id}`;
    this.signal = signal;
    this.refresh = coalesced(() => this.#load());
    this.refreshChat = coalesced(() => this.#loadChat());
  }

  /** The viewer's seat, which a player who resigned keeps; null for a spectator. */
  get seat() {
    return this.view.seats.find((seat) => seat.player && seat.player.id === me()?.id)?.seat ?? null;
  }

  get myTurn() {
    return Boolean(this.view.you?.legal.length);
  }

  /** Counted from the server's figure, since this device's clock may be wrong. */
  get secondsLeft() {
    const { seconds_left: left, paused } = this.view.turn;
    return paused ? left : left - (Date.now() - this.#receivedAt) / 1000;
  }

  recall(name, fallback = null) {
    return recall(`game:${this.id}`, {})[name] ?? fallback;
  }

  remember(name, value) {
    remember(`game:${this.id}`, { ...recall(`game:${this.id}`, {}), [name]: value });
  }

  startFollowing() {
    if (this.seat === null) return void this.#watch();
    const onEvent = (event) => {
      if (event.game !== this.id) return;
      if (event.type === "rematch") this.rematchOffered = true;
      if (event.type === "message" || event.type === "chat_changed")
        this.#persist(this.refreshChat);
      else if (event.seq === null || event.seq > this.view.version) this.#persist(this.refresh);
    };
    const onLink = (linked) => {
      this.linked = linked;
      if (linked) [this.refresh, this.refreshChat].forEach((work) => this.#persist(work));
      else this.#glance();
      redraw();
    };
    // A phone that slept may hold a dead stream, which is noticed only after a long silence.
    document.addEventListener("visibilitychange", () => document.hidden || this.#glance(), {
      signal: this.signal,
    });
    follow({ onEvent, onLink, signal: this.signal });
  }

  /** Send a move until it is answered. Its key and version keep a repeat from being played twice. */
  async move(actions, version) {
    const body = { actions, expected_version: version };
    const onRetry = () => {
      this.retrying = true;
      redraw();
    };
    this.sending = true;
    try {
      this.accept(await postOnce(`${this.path}/moves`, body, { tries: Infinity, onRetry }));
    } catch (problem) {
      if (problem.status === 409) this.#persist(this.refresh);
      throw problem;
    } finally {
      this.sending = this.retrying = false;
    }
  }

  /** Take a view that a request of ours was answered with. */
  accept(view) {
    this.#show(view, []);
    this.#persist(() => this.#catchUp(view));
  }

  /** The mark never moves back, so 0 only asks how many messages are unread. */
  async markRead(seq) {
    this.unread = (await post(`${this.path}/messages/read`, { seq })).unread;
  }

  async loadEarlier() {
    const first = this.events[0].seq;
    const after = Math.max(0, first - 1 - EVENTS_AT_ONCE);
    const { results } = await get(`${this.path}/events?after=${after}&limit=${EVENTS_AT_ONCE}`);
    this.events = [...results.filter((event) => event.seq < this.events[0].seq), ...this.events];
  }

  async #load() {
    await this.#catchUp(await get(this.path, { signal: this.signal }));
  }

  async #catchUp(view) {
    const after = this.events.at(-1)?.seq ?? Math.max(0, view.version - EVENTS_AT_ONCE);
    const events = after < view.version ? await getAll(`${this.path}/events?after=${after}`) : [];
    this.#show(
      view,
      events.filter((event) => event.seq <= view.version),
    );
  }

  #show(view, events) {
    if (this.signal.aborted) return;
    const fresh = events.filter((event) => event.seq > (this.events.at(-1)?.seq ?? 0));
    const before = this.view;
    this.events.push(...fresh);
    if (view.version >= (before?.version ?? 0)) {
      this.view = view;
      this.#receivedAt = Date.now();
    }
    this.onChange(before, fresh);
    redraw();
  }

  async #loadChat() {
    const messages = await getAll(`${this.path}/messages`);
    if (messages.length) await this.markRead(0);
    this.messages = messages;
    redraw();
  }

  /** Look once, so that play goes on while the stream is refused or lost. */
  #glance() {
    this.refresh().catch((error) => {
      if (error.status === undefined && error.name !== "AbortError") throw error;
    });
  }

  async #persist(work) {
    for (let failures = 1; !this.signal.aborted; failures++) {
      try {
        return await work();
      } catch (error) {
        if (error.status === undefined && error.name !== "AbortError") throw error;
        if (!error.passing && error.status !== 429) return;
        await backOff(failures);
      }
    }
  }

  /** A spectator's feed does not carry this game, so they wait on its own events. */
  async #watch() {
    const options = { signal: this.signal, patience: (WAIT_SECONDS + 10) * 1000 };
    const look = async () => {
      await get(`${this.path}/events?after=${this.view.version}&wait=${WAIT_SECONDS}`, options);
      await this.refresh();
      return !this.view.ended;
    };
    while (await this.#persist(look));
  }
}
