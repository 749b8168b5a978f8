// Web Push for this browser.

import { Problem, get, post, remove } from "./api.js";
import { h } from "./dom.js";
import { DEVICE, me } from "./session.js";
import { notify } from "./stage.js";
import { recall, remember } from "./storage.js";

export const canPush =
  "serviceWorker" in navigator && "PushManager" in window && "Notification" in window;

export function pushIsOn() {
  return canPush && Notification.permission === "granted" && recall("device")?.player === me()?.id;
}

export function pushButton(label) {
  return (
    canPush &&
    me() &&
    !pushIsOn() &&
    Notification.permission !== "denied" &&
    h("button", { key: "push", onclick: startPush }, label)
  );
}

function refusal(detail) {
  return new Problem({ status: 400, code: "no_push", detail });
}

export async function startPush() {
  // Safari grants this only while the tap is fresh, so it comes before any request.
  if ((await Notification.requestPermission()) !== "granted") {
    throw refusal(
      "This browser blocks notices from Meldhouse. Allow them in its settings for the site.",
    );
  }
  const key = (await get("/channels")).vapid_public_key;
  if (!key) throw refusal("This server has Web Push turned off.");
  const { pushManager } = await navigator.serviceWorker.ready;
  await (await pushManager.getSubscription())?.unsubscribe();
  const subscription = await pushManager
    .subscribe({ userVisibleOnly: true, applicationServerKey: key })
    .catch(() => {
      throw refusal("This browser could not reach its push service.");
    });
  const { endpoint, keys } = subscription.toJSON();
  const device = await post("/me/devices", { channel: "web_push", name: DEVICE, endpoint, keys });
  remember("device", { id: device.id, player: me().id });
  notify("Notices are on for this browser.");
}

export async function stopPush() {
  const { pushManager } = await navigator.serviceWorker.ready;
  await (await pushManager.getSubscription())?.unsubscribe();
  const { id } = recall("device");
  remember("device", null);
  await remove(`/me/devices/${id}`).catch((problem) => {
    if (problem.status !== 404) throw problem;
  });
}
