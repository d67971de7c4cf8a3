<script lang="ts">
  import type { Board } from '../../../../server/games/exploration/public/board.ts';
  import { isCaptain } from '../../../../server/games/exploration/public/ship.ts';
  import { GLYPHS } from './paths.ts';
  import { TOKEN_NAMES, type Scene } from './scene.ts';
  import TokenShape from './TokenShape.svelte';

  const { board, scene }: { board: Board; scene: Scene } = $props();

  const SHADES = [
    ['swept', 'Searched', 'var(--chart-swept)', GLYPHS.square],
    ['planet', 'Planet here?', 'var(--good)', GLYPHS.tile],
    ['flux', 'Flux here?', 'var(--flux)', GLYPHS.diamond],
    ['borg', 'Borg here?', 'var(--text)', GLYPHS.corner],
  ] as const;

  const kinds = $derived(
    [...new Set(scene.tokens.map(({ kind }) => kind))].filter((kind) => kind !== 'mark' && !isCaptain(kind)),
  );
  const hasZone = $derived(board.cells.some((cell) => board.inZone(cell)));
</script>

<ul class="unmarked row muted" aria-label="Key to the chart">
  {#each SHADES as [shade, name, colour, glyph] (shade)}
    {#if scene.shades?.[shade]?.length}<li>
        <svg viewBox="0 0 1 1" aria-hidden="true"><path d="M0 0{glyph}" fill={colour} /></svg>{name}
      </li>{/if}
  {/each}
  {#each kinds as kind (kind)}
    <li><svg viewBox="-18 -18 36 36" aria-hidden="true"><TokenShape {kind} /></svg>{TOKEN_NAMES[kind]}</li>
  {/each}
  <li><i style:border-color="var(--accent)"></i>Port</li>
  {#if hasZone}<li><i style:background="var(--chart-zone)"></i>Neutral zone</li>{/if}
</ul>

<style>
  ul {
    gap: 0 0.7rem;
    max-height: var(--touch);
    overflow: hidden;
    font-size: 0.75rem;
    line-height: 1.2;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.3em;
  }
  i {
    width: 0.9em;
    height: 0.9em;
    border: 1px solid var(--edge);
  }
  svg {
    width: 1.2em;
    height: 1.2em;
  }
</style>
