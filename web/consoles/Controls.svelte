<script lang="ts">
  import { untrack } from 'svelte';
  import { HELM_BUTTONS, type HelmKey } from '../../firmware-protocol/helm.ts';
  import { titled } from '../../server/common/public/words.ts';
  import type { ConsoleParts } from '../../server/console/public/views.ts';
  import { Buzzer } from './buzzer.ts';
  import TextDisplay from './TextDisplay.svelte';

  /** The display, buzzer, soft keys and helm of a console on a screen. */
  const { text = [], sound, onkey }: Partial<ConsoleParts> & { onkey: (key: HelmKey) => void } = $props();

  /** As on the chart, with 000 at the top. The middle is left for Engage. */
  const COMPASS = [7, 0, 1, 6, undefined, 2, 5, 4, 3].map((way) => (way === undefined ? 'engage' : HELM_BUTTONS[way]!));
  const ANSWERS = HELM_BUTTONS.filter((key) => key.startsWith('answer'));

  const buzzer = new Buzzer();
  $effect(() => () => buzzer.close());

  let played = untrack(() => sound?.number);
  $effect(() => {
    if (sound && sound.number !== played) buzzer.play(sound);
    played = sound?.number;
  });
</script>

<svelte:document onclick={() => buzzer.wake()} />

{#snippet button(key: HelmKey, face: string, primary = false)}
  <button class={{ primary }} aria-label="{titled(key)} key" onclick={() => onkey(key)}>{face}</button>
{/snippet}

<div class="controls columns">
  <div class="menu">
    <TextDisplay {text} />
    <div class="soft">
      {@render button('previous', 'Previous')}
      {@render button('next', 'Next')}
      {@render button('choose', 'Choose', true)}
    </div>
  </div>
  <div class="helm">
    <div class="compass">
      {#each COMPASS as key (key)}
        {#if key === 'engage'}{@render button(key, 'Engage', true)}{:else}{@render button(key, key.slice(-3))}{/if}
      {/each}
    </div>
    <div class="soft">
      {@render button('warp-up', 'Warp +')}
      {@render button('warp-down', 'Warp −')}
      {@render button('cancel', 'Cancel')}
    </div>
    <div class="answers">
      {#each ANSWERS as key (key)}{@render button(key, key.slice(-1))}{/each}
    </div>
  </div>
</div>

<style>
  .controls {
    --column: 16rem;
    gap: 0.5rem;
  }
  .menu {
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    gap: 0.35rem;
    font-size: var(--display-size, 0.9rem);
  }
  .menu .soft {
    flex: 1;
    font-size: 1rem;
  }
  .helm,
  .soft,
  .compass,
  .answers {
    display: grid;
    gap: 0.35rem;
  }
  .helm {
    grid-template-columns: minmax(0, 3fr) minmax(0, 1fr);
  }
  .compass {
    grid-template-columns: repeat(3, minmax(0, 1fr));
  }
  .answers {
    grid-column: 1 / -1;
    grid-template-columns: repeat(4, minmax(0, 1fr));
  }
  button {
    min-width: 0;
    padding-inline: 0.1rem;
    font-size: 0.9em;
    white-space: nowrap;
  }
  .menu button {
    padding-inline: 0.4rem;
  }
</style>
