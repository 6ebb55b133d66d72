// Tournaments, ratings and the big screen. They are fetched together, when first needed.

export { default as Hall } from "./Hall.svelte";
export { default as OwnRatings } from "./OwnRatings.svelte";
export { default as PlanSetup } from "./PlanSetup.svelte";
export { default as RatingsPage } from "./RatingsPage.svelte";
export { default as StandingsDialog } from "./StandingsDialog.svelte";
export { default as TableCall } from "./TableCall.svelte";
export { default as TvPage } from "./TvPage.svelte";
export { default as RatingNotes } from "./RatingNotes.svelte";
