// The part of the app that a guest who only plays never has to fetch.

export { default as MergeDialog } from "./MergeDialog.svelte";
export { default as Pages } from "./Routes.svelte";
