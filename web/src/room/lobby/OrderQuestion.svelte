<!-- Asks the host before they remove a member or hand the room over, and says what it may cost. -->
<script lang="ts" module>
  export type Order = "make_host" | "unseat" | "kick";
</script>

<script lang="ts">
  import { nameOf, t } from "../../app/words.svelte";
  import type { Person } from "../../protocol";
  import type { LiveRoom, Snapshot } from "../live.svelte";
  import Question from "../Question.svelte";

  interface Props {
    live: LiveRoom;
    now: Snapshot;
    order: Order;
    person: Person;
    onclose: () => void;
  }

  const { live, now, order, person, onclose }: Props = $props();

  // The words do not depend on whether the player is connected or moving, which can change
  // between the question and the answer.
  const risks = $derived.by(() => {
    if (order === "make_host") return [];
    const { phase, seats, tournament } = now.room;
    const isAmong = (people: Person[] = []) => people.some(({ id }) => id === person.id);
    const entered = tournament?.stage !== "over" && isAmong(tournament?.standings);
    const playing = entered ? tournament?.stage === "round" : phase === "playing" && isAmong(seats);
    return [...(playing ? ["match"] : []), ...(entered ? ["tournament"] : [])];
  });
</script>

<Question
  {live}
  command={{ type: order, member: person.id }}
  title={t(`web-ask-${order}`, { name: nameOf(person) })}
  warnings={[
    ...(person.bot ? [] : [t(`web-ask-${order}-warning`)]),
    ...risks.map((risk) => t(`web-removal-${risk}`)),
  ]}
  yes={t(`web-ask-${order}-yes`)}
  {onclose}
/>
