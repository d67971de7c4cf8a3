<!-- An editor's layout: the chart stays in sight beside its controls. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { chart, children }: { chart: Snippet; children: Snippet } = $props();
</script>

<div class="columns" style:--column="26rem" style:--chart-height="max(18rem, 100dvh - 13rem)">
  <div><div class="chart">{@render chart()}</div></div>
  <div class="stack">{@render children()}</div>
</div>

<style>
  .chart {
    position: sticky;
    top: 0.5rem;
  }
</style>
