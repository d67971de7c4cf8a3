<script lang="ts">
  import type { SideView, View } from '../../../server/games/new-galena/view-types.ts';
  import Boxes from '../../shell/Boxes.svelte';
  import { colourOf } from '../../stage/looks.ts';
  import Ship from '../../stage/Ship.svelte';
  import Freighter from './Freighter.svelte';
  import ShipControls from './ShipControls.svelte';
  import { haulOf, looksLikeFreighter } from './standing.ts';

  interface Props {
    view: View;
    side: SideView;
    name: string;
    send: (line: string) => Promise<boolean>;
  }
  const { view, side, name, send }: Props = $props();

  const ships = $derived(view.ships.filter(({ owner }) => owner === side.seat));
</script>

<section class="panel stack" aria-label={side.label} style:--seat={colourOf(side.seat)}>
  <h2>
    {name} · {haulOf(side)}
    {#if side.score !== undefined}· score {side.score}{/if}
    {#if side.standing}· {side.standing}{/if}
  </h2>
  <ul class="unmarked tiles" style:--column={ships[0]?.sheet ? '16.5rem' : '9rem'}>
    {#each ships as ship (ship.id)}
      {const { sheet } = $derived(ship)}
      <li class={['stack', { out: ship.status !== 'in-battle' }]} aria-label={ship.name}>
        <b>
          {#if looksLikeFreighter(ship.id)}<Freighter />{:else}<Ship seat={ship.owner} thrust={0} />{/if}
          <bdi>{ship.name}</bdi>
        </b>
        <small class="muted">{sheet ? `${sheet.summary} · speed ${sheet.speed}` : ship.shown}</small>
        {#if ship.battle !== 1}<span class="where">{ship.where}</span>{/if}
        {#if view.desk}
          <ShipControls {view} desk={view.desk} {ship} {send} />
        {:else if sheet && (ship.status === 'in-battle' || ship.status === 'in-warp')}
          <Boxes label="Engines" total={sheet.power} left={sheet.power - sheet.engineDamage} --fill="var(--accent-2)" />
          <Boxes label="Structure" total={sheet.superstructure} left={sheet.superstructure - sheet.structureDamage} />
        {/if}
      </li>
    {/each}
  </ul>
</section>

<style>
  ul {
    --label: 5rem;
    gap: 0.5rem;
  }
  li {
    gap: 0.15rem;
    padding: 0.4rem 0.6rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    line-height: 1.25;
  }
  b {
    --ship: 1.8rem;
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 0.4rem;
  }
  .out {
    border-style: dashed;
    background: var(--bg);
  }
  .where {
    color: var(--warning);
    font-weight: 600;
  }
</style>
