<!-- At the foot of a page of a list: turns to the next, and goes back to the list's `top`. -->
<script lang="ts">
  interface Props {
    from: number;
    size: number;
    total: number;
    /** It takes the focus, so it needs a tabindex. */
    top: HTMLElement | undefined;
  }
  let { from = $bindable(), size, total, top }: Props = $props();

  const first = $derived(from + size);

  function turn(): void {
    from = first;
    top?.focus({ preventScroll: true });
    top?.scrollIntoView({ block: 'nearest' });
  }
</script>

{#if first < total}
  <div class="row no-print">
    <button onclick={turn}>Show {first + 1}–{Math.min(total, first + size)} of {total}</button>
  </div>
{/if}
