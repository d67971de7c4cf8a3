<script lang="ts">
  import { upTo } from '../../../../server/common/public/numbers.ts';
  import { headingText } from '../../../../server/games/exploration/public/board.ts';
  import { TOP_WARP, type Course } from '../../../../server/games/exploration/public/course.ts';
  import type { Game } from '../game.svelte.ts';
  import Helm from '../steps/Helm.svelte';
  import type { Plotter } from '../steps/plotter.svelte.ts';

  const { game, plotter }: { game: Game; plotter: Plotter } = $props();

  const { borgSpeed, desk, rules } = $derived(game.view);
  const suggested = $derived(desk?.borgMoves?.[0]);
  const speeds = $derived(borgSpeed ? [borgSpeed] : upTo(TOP_WARP + (rules.freeBorg ? 1 : 0)));

  const move = ({ heading, warp }: Course): unknown => game.send(`borg ${headingText(heading)} ${warp}`);
</script>

<div class="row">
  {#if suggested && borgSpeed}
    <button class="primary" onclick={() => move({ heading: suggested.heading, warp: borgSpeed })}>
      Send the Borg {headingText(suggested.heading)} at warp {borgSpeed}
    </button>
    <span class="muted">or pick a heading</span>
  {:else if suggested}
    <p class="muted">
      Pick {rules.freeBorg ? 'any speed' : 'the card’s Borg number'} and a heading. Suggested: {headingText(
        suggested.heading,
      )}.
    </p>
  {/if}
</div>
<Helm {plotter} {speeds} onengage={move} instant />
