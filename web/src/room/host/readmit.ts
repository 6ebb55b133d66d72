// Undoing a kick.

import { toast } from "../../app/toast.svelte";
import { nameOf, t } from "../../app/words.svelte";
import type { Person } from "../../protocol";
import type { LiveRoom } from "../live.svelte";

/** They do not reappear by themselves, so the host is told what has to happen next. */
export async function readmit(live: LiveRoom, person: Person) {
  if (await live.send({ type: "readmit", member: person.id })) {
    toast.show(t("web-readmitted", { name: nameOf(person) }));
  }
}
