<!-- A list that can grow long. Past one page it gains a search box and page buttons; printing takes every match. -->
<script lang="ts" generics="Item">
  import { flushSync, type Snippet } from 'svelte';
  import { matching, searchWords } from '../../server/common/public/search.ts';
  import Pager, { lastPage } from './Pager.svelte';
  import NextPageButton from './NextPageButton.svelte';

  interface Props {
    items: readonly Item[];
    size: number;
    /** The search box's label, such as "Find a table". */
    label: string;
    /** The words that an item can be found by. */
    textOf: (item: Item) => string;
    /** Given this page's items, and how many match on all pages. */
    children: Snippet<[readonly Item[], number]>;
  }
  const { items, size, label, textOf, children }: Props = $props();

  let find = $state('');
  let turnedTo = $state(0);
  let printing = $state(false);
  let top = $state<HTMLElement>();

  const words = $derived(searchWords(find));
  const found = $derived(words.length > 0 ? matching(items, words, textOf) : items);
  // The list may have shrunk since the page was turned.
  const from = $derived(Math.min(turnedTo, lastPage(found.length, size)));
</script>

<svelte:window onbeforeprint={() => flushSync(() => (printing = true))} onafterprint={() => (printing = false)} />

{#if find || items.length > size}
  <div class="row spread no-print" tabindex="-1" bind:this={top}>
    <label>{label} <input type="search" bind:value={find} oninput={() => (turnedTo = 0)} /></label>
    <Pager bind:from={() => from, (first) => (turnedTo = first)} {size} total={found.length} />
  </div>
{/if}
{#if words.length > 0 && found.length === 0}
  <p class="muted" role="status">Nothing has all of those words.</p>
{:else}
  {@render children(printing ? found : found.slice(from, from + size), found.length)}
  <NextPageButton bind:from={() => from, (first) => (turnedTo = first)} {size} total={found.length} {top} />
{/if}

<style>
  label {
    max-width: 100%;
    white-space: nowrap;
  }
  input {
    min-width: 0;
  }
</style>
