<!-- The choices of a question: to pick from, locked in, and then green or red, with the room's vote if there is one. -->
<script lang="ts" module>
  import { sum } from '../../server/common/public/numbers.ts';

  export const letterOf = (index: number): string => String.fromCharCode('A'.charCodeAt(0) + index);

  export function lookOf(index: number, picked?: number, right?: number): string | undefined {
    if (index === right) return 'right';
    if (index === picked) return right === undefined ? 'locked' : 'wrong';
    return picked === undefined && right === undefined ? undefined : 'passed';
  }

  /** The percentage of the votes that a choice got, if any were cast. */
  export const shareOf = (index: number, counts: readonly number[] = []): number | undefined =>
    sum(counts) > 0 ? Math.round((100 * counts[index]!) / sum(counts)) : undefined;
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    choices: readonly string[];
    /** Makes the choices buttons. All indexes count from 0. */
    onpick?: (index: number) => void;
    /** The buttons are shown, and cannot be pressed yet. */
    held?: boolean;
    picked?: number;
    right?: number;
    /** The audience's votes for each choice. */
    counts?: readonly number[];
    /** Goes at the end of each choice. */
    beside?: Snippet<[number]>;
  }
  const { choices, onpick, held = false, picked, right, counts, beside }: Props = $props();
</script>

{#snippet choice(words: string, index: number)}
  {const look = $derived(lookOf(index, picked, right))}
  {const share = $derived(shareOf(index, counts))}
  {#if share !== undefined}<span class="bar" style:width="{share}%"></span>{/if}
  {#if look === 'right' || look === 'wrong'}
    <b role="img" aria-label={look === 'right' ? 'Right:' : 'Wrong:'}>{look === 'right' ? '✓' : '✗'}</b>
  {:else}
    <b>{letterOf(index)}</b>
  {/if}
  <span class="words" dir="auto">{words}</span>
  {#if look === 'locked'}<small>Locked in</small>{/if}
  {@render beside?.(index)}
  {#if share !== undefined}<span class="share">{share}%<span class="visually-hidden"> of the room</span></span>{/if}
{/snippet}

<ol class="unmarked columns" aria-label="Choices">
  {#each choices as words, index (index)}
    <li>
      {#if onpick}
        <button class="choice" disabled={held} onclick={() => onpick(index)}>{@render choice(words, index)}</button>
      {:else}
        <div class={['choice', lookOf(index, picked, right)]}>{@render choice(words, index)}</div>
      {/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    --column: max(14em, 40%);
    gap: 0.35em;
    overflow-wrap: anywhere;
  }
  .choice {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: start;
    gap: 0.7em;
    width: 100%;
    height: 100%;
    min-height: var(--helm-key, var(--touch));
    overflow: hidden;
    padding: 0.3em 0.8em;
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: var(--raised);
    font-weight: 600;
    line-height: 1.2;
    text-align: left;
  }
  button.choice {
    border-color: var(--edge);
    opacity: 1;
  }
  b {
    flex: none;
    width: 0.9em;
    color: var(--accent);
  }
  .words {
    flex: 1;
  }
  .choice:is(.locked, .right, .wrong) {
    color: var(--on-accent);
  }
  :is(.locked, .right, .wrong, .passed) b {
    color: inherit;
  }
  .choice.passed {
    background: var(--bg);
    color: var(--muted);
  }
  .choice.locked {
    background: var(--accent);
    animation: wait 1.1s infinite alternate;
  }
  .choice.right {
    background: var(--good);
    animation: swell 0.4s;
  }
  .choice.wrong {
    background: var(--danger);
    animation: shake 0.4s;
  }
  .bar {
    position: absolute;
    bottom: 0;
    left: 0;
    height: 0.3em;
    background: currentColor;
    transform-origin: left;
    animation: grow 0.6s;
  }
  .share {
    flex: none;
    min-width: 2.4em;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
  @keyframes wait {
    to {
      box-shadow: 0 0 0.9em var(--accent);
    }
  }
  @keyframes swell {
    50% {
      transform: scale(1.04);
    }
  }
  @keyframes shake {
    25% {
      transform: translateX(-0.3em);
    }
    75% {
      transform: translateX(0.3em);
    }
  }
  @keyframes grow {
    from {
      transform: scaleX(0);
    }
  }
</style>
