<!-- Questions for a passer-by to try. They come from no deck, so they give nothing away. -->
<script lang="ts">
  /** The first choice of each is the right one. They are shown in alphabetical order. */
  const SAMPLES = [
    ['Which planet has the Great Red Spot?', 'Jupiter', 'Mars', 'Venus'],
    ['Which of these is a star?', 'Sirius', 'Titan', 'Europa'],
    ['What does Captain Picard order, hot?', 'Earl Grey', 'Coffee', 'Prune juice'],
    ['Which planet is the hottest?', 'Venus', 'Mercury', 'Mars'],
    ['What is the name of Data’s cat?', 'Spot', 'Lore', 'Tasha'],
  ] as const;
  const BEAT_MS = 4000;
  /** Two beats to think, and one to see the answer. */
  const BEATS = 3;

  let beat = $state(0);
  const [text, ...choices] = $derived(SAMPLES[Math.floor(beat / BEATS) % SAMPLES.length]!);

  $effect(() => {
    const timer = setInterval(() => beat++, BEAT_MS);
    return () => clearInterval(timer);
  });
</script>

<section>
  <h2>Could you answer this?</h2>
  <p>{text}</p>
  <ul class="unmarked">
    {#each choices.toSorted() as choice (choice)}
      <li class={{ right: beat % BEATS === BEATS - 1 && choice === choices[0] }}>{choice}</li>
    {/each}
  </ul>
</section>

<style>
  p {
    margin: 0.3em 0 0.5em;
    font-weight: 700;
  }
  ul {
    display: flex;
    gap: 0.4em;
  }
  li {
    flex: auto;
    padding: 0.35em 0.2em;
    border-radius: 0.5em;
    background: var(--raised);
    text-align: center;
    transition: background 0.3s;
  }
  .right {
    background: var(--good);
    color: var(--on-accent);
  }
</style>
