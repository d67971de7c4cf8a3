<!-- How to play, in three numbered pictures. It takes its size from the text around it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import './styles.ts';

  interface Props {
    cards: { title: string; text: string }[];
    /** Draws the card with this index, in a square of 7 em. */
    picture: Snippet<[number]>;
  }
  const { cards, picture }: Props = $props();
</script>

<ol class="unmarked columns" aria-label="How to play">
  {#each cards as { title, text }, index (title)}
    <li style:animation-delay="{index * 0.15}s">
      <div class="picture" aria-hidden="true">{@render picture(index)}</div>
      <b class="lettered"><span>{index + 1}</span> {title}</b>
      <p class="muted">{text}</p>
    </li>
  {/each}
</ol>

<style>
  ol {
    --column: 10em;
    gap: 0.8em;
  }
  li {
    display: grid;
    align-content: start;
    justify-items: center;
    gap: 0.4em;
    padding: 0.9em;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 0.8em;
    background: #0b1226;
    text-align: center;
    animation: stage-rise 0.5s backwards;
  }
  .picture {
    position: relative;
    display: grid;
    place-items: center;
    width: 7em;
    height: 7em;
  }
  b {
    font-size: 1.4em;
    line-height: 1.1;
  }
  span {
    color: var(--accent);
  }
  p {
    margin: 0;
    line-height: 1.25;
  }
</style>
