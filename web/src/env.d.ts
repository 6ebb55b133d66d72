/** Each game's words, by the name of its folder. */
declare module "words:games" {
  const sources: Record<import("./protocol").GameId, import("./app/words.svelte").Sources>;
  export default sources;
}

/** One language's Fluent source, put together by `plugins/words.ts`. */
declare module "words:*" {
  const source: string;
  export default source;
}

/** The address of each emblem by its name, from `plugins/art.ts`. */
declare module "art:*" {
  const urls: Record<string, string>;
  export default urls;
}
