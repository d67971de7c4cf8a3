<!-- Who has found and who has reported each planet. -->
<script lang="ts">
  import { nameOf } from '../../../../server/games/exploration/public/ship.ts';
  import type { View } from '../../../../server/games/exploration/public/view.ts';
  import { spaceOf } from '../chart/scene.ts';

  const { view }: { view: View } = $props();

  const planets = $derived(spaceOf(view, view.turn)?.planets ?? []);
</script>

<section class="panel">
  <h2>Planets · {view.map?.title}</h2>
  <table>
    <thead>
      <tr>
        <th scope="col">Planet</th>
        {#each view.captains as captain (captain)}<th scope="col" data-seat={captain}>{nameOf(captain)}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each planets as at, index (index)}
        <tr>
          <th scope="row">
            {index + 1}
            {#if view.map?.space}<span class="muted">{at}</span>{/if}
          </th>
          {#each view.captains as captain (captain)}
            {const ship = $derived(view.ships?.[captain])}
            {const found = $derived(ship?.found.includes(index + 1))}
            {const reported = $derived(ship?.reported.includes(index + 1))}
            <td data-seat={captain}>
              <span
                class={['box', { found, reported }]}
                role="img"
                aria-label={reported ? 'reported' : found ? 'found' : 'not found'}
              ></span>
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
  <p class="muted"><small>Half filled: found. Filled: reported.</small></p>
</section>

<style>
  th,
  td {
    padding: 0.2em 0.3em;
    white-space: nowrap;
  }
  thead th[data-seat] {
    color: var(--seat);
  }
  .box {
    display: block;
    width: 2.2rem;
    height: 1rem;
    border: 1px solid var(--seat);
    border-radius: 0.2rem;
  }
  .found {
    background: linear-gradient(90deg, var(--seat) 50%, transparent 50%);
  }
  .reported {
    background: var(--seat);
  }
</style>
