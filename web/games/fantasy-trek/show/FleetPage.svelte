<!-- The page of all five games: the stage on the display, the scene above a player's orders, and then the ending. -->
<script lang="ts" module>
  /** How a game stands, in words that a newcomer can read. */
  export interface Standing {
    goal: string;
    /** Such as "Volley 2". */
    round: string;
    /** What is being waited for. */
    prompt: string;
    moving: SeatId[];
    lanes: Lane[];
    /** Nobody has moved yet, so the display teaches the game. */
    fresh: boolean;
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { titleOf, type Moment } from '../../../../server/engine/public/moment.ts';
  import { TABLE, type SeatId } from '../../../../server/engine/public/seat.ts';
  import type { Entry } from '../../../../server/games/fantasy-trek/public/battle.ts';
  import Countdown from '../../../shell/Countdown.svelte';
  import Later from '../../../shell/Later.svelte';
  import type { LiveTable } from '../../../shell/live-table.svelte.ts';
  import type { Lane } from '../../../stage/lanes.ts';
  import { colourOf } from '../../../stage/looks.ts';
  import PhoneMoments from '../../../stage/PhoneMoments.svelte';
  import RaceLine from '../../../stage/RaceLine.svelte';
  import { Show } from '../../../stage/show.svelte.ts';
  import SoundButton from '../../../stage/SoundButton.svelte';
  import '../../../stage/styles.ts';

  interface Props {
    table: LiveTable<object, Entry>;
    standing: Standing;
    /** It fills the box that it is drawn in, and acts out the moment that is playing. */
    scene?: Snippet<[Show<Entry>]>;
    /** The scene gets more of a phone's height. */
    tall?: boolean;
    controls: Snippet;
    /** A player scrolls down for these, and the display leaves them out. */
    details: Snippet;
  }
  const { table, standing, scene, tall, controls, details }: Props = $props();

  /** A player who opens the page this early in the log is shown how to play. */
  const EARLY_ENTRIES = 12;
  const RACE_LINE_SEATS = 4;

  // svelte-ignore state_referenced_locally (another table gets another page)
  const show = new Show(table);
  const { playing } = $derived(show);
  const isDisplay = $derived(table.seat === TABLE);
  const { goal, round, prompt, moving, lanes } = $derived(standing);
  const over = $derived(!!table.status.result && !playing);
  const acted = $derived(playing?.moment.inScene && playing.moment);
  const headline = $derived(acted ? titleOf(acted, (seat) => table.name(seat)) : table.status.result ? '' : prompt);
  const myTurn = $derived(moving.includes(table.seat));
  const hasCompany = $derived(lanes.some(({ seat }) => seat !== table.seat && !table.status.computers[seat]));
  // svelte-ignore state_referenced_locally (only as the page opens)
  let teaching = $state(table.log.length < EARLY_ENTRIES);
</script>

<!-- The scene lags behind the game while it acts moments out. A player who taps has moved on, so it catches up. -->
<svelte:window onclick={() => isDisplay || show.skip()} />

{#snippet clocks()}
  <Countdown {table} clock="move" label="Move" />
  <Countdown {table} clock="answers" label="Closes in" />
  <Countdown {table} clock="slot" label="Game" />
{/snippet}

{#snippet art(moment: Moment)}
  {#await import('../art/MomentArt.svelte') then { default: MomentArt }}
    <MomentArt {moment} entry={playing?.entry} />
  {/await}
{/snippet}

<!-- Only what a player needs first comes with the page, so that a phone loads little. -->
{#if over}
  {#await import('./Finale.svelte') then { default: Finale }}<Finale {table} {lanes} />{/await}
{:else if isDisplay}
  {#await import('./Display.svelte') then { default: Display }}
    <Display {show} {standing} {headline} {scene} {clocks} />
  {/await}
{/if}
{#if !isDisplay}
  <div class={['page player', { wide: scene, beside: scene && !over }]}>
    {#if !over}
      <div class="stack top">
        <p class="goal"><b class="lettered">Goal</b> {goal}</p>
        {#if lanes.length <= RACE_LINE_SEATS}<RaceLine {table} {lanes} {moving} />{/if}
        <p class="round lettered"><b>{round}</b> {@render clocks()}</p>
        <p class="headline lettered" role="status" style:color={myTurn && !acted ? colourOf(table.seat) : undefined}>
          {headline}
        </p>
        {#if scene}<div class={['scene', { tall }]}>{@render scene(show)}</div>{/if}
      </div>
    {/if}
    <div class="stack side">
      {#if !table.status.result}
        {@render controls()}
        <details bind:open={teaching}>
          <summary>How to play</summary>
          {#if teaching}
            {#await import('./Guide.svelte') then { default: Guide }}
              <div class="guide"><Guide game={table.hello.game} /></div>
            {/await}
          {/if}
        </details>
      {/if}
      <Later>{@render details()}</Later>
      <div><SoundButton speaker={show.speaker} /></div>
    </div>
  </div>
  <PhoneMoments {show} myTurn={myTurn && hasCompany && !playing} {art} />
{/if}

<style>
  .player {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem var(--gap);
    padding-top: 0.4rem;
    overflow-wrap: anywhere;
  }
  .top {
    gap: 0.35rem;
  }
  .goal {
    font-size: 0.85rem;
    line-height: 1.3;
  }
  .round {
    display: flex;
    gap: 0.3rem;
    font-size: 0.85rem;
    line-height: 1.2;
  }
  .round b {
    flex: 1;
  }
  b {
    margin-right: 0.2em;
    color: var(--accent);
    font-size: 0.8rem;
    text-transform: uppercase;
  }
  /* Its height is fixed, so that a longer headline moves no button under a finger. */
  .headline {
    display: grid;
    align-content: center;
    height: 2em;
    margin-block: -0.3rem;
    overflow: hidden;
    font-size: clamp(1rem, 5vw, 1.3rem);
    line-height: 1;
  }
  .scene {
    position: relative;
    height: clamp(10.5rem, 30vh, 20rem);
    overflow: hidden;
    border-radius: var(--radius);
    background: radial-gradient(circle at 25% 30%, #14204f, #04060f 75%);
    font-size: 0.75rem;
  }
  .tall {
    height: clamp(12rem, 39vh, 26rem);
  }
  .guide :global(ol) {
    grid-template-columns: minmax(0, 1fr);
    font-size: 0.85rem;
  }
  .guide :global(li) {
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    justify-items: start;
    gap: 0 0.8em;
    padding: 0.6em;
    text-align: left;
  }
  .guide :global(.picture) {
    grid-row: span 2;
    font-size: 0.7em;
  }
  @media (min-width: 60rem) {
    .beside {
      grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
      align-items: start;
    }
    .beside .top {
      position: sticky;
      top: 0.4rem;
    }
    .scene {
      height: calc(100vh - 13rem);
      font-size: 1.1rem;
    }
  }
</style>
