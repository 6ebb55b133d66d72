// The ways in that the first load leaves out. Their words are in `web_entry.ftl`.

export { default as LoginPage } from "../telegram/LoginPage.svelte";
export { default as JoinPage } from "./JoinPage.svelte";
