<script lang="ts">
  import type { Field } from '../../../server/games/new-galena/public/field.ts';
  import HexMap, { placesOf, ROWS } from './HexMap.svelte';

  const { field }: { field: Field } = $props();
</script>

<section class="panel stack">
  <h2>Set-up, to scale</h2>
  <HexMap {field} />
  <ul>
    <li>Federation: within {field.federationWithin} hexes of New Galena III, in the middle</li>
    {#each placesOf(field) as { label, row, hexes } (label)}<li>{label}: {hexes} hexes {ROWS[row]}</li>{/each}
  </ul>
</section>
