<!-- One yes/no question, earned by a run of right answers. -->
<script lang="ts">
  import { quote } from '../../../../server/engine/public/line.ts';
  import { classifiedMenu, queryLine, queryText } from '../../../../server/games/exploration/public/classified.ts';
  import type { Game } from '../game.svelte.ts';
  import LineForm from './LineForm.svelte';

  const { game }: { game: Game } = $props();

  const { board, rules, desk, may } = $derived(game.view);
  const menu = $derived(classifiedMenu(board.sectors, rules.borg));
  const chosen = $derived(game.query ? queryLine(game.query) : '');
  const choose = (line: string): void => void (game.query = menu.find((query) => queryLine(query) === line));

  $effect(() => () => choose(''));
</script>

{#if may.referee}
  {#if desk?.asked}<p class="notice">{desk.asked}</p>{/if}
  <div class="row" role="group" aria-label="Private reply">
    <span>Reply in private:</span>
    <button class="big" onclick={() => game.send('classified yes')}>Yes</button>
    <button class="big" onclick={() => game.send('classified no')}>No</button>
  </div>
{/if}
{#if may.order}
  <label class="field">
    {may.referee ? 'Or let the rules answer' : 'Your question'}
    <select bind:value={() => chosen, choose}>
      <option value="">{may.referee ? 'Choose a question' : 'Tap the chart, or choose here'}</option>
      {#each menu as query, index (index)}<option value={queryLine(query)}>{queryText(query)}</option>{/each}
    </select>
  </label>
  {#if game.query && !may.referee}<p aria-live="polite"><strong>{queryText(game.query)}</strong></p>{/if}
  <div class="row">
    <button class={{ primary: !may.referee }} disabled={!chosen} onclick={() => game.send(chosen)}> Ask </button>
    <button onclick={() => game.send('classified pass')}>Pass</button>
  </div>
  {#if !rules.automatic && !may.referee}
    <LineForm
      name="classified"
      about={game.seat}
      label="Or ask in your own words"
      button="Send"
      onsubmit={(text) => game.send(`ask ${quote(text)}`)}
    />
  {/if}
{/if}
