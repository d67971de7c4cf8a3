<script lang="ts">
  import { exposedFacing } from '../../../../server/games/fantasy-trek/public/flight.ts';
  import { counted } from '../../../../server/common/public/words.ts';
  import * as heavy from '../../../../server/games/fantasy-trek/public/heavy.ts';
  import { boxesOf, FACING_NAMES } from '../../../../server/games/fantasy-trek/public/sheet.ts';
  import { enemyOf, type Side } from '../../../../server/games/fantasy-trek/public/ships.ts';
  import Stepper from '../../../shell/Stepper.svelte';
  import { OrderDraft } from '../../order-draft.ts';
  import type { Duel } from '../duel.ts';
  import Stances from '../Stances.svelte';

  const { table, side }: { table: Duel<heavy.HeavyView>; side: Side } = $props();

  // svelte-ignore state_referenced_locally (made afresh for each order)
  const { power: advised = heavy.noPower(), allOut = advised } = table.view.advice?.[side] ?? {};
  // svelte-ignore state_referenced_locally
  const draft = new OrderDraft(table, side, advised);
  const power = $derived(draft.value);
  const view = $derived(table.view);
  const { options, ships } = $derived(view);
  const ship = $derived(ships[side]);
  const exposed = $derived(exposedFacing(ships, side));
  const target = $derived(exposedFacing(ships, enemyOf(side)));
  const weapons = $derived(heavy.weaponsIn(power).length);
  const plans = $derived({
    'All shields': { ...heavy.noPower(), reinforce: { [exposed]: ship.power ?? 0 } },
    Advised: advised,
    'All guns': allOut,
  });
  const left = $derived((ship.power ?? 0) - heavy.powerCost(power, options));
  const spare = $derived(Math.floor(left));
  const forWeapons = $derived(Math.min(left, (options.weaponLimit ?? Infinity) - heavy.weaponCost(power, options)));
  const rack = $derived(heavy.weaponFault(view, side, 'micros') ? 0 : boxesOf(ship.sheet, 'micro rack'));
  const idle = $derived(
    [...heavy.BANKS, 'micros' as const].flatMap((weapon) => heavy.weaponFault(view, side, weapon)?.reason ?? []),
  );
</script>

<p class="summary" aria-live="polite">
  {#if weapons > 0}<b>{counted(weapons, 'weapon')}</b> at the enemy’s {FACING_NAMES[target]},{:else}No weapon fires,{/if}
  and <b>{power.reinforce[exposed] ?? 0}</b> extra on your {FACING_NAMES[exposed]} shield.
</p>
<button class="primary big" onclick={() => draft.send(heavy.powerLine(power))}>
  {weapons > 0 ? 'Fire!' : 'Hold fire'}
</button>
<Stances {plans} bind:plan={draft.value} />
<p>
  <b>{left}</b> of {ship.power} power left{options.weaponLimit ? `; weapons may draw ${options.weaponLimit}` : ''}
</p>
<div class="choices" style:--column="8rem">
  {#each heavy.BANKS as bank (bank)}
    <label>
      <input
        type="checkbox"
        value={bank}
        bind:group={power.banks}
        disabled={!!heavy.weaponFault(view, side, bank) || (forWeapons < 1 && !power.banks.includes(bank))}
      />
      {heavy.weaponName(bank)}
    </label>
  {/each}
</div>
<div class="columns steppers" style:--column="14rem">
  <Stepper
    label="Micro-torpedoes"
    bind:value={power.micros}
    max={Math.min(rack, power.micros + Math.floor(forWeapons / heavy.microCost(options)))}
  />
  <Stepper
    label="Boost {FACING_NAMES[exposed]} shield"
    bind:value={() => power.reinforce[exposed] ?? 0, (points) => (power.reinforce[exposed] = points)}
    max={(power.reinforce[exposed] ?? 0) + spare}
  />
  <Stepper label="Jam their aim (ECM)" bind:value={power.ecm} max={power.ecm + spare} />
  <Stepper label="Beat jamming (ECCM)" bind:value={power.eccm} max={power.eccm + spare} />
  <Stepper
    label="Speed up"
    bind:value={power.accelerate}
    max={Math.min(heavy.mostAcceleration(ship), power.accelerate + spare)}
  />
</div>
{#each new Set(idle) as reason (reason)}<small class="muted">{reason}</small>{/each}

<style>
  .steppers {
    gap: 0.25rem 1.5rem;
  }
  label {
    min-height: var(--touch);
    gap: 0.4em;
    padding: 0 0.5rem;
    font-size: 0.9rem;
    line-height: 1.1;
  }
</style>
