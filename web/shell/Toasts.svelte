<script lang="ts">
  import { outOfTouch, slowOrders, toast } from './toasts.svelte.ts';
</script>

<div class="toasts no-print" role="alert">
  {#if outOfTouch.size > 0}
    <p class="waiting">Reconnecting… {slowOrders.size > 0 ? 'Your order is waiting.' : 'This page is out of date.'}</p>
  {:else if slowOrders.size > 0}
    <p class="waiting">Your order is waiting for the bridge…</p>
  {/if}
  {#if toast.text}<p class={{ refusal: toast.kind === 'problem' }}>{toast.text}</p>{/if}
</div>

<style>
  .toasts {
    position: fixed;
    /* Over the top bar, where it hides nothing that a turn needs. */
    inset: 0.15rem 0 auto;
    z-index: 100;
    display: grid;
    justify-content: center;
    gap: 0.25rem;
    padding: 0 1rem;
    pointer-events: none;
  }
  p {
    margin: 0;
    max-width: 40rem;
    padding: 0.75rem 1rem;
    border-radius: var(--radius);
    background: var(--accent-2);
    color: var(--on-accent);
    font-weight: 600;
    overflow-wrap: anywhere;
    box-shadow: 0 0.25rem 1.5rem #000;
  }
  .refusal {
    background: var(--danger);
  }
  .waiting {
    background: var(--warning);
    font-size: clamp(1rem, 1.6vw, 2rem);
  }
</style>
