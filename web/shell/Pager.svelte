<script lang="ts" module>
  /** Where the last page of a list begins. */
  export const lastPage = (total: number, size: number): number => Math.max(0, Math.ceil(total / size) - 1) * size;
</script>

<script lang="ts">
  interface Props {
    from: number;
    size: number;
    total: number;
  }
  let { from = $bindable(), size, total }: Props = $props();
</script>

{#if total > size}
  <div class="row">
    <button disabled={from === 0} onclick={() => (from = Math.max(0, from - size))}>Previous</button>
    <span>{from + 1}–{Math.min(total, from + size)} of {total}</span>
    <button disabled={from + size >= total} onclick={() => (from += size)}>Next</button>
  </div>
{/if}
