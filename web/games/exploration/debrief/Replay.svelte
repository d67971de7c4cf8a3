<!-- The whole game in fifteen seconds, with nothing hidden. It starts itself, and a display plays it again and again. -->
<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import { TABLE } from '../../../../server/engine/public/seat.ts';
  import type { Moment } from '../../../../server/games/exploration/public/entry.ts';
  import type { Game } from '../game.svelte.ts';
  import { captionAt } from './finishers.ts';
  import WholeMap from './WholeMap.svelte';

  const { game, moments }: { game: Game; moments: Moment[] } = $props();

  const [REPLAY_MS, REST_MS, TICK_MS] = [15_000, 6000, 250];

  const { view, table } = $derived(game);
  let playedMs = $state(prefersReducedMotion.current ? REPLAY_MS : 0);
  const share = $derived(Math.min(1, playedMs / REPLAY_MS));
  const stop = $derived(Math.max(1, Math.ceil(share * moments.length)));

  $effect(() => {
    if (prefersReducedMotion.current) return;
    const timer = setInterval(() => {
      playedMs += TICK_MS;
      if (playedMs > REPLAY_MS + REST_MS && game.seat === TABLE) playedMs = 0;
    }, TICK_MS);
    return () => clearInterval(timer);
  });
</script>

<figure>
  <WholeMap table={game.id} {view} {moments} {stop} />
  <div class="bar" style:transform="scaleX({share})"></div>
  <figcaption class="lettered">
    <b class="lead-in">Replay</b>
    {captionAt(moments, stop, (seat) => table.name(seat))}
  </figcaption>
</figure>

<style>
  figure {
    display: grid;
    gap: 0.5em;
    width: min(100%, 25em);
    margin: 0 auto;
  }
  .bar {
    height: 0.2em;
    background: var(--accent);
    transform-origin: 0;
    transition: transform 0.25s linear;
  }
  figcaption {
    min-height: 2.4em;
    font-size: 1.3em;
    text-align: center;
    overflow-wrap: anywhere;
  }
  b {
    font-size: 0.75em;
  }
</style>
