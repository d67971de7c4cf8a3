<!-- The table display of any game: a goal line, the game's own scene, moments, a lane for each player, and a ticker. -->
<script lang="ts">
  import { getContext, type Snippet } from 'svelte';
  import type { Moment } from '../../server/engine/public/moment.ts';
  import type { SeatId } from '../../server/engine/public/seat.ts';
  import { listed } from '../../server/common/public/words.ts';
  import Consoles from '../consoles/Consoles.svelte';
  import Dialog from '../shell/Dialog.svelte';
  import Lanes from './Lanes.svelte';
  import type { Lane, TickerLine } from './lanes.ts';
  import { colourOf } from './looks.ts';
  import MomentCard from './MomentCard.svelte';
  import { hasCard, isVerdict, type Show } from './show.svelte.ts';
  import SoundButton from './SoundButton.svelte';
  import Stars, { type Flight } from './Stars.svelte';
  import './styles.ts';

  interface Props {
    show: Show;
    /** How the game is won, in a few words. */
    goal: string;
    /** The seats whose move it is. */
    moving: SeatId[];
    lanes: Lane[];
    /** Oldest first. */
    news: TickerLine[];
    flight?: Flight;
    /** The scene draws right and wrong answers itself, so they get no card. */
    showsVerdicts?: boolean;
    art?: Snippet<[Moment]>;
    marks?: Snippet<[Lane]>;
    /** Clocks and buttons for the goal line. */
    tools?: Snippet;
    children: Snippet;
  }
  const { show, goal, moving, lanes, news, flight, showsVerdicts, art, marks, tools, children }: Props = $props();

  /** A station's display offers the code for joining, whatever the game. */
  const invitation = getContext<Snippet | undefined>('invitation');
  const { table, speaker } = $derived(show);
  const card = $derived.by(() => {
    const moment = show.playing?.moment;
    if (!moment || !hasCard(moment)) return undefined;
    return isVerdict(moment) && (showsVerdicts || show.inSuspense) ? undefined : moment;
  });
  const movers = $derived.by(() => {
    if (moving.length <= 2) return listed(moving.map((seat) => table.name(seat)));
    return moving.length === lanes.length ? 'Everybody' : `${moving.length} players`;
  });
  const headline = $derived(news.findLast(({ routine }) => !routine));
  const aside = $derived(news.at(-1)?.routine ? news.at(-1) : undefined);
  let consolesOpen = $state(false);
</script>

<div class="stage fills display">
  <Stars {flight} />
  <div class="row top lettered">
    <h2><span class="lead-in">Goal</span> {goal}</h2>
    {#if table.status.paused}<p class="move truncate">Paused</p>
    {:else if moving.length > 0 && !card}
      <p class="move truncate" style:--seat={colourOf(moving.length === 1 ? moving[0] : undefined)}>
        {movers} to play
      </p>
    {/if}
    {@render tools?.()}
    {#if table.hello.panelLabels}
      <button class="quiet" aria-haspopup="dialog" onclick={() => (consolesOpen = true)}>Consoles</button>
    {/if}
    <SoundButton {speaker} />
  </div>
  <section class="scene" aria-label="Now">
    <div class={['live', { covered: card }]}>{@render children()}</div>
    {#key card}
      {#if card}<MomentCard {table} moment={card} {art} />{/if}
    {/key}
  </section>
  <div class="foot">
    <div class="ticker lettered" role="log" aria-label="Latest news">
      {#key headline?.text}
        {#if headline}<p class="headline" style:--seat={colourOf(headline.seat)}>
            <b class="lead-in">Latest</b>
            {headline.text}
          </p>{/if}
      {/key}
      {#if aside}<p class="aside">{aside.text}</p>{/if}
    </div>
    <div class="race">
      <Lanes {table} {lanes} {moving} {marks} />
      {@render invitation?.()}
    </div>
  </div>
</div>
{#if consolesOpen}
  <Dialog label="Consoles" onclose={() => (consolesOpen = false)}>
    <Consoles {table} />
    <button onclick={() => (consolesOpen = false)}>Close</button>
  </Dialog>
{/if}

<style>
  .top {
    gap: 0.3em 0.9em;
    min-height: 2.6em;
    padding: 0.2em 1em 0;
    background: #04060fb8;
  }
  h2 {
    flex: 1 1 12em;
    font: inherit;
    font-size: 1.15em;
  }
  .move {
    color: var(--seat, var(--warning));
    max-width: min(16em, 100%);
    font-size: 1.15em;
  }
  .top :global(button) {
    font-size: max(0.875rem, 0.65em);
  }
  .scene {
    position: relative;
    display: grid;
    flex: 1 0 auto;
    min-height: 14em;
  }
  .live {
    display: grid;
    min-width: 0;
  }
  .covered {
    visibility: hidden;
  }
  .foot {
    position: relative;
    padding: 0 1em 0.7em;
    background: linear-gradient(transparent 2.2em, #04060f 0);
  }
  .race {
    display: flex;
    align-items: end;
    gap: 0.6em;
  }
  .race > :global(ol) {
    flex: 1;
    min-width: 0;
  }
  .ticker {
    display: flex;
    align-items: center;
    gap: 1em;
    height: 2.3em;
    margin-bottom: 0.3em;
    white-space: nowrap;
  }
  .ticker p {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .headline {
    flex: 0 0 auto;
    max-width: 100%;
    padding: 0.25em 0.6em 0.1em;
    border-radius: 0.25em;
    background: #04060f;
    font-size: 1.35em;
    animation: stage-rise 0.3s;
  }
  b {
    margin-right: 0.4em;
    color: var(--seat);
    font-size: 0.75em;
  }
  .ticker .aside {
    margin-left: auto;
    color: var(--muted);
    font-size: 0.9em;
  }
  @media (max-width: 44rem), (orientation: portrait) {
    .scene {
      --card-gap: 1em;
      --card-margin: 1em;
      --card-picture: 0.8em;
    }
    .scene > :global(.card) {
      flex-direction: column;
      justify-content: center;
      font-size: min(2.6vw, 1.5vh);
    }
    .ticker {
      flex-wrap: wrap;
      gap: 0.2em;
      height: auto;
      white-space: normal;
    }
    .headline {
      font-size: 1.1em;
    }
  }
</style>
