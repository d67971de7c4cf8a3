<script lang="ts">
  import { untrack } from 'svelte';
  import type { Moment } from '../../../server/engine/public/moment.ts';
  import { TABLE } from '../../../server/engine/public/seat.ts';
  import type { Entry } from '../../../server/games/exploration/public/entry.ts';
  import { isCaptain } from '../../../server/games/exploration/public/ship.ts';
  import type { View } from '../../../server/games/exploration/public/view.ts';
  import type { LiveTable } from '../../shell/live-table.svelte.ts';
  import PhoneMoments from '../../stage/PhoneMoments.svelte';
  import { Show } from '../../stage/show.svelte.ts';
  import SoundButton from '../../stage/SoundButton.svelte';
  import CaptainScreen from './captain/CaptainScreen.svelte';
  import { announce } from './display/announcer.ts';
  import Art from './display/Art.svelte';
  import { Game } from './game.svelte.ts';

  const { table }: { table: LiveTable<View, Entry> } = $props();

  const game = $derived(new Game(table));
  const { seat } = $derived(game);
  // svelte-ignore state_referenced_locally (another table gets another page)
  const show = new Show(table);
  // The display sees the last moments out before it shows the podium.
  const over = $derived(game.view.step === 'over' && !(seat === TABLE && show.playing));
  const hiding = $derived(game.view.step === 'hide');

  let announced = Infinity;
  $effect(() => {
    const { entries } = game;
    if (show.holdsVerdict) return;
    untrack(() => announce(entries.slice(announced), game, show.speaker));
    announced = entries.length;
  });

  function giveUp(): void {
    if (confirm('End the game with no winner, and show the whole chart? This cannot be undone.')) game.send('give-up');
  }
</script>

<!-- Only a Captain's screen comes with the page, so that a phone loads nothing more. -->
{#if over}
  {#await import('./debrief/Finale.svelte') then { default: Finale }}<Finale {game} />{/await}
{:else if game.isCommand}
  {#await import('./command/CommandScreen.svelte') then { default: CommandScreen }}<CommandScreen {game} />{/await}
{:else if !isCaptain(seat)}
  {#await import('./display/TableDisplay.svelte') then { default: TableDisplay }}<TableDisplay {game} {show} />{/await}
{:else if hiding}
  {#await import('./editor/HideMap.svelte') then { default: HideMap }}<HideMap {game} captain={seat} />{/await}
{:else}
  <CaptainScreen {game} captain={seat} />
  <PhoneMoments
    {show}
    myTurn={game.view.turn === seat && game.view.captains.length > 1 && !['q', 'borg'].includes(game.view.step)}
  >
    {#snippet art(moment: Moment)}<Art {game} {moment} />{/snippet}
  </PhoneMoments>
{/if}

{#if over || seat !== TABLE}
  <div class="page wide row spread">
    <SoundButton speaker={show.speaker} />
    {#if game.view.may.giveUp}<button class="quiet" onclick={giveUp}>Give up the mission</button>{/if}
  </div>
{/if}

<style>
  div {
    padding-block: 0 0.25rem;
  }
</style>
