<!-- The ways in for a visitor, the profile for an account, and both for a guest. -->
<script lang="ts">
  import { address, setAddress } from "../app/address";
  import { session } from "../app/session.svelte";
  import { toast } from "../app/toast.svelte";
  import { t } from "../app/words.svelte";
  import Club from "../club/Club.svelte";
  import Page from "../pages/Page.svelte";
  import { announcePage } from "../ui/focus";
  import Icon from "../ui/Icon.svelte";
  import NameAndLanguage from "../ui/NameAndLanguage.svelte";
  import { account } from "./account.svelte";
  import AfterReset from "./AfterReset.svelte";
  import BackToRoom from "./BackToRoom.svelte";
  import DataSection from "./DataSection.svelte";
  import EmailSection from "./EmailSection.svelte";
  import { isGuest } from "./logins";
  import LogoutSection from "./LogoutSection.svelte";
  import Section from "./Section.svelte";
  import TelegramSection from "./TelegramSection.svelte";
  import WaysIn from "./WaysIn.svelte";

  const FAILURES = ["telegram_off", "rate_limited"];
  const { user } = $derived(session);
  const { now } = $derived(account);

  /** Why "Log in with Telegram" came back empty-handed. */
  const failure = address().searchParams.get("error");
  setAddress("account");

  const { reset } = account;
  account.reset = undefined;
  let telegram = $state<TelegramSection>();

  function rename() {
    const field = document.querySelector<HTMLInputElement>("[name=nickname]");
    field?.focus();
    field?.select();
  }
</script>

<Page title={t("web-account")} wide={user !== null}>
  {#if now}
    <div class="stack">
      <div class="banner felt">
        <div class="who">
          {#key user?.id}
            <h1 tabindex="-1" {@attach announcePage}>
              <bdi>{user?.name ?? t("web-account")}</bdi>
            </h1>
          {/key}
          <p class="muted">
            {t(`account-pitch-${!user ? "visitor" : isGuest(now) ? "guest" : "member"}`)}
          </p>
        </div>
        {#if user}
          <a class="button" href="history"><Icon name="history" />{t("web-history")}</a>
          {#if now.owner}<a class="button" href="owner">{t("account-owner")}</a>{/if}
          <BackToRoom />
        {/if}
      </div>
      {#if failure !== null}
        <p class="panel error" role="alert">
          {t(`refusal-${FAILURES.includes(failure) ? failure : "telegram_login_failed"}`)}
        </p>
      {/if}

      {#if reset && user?.id === reset.user.id}
        <AfterReset
          name={user.name}
          unlinked={reset.telegram_unlinked && !now.telegram}
          onlink={telegram?.begin}
          onrename={rename}
        />
      {/if}

      <div class="columns">
        <div class="stack">
          {#if now.merge_offer && account.postponed}
            <button class="button" onclick={() => (account.postponed = false)}>
              {t("account-merge-title", { name: now.merge_offer.name })}
            </button>
          {/if}
          {#if now.email === null}
            <WaysIn server={now.server} linked={now.telegram} />
          {:else}
            <EmailSection {now} email={now.email} />
          {/if}
          {#if user && (now.telegram || now.server.telegram_bot)}<TelegramSection
              bind:this={telegram}
              {now}
            />{/if}
        </div>
        {#if user}
          {#key user.id}
            <div class="stack">
              <Section title={t("account-profile")}>
                <NameAndLanguage onrenamed={() => toast.show(t("account-renamed"))} />
              </Section>
              <!-- A guest who registers can be rated from then on. -->
              {#key now.email !== null || now.telegram}
                <Club>{#snippet children(club)}<club.OwnRatings />{/snippet}</Club>
              {/key}
              <LogoutSection {now} />
              <DataSection {now} />
            </div>
          {/key}
        {/if}
      </div>
    </div>
  {/if}
</Page>

<style>
  .banner {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 14px;
    padding: clamp(18px, 3vw, 28px);
  }

  .who {
    display: grid;
    flex: 1000 1 260px;
    gap: 6px;
  }

  .banner > :global(.button) {
    flex: 1 1 auto;
  }

  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 340px), 1fr));
    gap: 14px;
  }
</style>
