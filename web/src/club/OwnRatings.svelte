<!-- The user's own ratings with their charts: in every game, or in one. -->
<script lang="ts">
  import { t } from "../app/words.svelte";
  import { api } from "../net/api";
  import type { GameId } from "../protocol";
  import { ratingOf } from "../room/result";
  import Listing from "./Listing.svelte";
  import RatingChart from "./RatingChart.svelte";

  const { game }: { game?: GameId } = $props();
  const fetched = api.ownRatings();
</script>

<section class="panel stack">
  <h2>{t("club-your-rating")}</h2>
  {#await fetched then { rated, listed, games }}
    {#each games.filter((it) => !game || it.game === game) as rating (rating.game)}
      <div>
        <p class="figures">
          <span class="display rating">{ratingOf(rating.rating, rating.provisional)}</span>
          <span class="display">{t(`${rating.game}-name`)}</span>
          <span class="muted">{t("ratings-matches", { count: rating.matches })}</span>
        </p>
        <RatingChart {rating} />
      </div>
    {:else}
      <p class="muted">{t(rated ? "club-no-rating" : "club-guest-rating")}</p>
    {/each}
    {#if rated}<Listing {listed} />{/if}
  {:catch error}
    <p class="error">{(error as Error).message}</p>
  {/await}
  {#if !game}<a class="button" href="ratings">{t("club-leaderboards")}</a>{/if}
</section>

<style>
  .figures {
    display: flex;
    align-items: baseline;
    gap: 10px;
    margin-bottom: 6px;
  }

  .rating {
    font-size: 1.8rem;
  }
</style>
