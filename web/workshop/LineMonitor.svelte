<script lang="ts">
  import { FAULT_LABELS, type ConsoleDetail } from '../../server/workshop/public/workshop.ts';
  import type { Faults } from '../../server/link/public/health.ts';
  import type { LiveWorkshop } from './live-workshop.svelte.ts';

  const { workshop, detail }: { workshop: LiveWorkshop; detail: ConsoleDetail } = $props();

  let paused = $state(false);
  const faults = Object.keys(FAULT_LABELS) as (keyof Faults)[];

  $effect(() => {
    workshop.monitoring = !paused;
    return () => (workshop.monitoring = false);
  });
</script>

<dl class="tiles">
  <div>
    <dt>Round trip</dt>
    <dd>{detail.roundTripMs.toFixed(1)} ms</dd>
  </div>
  {#each faults as fault (fault)}
    <div>
      <dt>{FAULT_LABELS[fault]}</dt>
      <dd class={{ problem: detail.faults[fault] > 0 }}>{detail.faults[fault]}</dd>
    </div>
  {/each}
</dl>
<div class="row spread">
  <span class="muted">Newest first. <code>&gt;</code> is to the board, and <code>@</code> is from it.</span>
  <button aria-pressed={paused} onclick={() => (paused = !paused)}>Pause</button>
</div>
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="scroll lines" role="region" aria-label="Lines" tabindex="0">
  {#each workshop.lines.toReversed() as { number, from, text } (number)}<div class={from}>{text}</div>{/each}
</div>

<style>
  dl {
    --column: 14rem;
    gap: 0 1.5rem;
  }
  dl div {
    display: flex;
    justify-content: space-between;
    border-bottom: 1px solid var(--line);
  }
  dt {
    color: var(--muted);
  }
  .lines {
    height: 18rem;
    padding: 0.5rem;
    border-radius: var(--radius);
    background: var(--bg);
    font: 0.9rem/1.35 var(--font-mono);
    overflow-wrap: anywhere;
  }
  .bridge {
    color: var(--accent);
  }
  .board {
    color: var(--accent-2);
  }
</style>
