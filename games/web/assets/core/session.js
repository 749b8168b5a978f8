// Who is playing in this browser.

import { post } from "./api.js";
import { forgetAll, recall, remember } from "./storage.js";

export const DEVICE = "Web browser";

/** Where signing in leads: home, or the screen that asked for it. */
export const afterSignIn = { path: "/" };

export function me() {
  return recall("session")?.player ?? null;
}

export function signIn({ player, token }) {
  remember("session", { player, token });
}

export function rename(name) {
  signIn({ ...recall("session"), player: { ...me(), name } });
}

export function signOut() {
  remember("session", null);
  remember("device", null);
  forgetAll("game:");
}

/** Become a guest, unless someone is signed in already. */
export async function ensurePlayer(name) {
  if (!me()) signIn(await post("/guests", { name: name?.trim() || undefined, device: DEVICE }));
}
