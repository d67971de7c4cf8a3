<script lang="ts">
  import { untrack } from 'svelte';
  import { holeNames } from '../../server/console/public/holes.ts';
  import { formatRange, readRanges, spreadOver, type PixelMap } from '../../server/ports/public/pixels.ts';
  import { Draft } from '../shell/draft.svelte.ts';
  import { show } from '../shell/toasts.svelte.ts';
  import type { LiveWorkshop } from './live-workshop.svelte.ts';

  const { workshop, id, map }: { workshop: LiveWorkshop; id: string; map: PixelMap } = $props();

  /** Empty until something is typed. */
  const typed = untrack(() => new Draft<string[]>(`workshop.${id}.pixels`, []));
  const fields = $derived(typed.value.length > 0 ? typed.value : map.ranges.map(formatRange));
  const ranges = $derived(fields.map((field) => field.trim() || 'none').join());
  const checked = $derived(readRanges(ranges, map.pixelCount));

  const type = (hole: number, text: string): unknown =>
    (typed.value = fields.map((old, at) => (at === hole ? text : old)));
  const spread = (count: number): unknown => (typed.value = spreadOver(0, count - 1).map(formatRange));

  async function save(): Promise<void> {
    if (!(await workshop.perform({ do: 'pixels', id, ranges }))) return;
    typed.clear();
    show('Saved. The strip should show ten green, three blue and one red.');
    void workshop.perform({ do: 'test-lamps', id });
  }
</script>

<form class="stack" onsubmit={save}>
  <p>This strip has pixels 0 to {map.pixelCount - 1}. Give each hole a range such as 4-7, one pixel, or none.</p>
  <div class="tiles">
    {#each holeNames() as label, hole (hole)}
      <label class="field">{label} <input bind:value={() => fields[hole]!, (text) => type(hole, text)} /></label>
    {/each}
  </div>
  {#if !checked.ok}<p class="problem" role="alert">{checked.reason}</p>{/if}
  <div class="row">
    <button class="primary" disabled={!checked.ok || typed.value.length === 0}>Save the pixels</button>
    <button type="button" onclick={() => spread(map.pixelCount)}>Share out the strip</button>
    <button type="button" onclick={() => spread(Math.min(fields.length, map.pixelCount))}>One pixel each</button>
  </div>
</form>

<style>
  .tiles {
    --column: 6rem;
    gap: 0.5rem;
  }
  input {
    min-width: 0;
    width: 100%;
  }
</style>
