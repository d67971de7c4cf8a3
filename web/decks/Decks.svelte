<script lang="ts">
  import HostPage from '../shell/HostPage.svelte';
  import Cards from './Cards.svelte';
  import DeckEditor from './DeckEditor.svelte';
  import DeckList from './DeckList.svelte';
  import Import from './Import.svelte';

  const { id, part }: { id: string; part?: string } = $props();
</script>

<HostPage title="Decks">
  <div class="stack">
    {#if id && part === 'cards'}
      <Cards {id} />
    {:else if id}
      <DeckEditor {id} />
    {:else}
      <h1>Decks</h1>
      <DeckList />
      <Import />
    {/if}
  </div>
</HostPage>

<style>
  /* A question or a name may be one word that is wider than a phone. */
  div {
    overflow-wrap: anywhere;
  }
  div :global(:is(button, .button, .badge)) {
    overflow-wrap: normal;
  }
</style>
