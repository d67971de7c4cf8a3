<script lang="ts">
  import type { Cruiser } from '../../../../server/games/fantasy-trek/public/heavy.ts';
  import { ETLH, FACING_NAMES, FACINGS, type Facing } from '../../../../server/games/fantasy-trek/public/sheet.ts';
  import { SIDE_NAMES, type Side } from '../../../../server/games/fantasy-trek/public/ships.ts';
  import Boxes from '../../../shell/Boxes.svelte';
  import { colourOf } from '../../../stage/looks.ts';

  /** `exposed` is the facing that the enemy would hit now. */
  const { side, ship, exposed }: { side: Side; ship: Cruiser; exposed: Facing } = $props();

  const { pose, sheet } = $derived(ship);
</script>

{#snippet pips(name: string, total: number, left: number)}
  <span class={['part', { lost: left === 0 }]} role="img" aria-label="{name} {left} of {total}">
    {name}
    {#each { length: total }, index}<i class={{ whole: index < left }}></i>{/each}
  </span>
{/snippet}

<section class="panel stack" style:--seat={colourOf(side)}>
  <h2>{SIDE_NAMES[side]} cruiser</h2>
  <p>({pose.x}, {pose.y}) level {pose.level}, course {String(pose.course).padStart(3, '0')}, speed {pose.speed}</p>
  {#each FACINGS as facing (facing)}
    <div class={['facing', { exposed: facing === exposed }]}>
      <Boxes label="{FACING_NAMES[facing]} shield" total={ETLH[facing].shields} left={sheet[facing].shields} />
      {@render pips('armour', ETLH[facing].armour, sheet[facing].armour)}
      {@render pips('hull', ETLH[facing].hull, sheet[facing].hull)}
      {#each ETLH[facing].systems as { name, boxes } (name)}{@render pips(
          name,
          boxes,
          sheet[facing].systems[name] ?? 0,
        )}{/each}
    </div>
  {/each}
</section>

<style>
  .panel {
    --fill: var(--seat);
    --label: 7.6rem;
    gap: 0.15rem;
    padding: 0.6rem;
  }
  .facing {
    padding: 0.15rem 0.35rem;
    border: 1px solid transparent;
    border-radius: 0.4rem;
    font-size: 0.9rem;
    line-height: 1.2;
  }
  .exposed {
    border-color: var(--accent);
  }
  .part {
    display: inline-block;
    margin-right: 0.5rem;
    font-size: 0.75rem;
  }
  .lost {
    color: var(--danger);
    text-decoration: line-through;
  }
  i {
    display: inline-block;
    width: 0.5rem;
    height: 0.5rem;
    margin-right: 2px;
    border: 1px solid var(--edge);
  }
  .whole {
    border-color: var(--seat);
    background: var(--seat);
  }
</style>
