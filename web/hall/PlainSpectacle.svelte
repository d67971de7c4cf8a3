<!-- For a game that has no map: its public events, one after another. -->
<script lang="ts">
  import { momentsOf, titleOf } from '../../server/engine/public/moment.ts';
  import type { Spectacle } from '../../server/hall/public/day.ts';
  import SpectacleFrame from './SpectacleFrame.svelte';

  const { spectacle, share }: { spectacle: Spectacle; share: number } = $props();

  const LINES_SHOWN = 5;

  const { log, players, result } = $derived(spectacle);
  const name = (seat: string): string => players.find(({ id }) => id === seat)?.label ?? seat;
  const told = $derived(log.filter(({ type, text }) => text && type !== 'notice'));
  const past = $derived(told.slice(0, Math.ceil(share * told.length)));
  const moment = $derived(past.flatMap(momentsOf).at(-1));
  const ending = $derived(share === 1 ? result : undefined);
</script>

<SpectacleFrame
  {players}
  standing={(seat) => (ending?.winners.includes(seat) ? 'Winner' : '')}
  caption={moment ? titleOf(moment, name) : (ending?.text ?? '')}
>
  <ol class="unmarked stack" aria-label="What happened">
    {#each past.slice(-LINES_SHOWN) as { text }, index (index)}<li>{text}</li>{/each}
  </ol>
</SpectacleFrame>

<style>
  ol {
    justify-content: end;
    gap: 0.5em;
    height: 19em;
    overflow: hidden;
    font-size: 1.3em;
    overflow-wrap: anywhere;
  }
  li {
    padding: 0.5em 0.8em;
    border-radius: 0.5em;
    background: var(--surface);
    color: var(--muted);
  }
  li:last-child {
    color: var(--text);
    font-weight: 700;
  }
</style>
