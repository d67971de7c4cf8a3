<!-- A Fantasy Trek game in the stage's frame. The scene takes whatever height is left, so nothing scrolls. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { LogEntry } from '../../../../server/engine/public/log.ts';
  import { momentsOf, titleOf } from '../../../../server/engine/public/moment.ts';
  import Frame from '../../../stage/Frame.svelte';
  import type { TickerLine } from '../../../stage/lanes.ts';
  import type { Show } from '../../../stage/show.svelte.ts';
  import MomentArt from '../art/MomentArt.svelte';
  import type { Standing } from './FleetPage.svelte';
  import Guide from './Guide.svelte';

  interface Props {
    show: Show;
    standing: Standing;
    scene?: Snippet<[Show]>;
    headline: string;
    clocks: Snippet;
  }
  const { show, standing, headline, scene, clocks }: Props = $props();

  const RECENT_ENTRIES = 60;
  const JUMP_WARP = 6;

  const { table, playing } = $derived(show);
  const { goal, round, moving, lanes, fresh } = $derived(standing);
  const acted = $derived(playing?.moment.inScene && playing.moment);
  const jump = $derived(playing?.moment.art === 'jump' ? playing.moment : undefined);
  const flight = $derived(jump && { heading: jump.seat === 'klingon' ? 270 : 90, warp: JUMP_WARP });

  function lineOf(entry: LogEntry): TickerLine {
    const moment = momentsOf(entry).at(-1);
    if (!moment) return { text: entry.text, routine: true };
    return { text: titleOf(moment, (seat) => table.name(seat)), seat: moment.seat };
  }
  // The ticker tells of a moment once that has left the stage.
  const told = $derived(playing ? table.log.slice(0, Math.max(0, table.log.lastIndexOf(playing.entry))) : table.log);
  const news = $derived(
    told
      .slice(-RECENT_ENTRIES)
      .filter(({ type }) => !['turn', 'notice', 'answered'].includes(type))
      .map(lineOf),
  );
  $effect(() => void (jump && show.speaker.play('warp')));

  let teaching = $derived(fresh);
</script>

<Frame {show} {goal} {moving} {lanes} {news} {flight}>
  {#snippet art(moment)}<MomentArt {moment} entry={playing?.entry} />{/snippet}
  {#snippet tools()}
    {@render clocks()}
    <button class="quiet" onclick={() => (teaching = !teaching)}>{teaching ? 'Show the game' : 'How to play'}</button>
  {/snippet}
  <div class="bridge">
    {#key headline}
      <p class={['headline lettered truncate', { acted }]} role="status">
        {#if !acted}<small>{round}</small>{/if}
        {headline}
      </p>
    {/key}
    {#if teaching}
      <div class={['guide', { crowded: lanes.length > 4 }]}><Guide game={table.hello.game} /></div>
    {:else}
      <div class="scene">{@render scene?.(show)}</div>
    {/if}
  </div>
</Frame>

<style>
  .bridge {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    padding: 0 1em;
  }
  .headline {
    font-size: 2.1em;
    line-height: 1.35;
    text-align: center;
    animation: stage-rise 0.3s;
  }
  .acted {
    color: var(--warning);
  }
  small {
    margin-right: 0.5em;
    color: var(--accent);
    font-size: 0.65em;
    text-transform: uppercase;
  }
  .scene {
    position: relative;
  }
  .guide {
    align-self: center;
    font-size: 1.05em;
  }
  .crowded {
    font-size: 0.8em;
  }
  @media (max-width: 44rem), (orientation: portrait) {
    .headline {
      font-size: 1.3em;
      white-space: normal;
    }
    .scene {
      min-height: 20em;
    }
  }
</style>
