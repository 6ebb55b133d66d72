// Whether this browser notifies of a turn, and the way to `public/notifier.js`, which does it.

import { urlOf } from "../app/address";
import { recall, remember } from "../app/storage";

type Obstacle = "denied" | "unsupported" | "insecure";

interface Note {
  title: string;
  body: string;
}

function isSupported(): boolean {
  return "Notification" in window && "serviceWorker" in navigator;
}

async function startWorker(): Promise<ServiceWorkerRegistration> {
  await navigator.serviceWorker.register(urlOf("notifier.js"));
  return navigator.serviceWorker.ready;
}

async function askForLeave(): Promise<Obstacle | undefined> {
  if (!isSecureContext) return "insecure";
  if (!isSupported()) return "unsupported";
  if ((await Notification.requestPermission()) !== "granted") return "denied";
  return startWorker().then(
    () => undefined,
    () => "unsupported",
  );
}

class Notifications {
  on = $state(recall("notify") !== null && isSupported() && Notification.permission === "granted");
  /** Why the last try to switch them on failed. */
  obstacle = $state<Obstacle>();
  #worker?: Promise<ServiceWorkerRegistration | undefined>;

  toggle = async () => {
    const wanted = !this.on;
    this.obstacle = wanted ? await askForLeave() : undefined;
    this.on = wanted && !this.obstacle;
    this.#worker = undefined;
    remember("notify", this.on ? "yes" : null);
  };

  /** Replaces the room's notification. Without a note it only closes it. */
  show(code: string, note?: Note) {
    // Registered anew on each visit, since a browser may drop an idle worker.
    this.#worker ??= startWorker().catch(() => undefined);
    const room = urlOf(`r/${code}`).href;
    void this.#worker.then((worker) => worker?.active?.postMessage({ room, ...note }));
  }
}

export const notifications = new Notifications();
