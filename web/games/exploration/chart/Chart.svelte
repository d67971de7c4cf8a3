<!-- The board with a scene on it. It zooms and pans, and a cell can be picked by tap or by arrow keys and Enter. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { times } from '../../../../server/common/public/numbers.ts';
  import { strideOf, type Board, type Cell, type Heading } from '../../../../server/games/exploration/public/board.ts';
  import Axes from './Axes.svelte';
  import { distance, gestures, type Gestures, type Point } from './gestures.ts';
  import Ground from './Ground.svelte';
  import Legend from './Legend.svelte';
  import { GLYPHS, stamp } from './paths.ts';
  import PlanLayer from './PlanLayer.svelte';
  import { SMALL_BOARD, TOKEN_NAMES, type Plan, type Scene } from './scene.ts';
  import SceneLayers from './SceneLayers.svelte';
  import { Viewport } from './viewport.svelte.ts';

  interface Props {
    board: Board;
    scene: Scene;
    label: string;
    plan?: Plan;
    /** The cell to keep in the middle while the board does not fit. */
    follow?: Cell;
    /** Starts zoomed in if the whole board would have smaller cells than this. */
    cellPx?: number;
    /** Leaves out the coordinates, the key and the tools. */
    plain?: boolean;
    onpick?: (cell: Cell) => void;
    /** Makes a drag paint cells instead of panning. `first` is where the drag began. */
    onpaint?: (cell: Cell, first: boolean) => void;
    tools?: Snippet;
  }

  const { board, scene, label, plan, follow, cellPx = 0, plain = false, onpick, onpaint, tools }: Props = $props();

  const ARROWS: Record<string, Heading> = { ArrowUp: 0, ArrowRight: 90, ArrowDown: 180, ArrowLeft: 270 };
  const ZOOM_STEP = 1.6;

  const viewport = new Viewport(
    () => board.bounds,
    untrack(() => cellPx),
  );
  const pixel = $derived(1 / viewport.scale);
  const followed = $derived(follow ?? board.ports[0]!);
  let cursor = $state<Cell>();
  let byKeys = $state(false);
  let painting = false;

  $effect(() => viewport.centreOn(followed));

  function cellUnder(point: Point | undefined): Cell | undefined {
    const cell = point && viewport.cellUnder(point.x, point.y);
    return cell !== undefined && board.isOpen(cell) ? cell : undefined;
  }

  // A quick drag skips cells between one event and the next.
  function paint(from: Point, to: Point): void {
    const steps = Math.ceil(distance(from, to) / viewport.scale) + 1;
    const crossed = times(steps + 1, (step) =>
      cellUnder({ x: from.x + ((to.x - from.x) * step) / steps, y: from.y + ((to.y - from.y) * step) / steps }),
    );
    for (const cell of crossed.filter((cell) => cell !== undefined)) {
      cursor = cell;
      onpaint?.(cell, !painting);
      painting = true;
    }
  }

  const handlers: Gestures = {
    hover: (at) => (cursor = cellUnder(at)),
    tap(at) {
      byKeys = false;
      cursor = cellUnder(at);
      if (cursor !== undefined) onpick?.(cursor);
    },
    drag: (from, to) => (onpaint ? paint(from, to) : viewport.panBy(to.x - from.x, to.y - from.y)),
    release: () => (painting = false),
    pinch: (factor) => viewport.zoomBy(factor),
  };

  function onkeydown(event: KeyboardEvent): void {
    const heading = ARROWS[event.key];
    const from = cursor ?? followed;
    if (heading !== undefined) {
      byKeys = true;
      cursor = board.reach(from, heading) > 0 ? from + strideOf(heading) : from;
      viewport.centreOn(cursor);
    } else if (event.key === 'Enter' || event.key === ' ') onpick?.(from);
    else return;
    event.preventDefault();
  }

  function describe(cell: Cell): string {
    const here = scene.tokens.filter((token) => token.cell === cell);
    return [
      board.name(cell),
      ...here.map(({ kind, label, caption }) => `${TOKEN_NAMES[kind]} ${caption ?? label ?? ''}`),
    ].join(' · ');
  }
</script>

<div class={['chart', { plain }]}>
  <div class="frame">
    <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
    <div
      class={['plot', { held: viewport.zoomed || onpaint, whole: !viewport.zoomed && !plain }]}
      role="application"
      aria-label="{label}. Arrow keys move over the cells{onpick ? ', and Enter picks one' : ''}."
      tabindex="0"
      bind:clientWidth={viewport.width}
      bind:clientHeight={viewport.height}
      {onkeydown}
      {@attach gestures(handlers)}
    >
      {#if viewport.width > 0}
        <svg viewBox={viewport.viewBox} aria-hidden="true">
          <Ground {board} {pixel} />
          <SceneLayers {scene} {pixel} />
        </svg>
        <svg class="overlay" viewBox={viewport.viewBox} aria-hidden="true">
          {#if plan}<PlanLayer {plan} {pixel} />{/if}
          {#if cursor !== undefined && (!plain || byKeys)}
            <path d={stamp([cursor], GLYPHS.square)} fill="none" stroke="var(--text)" stroke-width={pixel * 1.5} />
          {/if}
        </svg>
        {#if !plain}<Axes {board} {viewport} />{/if}
      {/if}
    </div>
    <output class={{ shown: cursor !== undefined, 'visually-hidden': plain }}>
      {cursor === undefined ? '' : describe(cursor)}
    </output>
  </div>
  <div class="bar">
    {#if !plain}
      <Legend {board} {scene} />
      {@render tools?.()}
    {/if}
    {#if board.bounds.width > SMALL_BOARD || viewport.zoomed}
      <button aria-label="Zoom out" disabled={!viewport.zoomed} onclick={() => viewport.zoomBy(1 / ZOOM_STEP)}>
        −
      </button>
      <button aria-label="Zoom in" disabled={viewport.closest} onclick={() => viewport.zoomBy(ZOOM_STEP)}> + </button>
    {/if}
  </div>
</div>

<style>
  .chart {
    --chart-zone: #12305e;
    --chart-swept: rgb(90 165 255 / 28%);
    --chart-q: #ff9ad5;
    position: relative;
    min-width: 0;
  }
  .frame {
    position: relative;
    padding: 16px 0 0 20px;
  }
  .plain .frame {
    padding: 0;
  }
  .plain .bar {
    position: absolute;
    right: 0.2rem;
    bottom: 0.2rem;
  }
  .plot {
    position: relative;
    width: 100%;
    max-height: var(--chart-height, max(16rem, 100dvh - 10rem));
    aspect-ratio: var(--chart-shape, 1);
    cursor: crosshair;
    touch-action: pan-y;
    user-select: none;
  }
  .held {
    touch-action: none;
  }
  .plot :global(svg) {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
  .whole svg {
    overflow: visible;
  }
  /* On a layer of its own, so that a tap does not repaint a long game's tracks. */
  .overlay {
    will-change: transform;
  }
  output {
    position: absolute;
    bottom: 0.3rem;
    left: 1.6rem;
    font: 0.85rem var(--font-mono);
    pointer-events: none;
  }
  .shown {
    padding: 0.15em 0.5em;
    border-radius: 0.4em;
    background: var(--raised);
  }
  .bar {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    min-height: var(--touch);
    margin-top: 0.3rem;
  }
  .bar > :global(ul) {
    flex: 1;
  }
  .bar :global(button) {
    padding-inline: 0.6em;
  }
</style>
