<!-- Column letters and row numbers beside whatever part of the board is in sight. -->
<script lang="ts">
  import { clamp, times } from '../../../../server/common/public/numbers.ts';
  import { cellAt, type Board } from '../../../../server/games/exploration/public/board.ts';
  import type { Viewport } from './viewport.svelte.ts';

  const { board, viewport }: { board: Board; viewport: Viewport } = $props();

  const LABEL_PX = 10;

  function inSight(start: number, pixels: number, first: number, count: number): number[] {
    const every = Math.ceil(LABEL_PX / viewport.scale);
    return times(count, (index) => first + index).filter(
      (place) => place % every === 0 && place + 0.5 > start && place + 0.5 < start + pixels / viewport.scale,
    );
  }

  const columns = $derived(inSight(viewport.left, viewport.width, board.bounds.x, board.bounds.width));
  const rows = $derived(inSight(viewport.top, viewport.height, board.bounds.y, board.bounds.height));
  const across = (x: number): number => (x - viewport.left) * viewport.scale;
  const down = (y: number): number => (y - viewport.top) * viewport.scale;
</script>

<svg aria-hidden="true" font-size={clamp(viewport.scale * 0.6, LABEL_PX, 13)}>
  {#each columns as x (x)}
    <text x={across(x + 0.5)} y={Math.max(0, down(board.bounds.y)) - 8}>
      {board.name(cellAt(x, rows[0] ?? 0)).slice(5)}
    </text>
  {/each}
  {#each rows as y (y)}
    <text x={Math.max(0, across(board.bounds.x)) - 11} y={down(y + 0.5)}>
      {board.name(cellAt(columns[0] ?? 0, y)).slice(2, 4)}
    </text>
  {/each}
</svg>

<style>
  svg {
    overflow: visible;
  }
  text {
    fill: var(--muted);
    text-anchor: middle;
    dominant-baseline: central;
  }
</style>
