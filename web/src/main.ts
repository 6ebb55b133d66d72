// Starts the app once it has its words and knows who is here.

import "./styles/fonts.css";
import "./styles/base.css";
import "./styles/controls.css";

import { mount } from "svelte";

import App from "./App.svelte";
import { session } from "./app/session.svelte";
import { words } from "./app/words.svelte";
import { guardTaps } from "./ui/tapGuard";
import { outliveTranslation } from "./ui/translation";

guardTaps();
outliveTranslation();

void Promise.all([words.load(words.lang), session.refresh()]).then(() =>
  mount(App, { target: document.body }),
);
