// The reader's language, and messages in it.

import { FluentBundle, FluentResource } from "@fluent/bundle";

import type { Lang, Person } from "../protocol";
import { isolated } from "./bidi";
import { recall } from "./storage";

/** Each language in its own words. */
export const LANGUAGES: Record<Lang, string> = { en: "English", ru: "Русский" };

export type Sources = Record<Lang, () => Promise<{ default: string }>>;

const SOURCES: Sources = {
  en: () => import("words:en"),
  ru: () => import("words:ru"),
};

function preferredLang(): Lang {
  const preferences = [recall("lang") ?? "", ...navigator.languages];
  const tags = preferences.map((tag) => tag.toLowerCase().split("-")[0] ?? "");
  return tags.find((tag): tag is Lang => Object.hasOwn(LANGUAGES, tag)) ?? "en";
}

class Words {
  lang = $state(preferredLang());
  bundle = $state.raw<FluentBundle>();
  /** Each part of the words, and its first load. */
  #parts = new Map<Sources, Promise<void>>([[SOURCES, Promise.resolve()]]);
  #wanted = this.lang;

  async load(lang: Lang): Promise<void> {
    this.#wanted = lang;
    const files = await Promise.all([...this.#parts.keys()].map((sources) => sources[lang]()));
    // Another part or language was asked for meanwhile, and must not be overwritten.
    if (lang !== this.#wanted || files.length < this.#parts.size) return this.load(this.#wanted);
    const bundle = new FluentBundle(lang, { useIsolating: false });
    for (const file of files) bundle.addResource(new FluentResource(file.default));
    this.bundle = bundle;
    this.lang = document.documentElement.lang = lang;
  }

  /** Adds the messages of pages that the first load leaves out. */
  extend(sources: Sources): Promise<void> {
    const loaded =
      this.#parts.get(sources) ?? Promise.resolve().then(() => this.load(this.#wanted));
    this.#parts.set(sources, loaded);
    // A part that cannot be fetched must not fail every later load.
    loaded.catch(() => this.#parts.delete(sources));
    return loaded;
  }
}

export const words = new Words();

/** A message as plain text. A missing message or argument is logged, which fails any test. */
export function t(id: string, args: Record<string, string | number> = {}): string {
  const pattern = words.bundle?.getMessage(id)?.value;
  const values = Object.fromEntries(Object.entries(args).map(([key, v]) => [key, isolated(v)]));
  const errors: Error[] = [];
  const text = pattern && words.bundle?.formatPattern(pattern, values, errors);
  if (!text || errors.length > 0) console.error(`Cannot say ${id}`, ...errors);
  return text ?? id;
}

/** A person's own name, or in the reader's language a bot's or a deleted user's. */
export function nameOf({ name, bot, deleted }: Person): string {
  if (!bot) return deleted ? t("deleted-user") : name;
  return t(`bot-${bot.kind}`) + (bot.number > 1 ? ` ${bot.number}` : "");
}

/** For a line on a phone, which a long name would fill. A namesake's number stays. */
export function shorten(name: string): string {
  return name.replace(/^(?=.{16})(.{9}\S?).*?( \(\d+\))?$/u, "$1…$2");
}

export function shortNameOf(person: Person): string {
  return shorten(nameOf(person));
}
