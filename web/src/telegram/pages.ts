// The Mini App, which the first load leaves out.

export { fitIntoTelegram } from "./fitIn";
export { default as MiniAppPage } from "./MiniAppPage.svelte";
