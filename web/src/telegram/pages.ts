// The pages that only a link from Telegram leads to.

export { default as LoginPage } from "./LoginPage.svelte";
export { default as MiniAppPage } from "./MiniAppPage.svelte";
