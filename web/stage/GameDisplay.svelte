<!-- The display of a game that is played on a real table: its picture, what to do, how it stands, and how to play. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { LogEntry } from '../../server/engine/public/log.ts';
  import { titleOf, type Moment } from '../../server/engine/public/moment.ts';
  import type { SeatId } from '../../server/engine/public/seat.ts';
  import Frame from './Frame.svelte';
  import type { Lane, TickerLine } from './lanes.ts';
  import type { Show } from './show.svelte.ts';

  interface Props {
    show: Show;
    goal: string;
    /** Such as "Round 2 of 12". */
    round: string;
    /** What everybody is to do, in a few words. */
    headline: string;
    moving: SeatId[];
    lanes: Lane[];
    /** Nobody has moved yet, so the display teaches the game. */
    fresh: boolean;
    art: Snippet<[Moment]>;
    guide: Snippet;
    /** It is drawn in a square as tall as the scene. */
    picture: Snippet;
    children: Snippet;
  }
  const { show, goal, round, headline, moving, lanes, fresh, art, guide, picture, children }: Props = $props();

  const REPORTS_SHOWN = 3;

  const { table } = $derived(show);
  const lineOf = ({ moment }: LogEntry): TickerLine[] =>
    moment ? [{ text: titleOf(moment, (seat) => table.name(seat)), seat: moment.seat }] : [];
  // The ticker does not run ahead of the moment on the stage.
  const latest = $derived(show.playing?.entry ?? table.log.findLast(({ moment }) => moment));
  const reports = $derived(table.log.filter(({ type }) => type !== 'phase').slice(-REPORTS_SHOWN));
  let teaching = $derived(fresh);
</script>

<Frame {show} {goal} {moving} {lanes} {art} news={latest ? lineOf(latest) : []}>
  {#snippet tools()}
    <button class="quiet" onclick={() => (teaching = !teaching)}>{teaching ? 'Show the game' : 'How to play'}</button>
  {/snippet}
  <div class="bridge">
    <div class="picture">{@render picture()}</div>
    <div class="words">
      {#key headline}<p class="headline lettered" role="status">{headline} <small>{round}</small></p>{/key}
      <div class="standing">{@render (teaching ? guide : children)()}</div>
      <!-- These say where to put the miniatures, so they stay after their moments have gone. -->
      <div class="reports">
        {#each reports as { text }, index (index)}<p>{text}</p>{/each}
      </div>
    </div>
  </div>
</Frame>

<style>
  .bridge {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5em 1.5em;
    padding: 0.4em 1em 0;
    overflow-wrap: anywhere;
  }
  .picture {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
  }
  .words {
    display: grid;
    grid-template: auto minmax(min-content, 1fr) minmax(0, auto) / minmax(0, 1fr);
    gap: 0.5em;
    overflow: hidden;
  }
  .headline {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 0.5em;
    font-size: 2.1em;
    line-height: 1.1;
    animation: stage-rise 0.4s;
  }
  small {
    color: var(--accent);
    font-size: 0.5em;
  }
  .standing {
    display: grid;
    align-content: center;
    gap: 0.6em;
  }
  .reports {
    display: flex;
    flex-direction: column;
    justify-content: end;
    max-height: 3.6em;
    overflow: hidden;
    color: var(--muted);
    font-size: 0.9em;
  }
  .reports p:last-child {
    color: var(--accent-2);
  }
  /* The scene takes the height that is left, so that nothing scrolls. */
  @media (min-width: 44.01rem) and (orientation: landscape) {
    .bridge {
      position: absolute;
      inset: 0;
      grid-template: minmax(0, 1fr) / 19em minmax(0, 1fr);
    }
  }
</style>
