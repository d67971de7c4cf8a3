<!-- Three ways in, and the games that are saved. -->
<script lang="ts">
  import type { StationEntry } from '../../server/hall/public/report.ts';
  import type { TableSummary } from '../../server/store/journals.ts';
  import { gamePages } from '../games/list.ts';
  import { api } from '../shell/api.ts';
  import { Polled } from '../shell/polled.svelte.ts';
  import { show } from '../shell/toasts.svelte.ts';
  import '../stage/styles.ts';
  import Starfield from '../station/Starfield.svelte';
  import DoorArt from './DoorArt.svelte';
  import GameCards from './GameCards.svelte';
  import { openLobby, playNow } from './quick-start.ts';
  import SavedTables from './SavedTables.svelte';

  const listing = new Polled(async () => {
    const [games, tables, stations] = await Promise.all([
      api<{ id: string; title: string }[]>('games'),
      api<TableSummary[]>('tables'),
      api<StationEntry[]>('stations'),
    ]);
    // A station always has a game laid, and the hall page looks after it.
    const laid = new Set(stations.map(({ table }) => table));
    return { games, saved: tables.filter(({ id }) => !laid.has(id)) };
  }, 5000);
  const onchange = (): Promise<void> => listing.refresh();

  // A bridge that is embedded with other games may have none that the doors can lead to.
  const game = $derived(listing.value?.games.find(({ id }) => gamePages[id]?.demos)?.id);
  let opening = $state(false);

  function enter(door: (game: string) => Promise<void>): void {
    opening = true;
    door(game!).catch((error: Error) => {
      opening = false;
      show(error.message, 'problem');
    });
  }
</script>

<!-- The buttons stay off while the next page loads, and Back may bring this one back as it was. -->
<svelte:window onpageshow={() => (opening = false)} />

{#if listing.problem}<p class="problem">{listing.problem.message}</p>{/if}
{#if listing.value}
  {#if game}
    <Starfield />
    <div class="pitch">
      <h1 class="lettered">Take the helm</h1>
      <p>{gamePages[game]!.demos!.pitch}</p>
    </div>
    <!-- The whole card answers a tap, while the button's name stays its few words. -->
    <div class="doors">
      <div class="door first" style:--glow="var(--accent)">
        <DoorArt scene="solo" />
        <button class="stretched-link" aria-describedby="solo" disabled={opening} onclick={() => enter(playNow)}>
          Play now
        </button>
        <p id="solo">Race two computers for five minutes. You learn as you fly.</p>
      </div>
      <div class="door" style:--glow="var(--accent-2)">
        <DoorArt scene="friends" />
        <button class="stretched-link" aria-describedby="friends" disabled={opening} onclick={() => enter(openLobby)}>
          Play with friends
        </button>
        <p id="friends">This screen shows a code, and your phones become the ships.</p>
      </div>
      <div class="door" style:--glow="var(--flux)">
        <DoorArt scene="event" />
        <a class="stretched-link" href="/hall" aria-describedby="event">Run an event</a>
        <p id="event">Tables that run themselves, with signs and a scoreboard.</p>
      </div>
    </div>
    <a class="button more" href="/games">
      <span>
        More ways to play <small class="muted">Referee a game, fly the book’s maps, or try another game</small>
      </span>
      <span aria-hidden="true">→</span>
    </a>
  {:else}
    <GameCards games={listing.value.games} />
  {/if}
  <SavedTables {...listing.value} finished={false} {onchange} />
  <SavedTables {...listing.value} finished {onchange} />
{/if}

<style>
  :global(main.page):has(> .doors) {
    max-width: max(64rem, 72vw);
  }
  .pitch {
    margin: clamp(0rem, 3vh - 1rem, 3rem) 0 clamp(0rem, 3vh - 1rem, 2rem);
    text-align: center;
  }
  h1 {
    margin: 0 0 0.15em;
    color: var(--text);
    font-size: clamp(1.8rem, min(10vw, 9vh), 6.5rem);
    text-transform: uppercase;
    text-shadow: 0 0 0.6em rgb(111 214 232 / 55%);
  }
  .pitch p {
    margin: 0;
    color: var(--muted);
    font-size: clamp(0.95rem, 1.6vw, 1.4rem);
  }
  .doors {
    display: grid;
    gap: clamp(0.6rem, 1.6vw, 1.25rem);
  }
  .door {
    position: relative;
    display: grid;
    grid-template: auto auto / 5.5rem 1fr;
    gap: 0.1rem 0.8rem;
    align-content: center;
    min-height: 5.5rem;
    padding-right: 0.6rem;
    overflow: hidden;
    border: 2px solid var(--glow);
    border-radius: 1.25rem;
    background: var(--surface);
    transition:
      translate 0.15s,
      box-shadow 0.15s;
  }
  .door > :global(svg) {
    position: absolute;
    width: 5.5rem;
    height: 100%;
  }
  .door :is(button, a) {
    display: block;
    grid-column: -2;
    min-height: 0;
    padding: 0;
    border: 0;
    outline: 0;
    background: none;
    color: var(--glow);
    font: 800 clamp(1.15rem, 1.9vw, 2rem) / 1.15 var(--font-display);
    text-align: inherit;
    text-decoration: none;
    filter: none;
    translate: none;
  }
  .door p {
    grid-column: -2;
    margin: 0;
    font-size: clamp(0.875rem, 1.2vw, 1.05rem);
    line-height: 1.3;
  }
  .first {
    min-height: 7rem;
    background: var(--accent);
    color: var(--on-accent);
    box-shadow: 0 0 2.5rem -0.75rem var(--glow);
  }
  .door.first button {
    color: inherit;
    font-size: clamp(1.9rem, 3vw, 2.5rem);
  }
  .door:is(:hover, :focus-within) {
    box-shadow: 0 0 2.5rem -0.25rem var(--glow);
    translate: 0 -3px;
  }
  .door:has(:focus-visible) {
    outline: 3px solid var(--text);
    outline-offset: 3px;
  }
  .more {
    justify-content: space-between;
    padding: 0.7rem 1.1rem;
    border-color: var(--line);
    border-radius: 1.25rem;
    background: var(--surface);
    font-size: 1.1rem;
  }
  small {
    display: block;
    font-weight: 400;
  }
  @media (min-width: 44rem) {
    .doors {
      grid-template-columns: 1.25fr 1fr 1fr;
    }
    .door {
      grid-template: auto 2.5rem auto / 1fr;
      align-content: start;
      gap: 0.4rem;
      padding: 0 0 1.25rem;
      text-align: center;
    }
    .door > :global(svg) {
      position: static;
      width: 100%;
      height: clamp(10rem, 30vh, 24rem);
      margin-bottom: 0.6rem;
    }
    .door :is(button, a) {
      align-self: center;
    }
    .door p {
      padding-inline: 1rem;
    }
  }
</style>
