// The owner's page, from a phone.

import {
  becomeAccount,
  field,
  finishMatches,
  isOnPage,
  link,
  sees,
  test,
} from "./support/accounts.ts";
import { expect } from "./support/fixtures.ts";

const EMAIL = "olga@example.org";

test("an owner approves a host, warns of a restart, and renames and bans a spammer", async ({
  visitor,
  server,
  serve,
}) => {
  await serve("--who-can-host", "approved");
  const [olga, spammer] = [await visitor("Olga"), await visitor("<b>Спамёр")];
  const { page } = olga;
  await becomeAccount(olga, EMAIL);
  await page.goto("owner");
  await sees(olga, "This page is for the server’s owner");
  server.grantOwner(EMAIL);
  await finishMatches(olga, "dice_board");

  await spammer.page.goto(".");
  await field(spammer, "Your name").fill(spammer.name);
  await spammer.button("Create a room").click();
  await sees(spammer, "Only approved people and groups");
  await page.goto("account");
  await link(olga, "Owner’s page").click();
  await sees(olga, "Today: 1. In 30 days: 1.");
  await olga.button(/asks to host/).click();
  await olga.button("Let them host").click();
  await sees(olga, /May host: .?<b>Спамёр/);
  await spammer.button("Create a room").click();
  await spammer.page.waitForURL(/\/r\//);
  await sees(spammer, "Add a bot");

  await olga.button("Announce a restart").click();
  await olga.button("Tell everyone").click();
  await sees(spammer, "The server restarts in 5 min.");
  await sees(olga, "Live rooms: 1");

  await field(olga, "Name or email").fill(" спамер");
  await olga.button("Find").click();
  await expect(olga.button(/^Olga/)).toBeHidden();
  await olga.button(/may host/).click();
  await field(olga, "Name").fill("Guest");
  await olga.button("Rename").click();
  await sees(spammer, "Guest");

  await olga.button("👑 Guest").click();
  await olga.button("Ban").click();
  await olga.button("Yes, ban").click();
  await isOnPage(spammer, "The owner of this server has banned you.");
  await sees(olga, "Live rooms: 0");
  await spammer.page.goto(".");
  await isOnPage(spammer, "The owner of this server has banned you.");
});
