<script lang="ts">
  import { parseFrame } from '../../firmware-protocol/lamps.ts';
  import { MOOD_WORDS, type KeyedView } from '../../server/console/public/views.ts';
  import { api, type ApiError } from '../shell/api.ts';
  import { RejoiningSocket } from '../shell/socket.ts';
  import Controls from './Controls.svelte';
  import Faceplate from './Faceplate.svelte';

  /** A spare phone or tablet as a console. Its address carries the console's lasting key. */
  const { id }: { id: string } = $props();

  const key = location.hash.slice(1);
  let view = $state.raw<KeyedView>();
  let problem = $state<string>();
  let isFullScreen = $state(false);
  const frame = $derived(view && parseFrame(view.frame)!);

  const socket = new RejoiningSocket<KeyedView>({
    path: () => `consoles/${id}/live`,
    key,
    onmessage: (message) => (view = message),
    // A browser does not say why a socket was refused.
    ondrop: () => void api(`consoles/${id}/panel`, { key }).catch(giveUpIfRefused),
  });
  $effect(() => () => socket.close());

  function giveUpIfRefused({ status }: ApiError): void {
    if (status !== 401 && status !== 403) return;
    socket.close();
    problem = 'This console’s link no longer works. The host can make a new one in the workshop.';
  }
</script>

<svelte:head><title>{view?.name ?? 'Console'} · Pegbridge</title></svelte:head>
<!-- Only a page on HTTPS, or on the bridge's own computer, may keep its screen awake. -->
<svelte:document
  onclick={() => navigator.wakeLock?.request().catch(() => {})}
  onfullscreenchange={() => (isFullScreen = document.fullscreenElement !== null)}
/>

<main class={['console', frame?.mood]} data-seat={view?.seat?.id}>
  <header class="row spread">
    <h1>{view?.seat?.label ?? view?.name ?? 'Console'}</h1>
    {#if frame && MOOD_WORDS[frame.mood]}<span class="badge">{MOOD_WORDS[frame.mood]}</span>{/if}
    {#if document.fullscreenEnabled && !isFullScreen}
      <button class="quiet" onclick={() => document.documentElement.requestFullscreen()}>Full screen</button>
    {/if}
  </header>
  {#if problem}
    <p class="problem" role="alert">{problem}</p>
  {:else if view && frame}
    <Faceplate
      lamps={frame.lamps}
      pegs={view.pegs ?? []}
      labels={view.labels}
      pulsing={frame.mood === 'identify'}
      onpeg={view.pegs && ((hole, present) => socket.send({ peg: { hole, present } }))}
    />
    <Controls text={view.text} sound={view.sound} onkey={(pressed) => socket.send({ keys: [pressed] })} />
  {/if}
</main>

<style>
  .console {
    --display-size: clamp(0.95rem, 3.6vmin, 2rem);
    display: grid;
    align-content: space-evenly;
    gap: 0.4rem;
    min-height: 100dvh;
    padding: 0.4rem 0.7rem;
    border: 0.25rem solid var(--mood, var(--line));
    background: var(--surface);
    user-select: none;
  }
  .turn {
    --mood: var(--seat, var(--accent));
  }
  .alert {
    --mood: var(--danger);
  }
  .victory {
    --mood: var(--good);
  }
  h1 {
    color: var(--seat, var(--text));
    font-size: 1.3rem;
  }
  .badge {
    color: var(--mood);
  }
  @media (min-width: 44rem) and (min-height: 36rem) {
    .console {
      --touch: 3.6rem;
      padding-inline: 1.5rem;
    }
  }
  .console > :global(.controls) {
    grid-template-columns: minmax(0, 1fr);
  }
  @media (max-height: 37rem) {
    .console {
      --touch: 2.4rem;
    }
  }
  @media (orientation: landscape) {
    .console {
      grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
      align-content: center;
      align-items: center;
      column-gap: 1rem;
    }
    header {
      grid-column: 1;
    }
    .console > :global(.controls) {
      grid-area: 1 / 2 / 3;
    }
  }
  @media (orientation: landscape) and (max-height: 30rem) {
    .console {
      --display-size: 0.8rem;
      --touch: 2.2rem;
    }
  }
</style>
