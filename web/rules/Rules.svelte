<script lang="ts">
  const { id }: { id: string } = $props();

  const pages = import.meta.glob<string>('../../docs/rules/*.md', { import: 'default' });
  const load = $derived(pages[`../../docs/rules/${id}.md`]);
</script>

<svelte:head><title>Rules · Pegbridge</title></svelte:head>

<main class="page" translate="yes">
  {#await load?.() then html}
    <!-- eslint-disable-next-line svelte/no-at-html-tags -- our own pages, turned into HTML by the build -->
    {#if html}{@html html}{:else}<h1>There is no such rules page</h1>{/if}
  {/await}
</main>

<style>
  main {
    max-width: 50rem;
    line-height: 1.55;
  }
  main :global(:is(h1, h2, h3)) {
    margin: 1.75rem 0 0.5rem;
  }
  main :global(:is(p, table, pre, ul, ol)) {
    margin: 0.75rem 0;
  }
  main :global(img) {
    border-radius: 0.5rem;
  }
  main :global(table) {
    display: block;
    overflow-x: auto;
  }
  main :global(:is(pre, code)) {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
