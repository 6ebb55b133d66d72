/** One language's Fluent source, put together by `plugins/words.ts`. */
declare module "words:*" {
  const source: string;
  export default source;
}
