<script lang="ts">
  import type { ShelfItem } from '../../server/store/stored-library.ts';
  import { api } from '../shell/api.ts';
</script>

{#await api<ShelfItem[]>('library/deck') then decks}
  <ul class="unmarked columns" aria-label="Decks">
    {#each decks as { id, name, detail, builtIn } (id)}
      <li class="panel">
        <a class="stretched-link" href="/decks/{id}">{name}</a>
        <p class="muted">{detail}{builtIn ? ' · built in, model-written' : ''}</p>
      </li>
    {/each}
  </ul>
{:catch error}
  <p class="problem">{error.message}</p>
{/await}

<style>
  li {
    position: relative;
  }
  a {
    font-size: 1.15rem;
    font-weight: 600;
  }
</style>
