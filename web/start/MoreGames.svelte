<!-- `/games` has a card for each game, and `/games/ID` sets one up. -->
<script lang="ts">
  import { api } from '../shell/api.ts';
  import HostPage from '../shell/HostPage.svelte';
  import GameCards from './GameCards.svelte';
  import NewGame from './NewGame.svelte';

  const { id, part }: { id: string; part?: string } = $props();
</script>

<HostPage title="New game">
  {#await api<{ id: string; title: string }[]>('games') then games}
    {const game = $derived(games.find((game) => game.id === id))}
    {#if game}<NewGame game={id} title={game.title} way={part} />{:else}<GameCards {games} />{/if}
  {:catch error}
    <p class="problem">{error.message}</p>
  {/await}
</HostPage>
