<!-- The two-player game begins with each player hiding a map for the other. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { hideLine } from '../../../../server/games/exploration/public/scenario.ts';
  import { nameOf, type Captain } from '../../../../server/games/exploration/public/ship.ts';
  import { Draft } from '../../../shell/draft.svelte.ts';
  import type { Game } from '../game.svelte.ts';
  import { emptyMap } from './maps.ts';
  import MapEditor from './MapEditor.svelte';

  const { game, captain }: { game: Game; captain: Captain } = $props();

  const { view, board } = $derived(game);
  const rival = $derived(view.captains.find((other) => other !== captain)!);
  const most = $derived(view.rules.twoPlayer!);
  const draft = untrack(
    () => new Draft(`exploration.hide.${game.id}.${captain}`, emptyMap(view.board.sectors, view.board.size)),
  );
  const map = $derived(draft.value);

  const start = $derived(map.starts[rival]);
  const ready = $derived(start && map.planets.length === most.planets && map.fluxes.length === most.fluxes);

  async function hide(line: string): Promise<void> {
    if (await game.send(line)) draft.clear();
  }

  function hideRandom(): void {
    if (!draft.changed || confirm('Drop the map that you have drawn, and hide a random one?')) hide('hide random');
  }
</script>

<div class="page wide stack">
  {#if view.hiding?.includes(captain)}
    <div class="row spread">
      <h2>Hide a map for {nameOf(rival)}</h2>
      <button onclick={hideRandom}>Hide a random one</button>
    </div>
    <MapEditor {board} bind:map={draft.value} captains={[rival]} {most} borg={false}>
      <button class="primary big" disabled={!ready} onclick={() => hide(hideLine(start!, map))}> Hide this map </button>
      {#if !ready}<p class="muted">First place every planet and flux, and {nameOf(rival)}’s start.</p>{/if}
    </MapEditor>
  {:else}
    <h2>Your map is hidden. Waiting for {nameOf(rival)} to hide yours…</h2>
  {/if}
</div>
