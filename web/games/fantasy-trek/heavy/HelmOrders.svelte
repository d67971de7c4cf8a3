<script lang="ts" module>
  import { listed } from '../../../../server/common/public/words.ts';
  import type { Helm } from '../../../../server/games/fantasy-trek/public/flight.ts';

  export const describeHelm = ({ turn, climb, slow }: Helm): string =>
    listed(
      [
        ['turn left', 'fly straight', 'turn right'][turn + 1]!,
        ['dive', '', 'climb'][climb + 1]!,
        slow > 0 ? `slow by ${slow}` : '',
      ].filter(Boolean),
    );
</script>

<script lang="ts">
  import { flown, helmFault, helmLine, onGrid, STEADY } from '../../../../server/games/fantasy-trek/public/flight.ts';
  import type { HeavyView } from '../../../../server/games/fantasy-trek/public/heavy.ts';
  import type { Side } from '../../../../server/games/fantasy-trek/public/ships.ts';
  import Stepper from '../../../shell/Stepper.svelte';
  import { OrderDraft } from '../../order-draft.ts';
  import type { Duel } from '../duel.ts';

  const { table, side, onchange }: { table: Duel<HeavyView>; side: Side; onchange: (helm: Helm) => void } = $props();

  const CONTROLS = [
    ['turn', ['Left', 'Straight', 'Right']],
    ['climb', ['Dive', 'Level', 'Climb']],
  ] as const;

  // svelte-ignore state_referenced_locally (made afresh for each order)
  const draft = new OrderDraft(table, side, table.view.advice?.[side]?.helm ?? STEADY);
  const helm = $derived(draft.value);
  const ship = $derived(table.view.ships[side]);
  const leaves = $derived(!onGrid(flown(ship.pose, helm)));
  $effect(() => onchange(helm));

  function seal(): void {
    if (leaves && !confirm('That order leaves the grid, and loses the game. Fly it?')) return;
    void draft.send(helmLine(helm));
  }
</script>

<p class={['summary', { problem: leaves }]} aria-live="polite">
  {#if leaves}That leaves the grid, and loses.{:else}You will <b>{describeHelm(helm)}</b>.{/if}
</p>
<button class="primary big" onclick={seal}>Fly this course</button>
{#each CONTROLS as [control, labels] (control)}
  <div class="columns" role="group" aria-label={control} style:--column="5rem">
    {#each labels as label, index (label)}
      {const changed = $derived({ ...helm, [control]: index - 1 })}
      <button
        aria-pressed={helm[control] === index - 1}
        disabled={!!helmFault(ship, changed)}
        onclick={() => (draft.value = changed)}
      >
        {label}
      </button>
    {/each}
  </div>
{/each}
<Stepper
  label="Speed"
  max={ship.pose.speed}
  bind:value={() => ship.pose.speed - helm.slow, (speed) => (draft.value = { ...helm, slow: ship.pose.speed - speed })}
/>
<small class="muted">The faint ship shows where you will be. Your rival steers in secret too.</small>

<style>
  .columns {
    gap: 0.3rem;
  }
  .columns button {
    padding-inline: 0;
  }
</style>
