// The service worker that shows "Your turn", since a phone's browser lets no page do that itself.
// It handles no requests and caches nothing, so it can never serve an old app.

/** One thing at a time, or a notification could be shown after the order to close it. */
let queue = Promise.resolve();

/** A room has one notification at most. A message with no title only closes it. */
async function update({ room, title, body }, tab) {
  for (const shown of await self.registration.getNotifications({ tag: room })) shown.close();
  if (!title) return;
  const options = { body, tag: room, icon: "icons/192.png", data: { tab } };
  await self.registration.showNotification(title, options);
}

async function bringUp({ tag: room, data }) {
  const tab = await self.clients.get(data.tab);
  await (tab ? tab.focus() : self.clients.openWindow(room));
}

self.addEventListener("install", () => self.skipWaiting());

self.addEventListener("message", (event) => {
  queue = queue.then(() => update(event.data, event.source.id)).catch(console.warn);
  event.waitUntil(queue);
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(bringUp(event.notification));
});
