// The parts of a room that are left out of the first load. Their words are in `web_deferred.ftl`.

export { default as Attention } from "../phone/Attention.svelte";
export { default as Evening } from "./Evening.svelte";
export { default as HostDialog } from "./host/HostDialog.svelte";
export { default as MemberDialog } from "./lobby/MemberDialog.svelte";
export { default as MoreSettings } from "./lobby/MoreSettings.svelte";
export { default as Onlookers } from "./lobby/Onlookers.svelte";
export { matchNotice } from "./match/notices";
export { default as Pause } from "./match/Pause.svelte";
export { default as Result } from "./match/Result.svelte";
export { default as RulesDialog } from "./RulesDialog.svelte";
export { default as SettingsDialog } from "./SettingsDialog.svelte";
