<script lang="ts">
  import { nameOf } from '../../../server/games/exploration/public/ship.ts';
  import type { SetupProps } from '../list.ts';
  import {
    chairsFor,
    changeMode,
    choicesFor,
    linesFor,
    MODES,
    offersPrinted,
    PRINTED,
    seated,
    type Mode,
  } from './setup/choices.ts';
  import MapChoice from './setup/MapChoice.svelte';
  import MoreChoices from './setup/MoreChoices.svelte';
  import { ShelfList } from '../../shell/shelf.svelte.ts';

  const { way = 'refereed', onchange }: SetupProps = $props();

  const PLAYERS = {
    person: 'A person',
    weak: 'Computer: weak',
    normal: 'Computer: normal',
    strong: 'Computer: strong',
    empty: 'Not playing',
  };

  const decks = new ShelfList('deck');
  const boards = new ShelfList('board');
  // svelte-ignore state_referenced_locally (only the first choice)
  let choices = $state(choicesFor(way));
  const playing = $derived(seated(choices));
  const first = $derived(playing.find((captain) => captain === choices.first) ?? playing[0] ?? '');

  $effect(() => onchange(linesFor(choices)));
</script>

<fieldset class="choices" style:--column="10rem">
  <legend class="visually-hidden">How to play</legend>
  {#each Object.entries(MODES) as [mode, [name, hint]] (mode)}
    <label>
      <input
        type="radio"
        name="mode"
        checked={choices.mode === mode}
        onchange={() => changeMode(choices, mode as Mode)}
      />
      <span>{name}<small>{hint}</small></span>
    </label>
  {/each}
</fieldset>

<div class="columns">
  <MapChoice bind:choices />
  <section class="panel stack captains">
    <h2>Captains</h2>
    {#each chairsFor(choices) as captain (captain)}
      <label data-seat={captain}>
        <b>{nameOf(captain)}</b>
        <select bind:value={choices.chairs[captain].player}>
          {#each Object.entries(PLAYERS) as [player, name] (player)}
            {#if player !== 'empty' || choices.mode !== 'two'}<option value={player}>{name}</option>{/if}
          {/each}
        </select>
      </label>
    {/each}
    {#if playing.length > 1}
      <label class="field">
        Who starts
        <select bind:value={() => first, (captain) => (choices.first = captain)}>
          {#each playing as captain (captain)}<option value={captain}>{nameOf(captain)}</option>{/each}
        </select>
      </label>
    {/if}
  </section>
  <section class="panel stack">
    <h2>Questions</h2>
    <label class="field">
      Cards
      <select bind:value={choices.cards}>
        {#each decks.items as deck (deck.id)}<option value={deck.id}>{deck.name}</option>{/each}
        {#if offersPrinted(choices.mode)}<option value={PRINTED}> Printed cards from the box </option>{/if}
      </select>
    </label>
    {#if boards.saved.length > 0}
      <label class="field">
        Board
        <select bind:value={choices.board}>
          <option value="">Standard board</option>
          {#each boards.saved as board (board.id)}<option value={board.id}>{board.name}</option>{/each}
        </select>
      </label>
    {/if}
    <p class={choices.cards === PRINTED ? 'notice' : 'muted'}>
      Own the box? Our sector layout is inferred. <a href="/board">Compare it with your board</a>
    </p>
  </section>
</div>

<MoreChoices bind:choices {decks} />

<style>
  .captains {
    gap: 0.35rem;
  }
  b {
    flex: 0 0 4rem;
    color: var(--seat);
  }
  b + select {
    flex: 1;
  }
</style>
