<script lang="ts">
  import type { Coordinate } from '../../../../server/games/exploration/public/coordinate.ts';
  import type { Game } from '../game.svelte.ts';
  import LineForm from '../steps/LineForm.svelte';

  const { game, proposed }: { game: Game; proposed: Coordinate | undefined } = $props();
</script>

<p class="muted">
  Q throws a ship that misses a Q question to this cell. Keep it to yourself. Tap the chart to pick another.
</p>
<div class="row fields">
  <button class="primary big" onclick={() => game.send(`q ${proposed}`)}>Put Q at {proposed}</button>
  <LineForm
    name="q"
    label="Or type a cell"
    button="Set"
    placeholder="1.15-B"
    onsubmit={(text) => game.send(`q ${text}`)}
  />
</div>
