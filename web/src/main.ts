// Starts the app once it has its words and knows who is here.

import "./styles/fonts.css";
import "./styles/base.css";
import "./styles/controls.css";

import { mount } from "svelte";

import App from "./App.svelte";
import { kept } from "./app/address";
import { session } from "./app/session.svelte";
import { words } from "./app/words.svelte";
import { guardTaps } from "./ui/tapGuard";
import { outliveTranslation } from "./ui/translation";

guardTaps();
outliveTranslation();
// A Mini App that has gone on from its first page and been reloaded.
if (kept().miniApp)
  void import("./telegram/pages").then((pages) => {
    pages.fitIntoTelegram();
  });

void Promise.all([words.load(words.lang), session.refresh()]).then(() =>
  mount(App, { target: document.body }),
);
