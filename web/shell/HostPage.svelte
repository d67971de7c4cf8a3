<script lang="ts">
  import type { Snippet } from 'svelte';
  import { menu } from '../routes.ts';
  import { ApiError } from './api.ts';
  import { keyIn, signIn, signInFromLink } from './host-key.ts';

  /** The frame of the host's screens. Its content shows only once the key is known to be right. */
  interface Props {
    title: string;
    wide?: boolean;
    /** The staff key will do. */
    staff?: boolean;
    children: Snippet<[{ isHost: boolean }]>;
  }
  const { title, wide = false, staff = false, children }: Props = $props();

  let identity = $state(signInFromLink());
  let typed = $state('');

  function unlock(): void {
    identity = signIn(keyIn(typed.trim()) ?? typed.trim());
  }
</script>

<svelte:head><title>{title} · Pegbridge</title></svelte:head>

{#snippet locked(problem: string)}
  <form class="panel stack" onsubmit={unlock}>
    <h1>This page needs the {staff ? 'staff' : 'host'} key</h1>
    {#if staff}<p>Volunteers: ask the host for the staff code, and scan it.</p>{/if}
    <p>
      {staff ? 'The host: open' : 'Open'} the link that Pegbridge printed as it started, or paste it or its key here. Players
      scan their seat's code instead.
    </p>
    {#if problem}<p class="problem">{problem}</p>{/if}
    <label class="field">Link or key <input type="password" bind:value={typed} required autocomplete="off" /></label>
    <button class="primary">Unlock</button>
  </form>
{/snippet}

<header class="row no-print">
  <span class="brand row"><img src="/icon.svg" alt="" width="32" height="32" /> Pegbridge</span>
  {#await identity then { isHost }}
    {#if isHost}
      <nav class="row" aria-label="Host">
        {#each menu as { href, label } (href)}
          <a {href} aria-current={href === location.pathname ? 'page' : undefined}>{label}</a>
        {/each}
      </nav>
    {/if}
  {:catch}
    <span></span>
  {/await}
</header>

<main class={['page stack', { wide }]}>
  {#await identity then who}
    {#if who.isHost || staff}{@render children(who)}{:else}{@render locked('')}{/if}
  {:catch error}
    {@render locked(typed || (error instanceof ApiError && error.status !== 401) ? error.message : '')}
  {/await}
</main>

<footer class="muted no-print">
  An unofficial fan tool, with no tie to the owners of Star Trek or of these games.
</footer>

<style>
  header {
    gap: 0 1.5rem;
    padding: 0.25rem 1rem;
    border-bottom: 1px solid var(--line);
  }
  nav {
    gap: 0;
  }
  .brand {
    gap: 0.5rem;
    min-height: var(--touch);
    font: 700 1.2rem var(--font-display);
    letter-spacing: 0.08em;
    text-transform: uppercase;
    color: var(--accent);
  }
  a {
    padding: 0.65rem 0.6rem;
    border-bottom: 3px solid transparent;
    color: var(--text);
    text-decoration: none;
  }
  a:hover,
  a[aria-current] {
    border-color: var(--accent);
  }
  @media (width < 30rem) {
    header {
      padding: 0 0.5rem;
    }
    nav {
      flex: 1 0 100%;
      justify-content: space-between;
      font-size: min(0.95rem, 3.7vw);
    }
    a {
      padding: 0.75rem 0.15rem;
    }
  }
  footer {
    padding: 1.5rem 1rem;
    font-size: 0.85rem;
    text-align: center;
  }
</style>
