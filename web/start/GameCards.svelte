<!-- Every game as a card that says who plays, for how long, and whether a box is needed. -->
<script lang="ts">
  import { gamePages } from '../games/list.ts';
  import FileField from '../shell/FileField.svelte';
  import { attempt } from '../shell/toasts.svelte.ts';
  import { CARDS, PLAIN_EMBLEM, type Card } from './cards.ts';
  import { startTable } from './quick-start.ts';

  const { games }: { games: { id: string; title: string }[] } = $props();

  const COLOURS = ['--accent', '--accent-2', '--flux', '--good', '--seat-red'];

  const cards = $derived(
    games.flatMap(({ id, title }) =>
      ((CARDS[id] ?? [{}]) as Partial<Card>[]).map((card) => ({
        title,
        blurb: gamePages[id]?.blurb,
        href: card.way ? `/games/${id}/${card.way}` : `/games/${id}`,
        group: card.way ? title : 'Other games',
        ...card,
      })),
    ),
  );
  const groups = $derived([...new Set(cards.map(({ group }) => group))]);

  const continueRecord = (file: File): Promise<void> =>
    attempt(startTable(file).then(({ id }) => location.assign(`/table/${id}`)));
</script>

<h1>Choose a game</h1>
{#each groups as group (group)}
  <h2 class={['caption', { 'visually-hidden': groups.length === 1 }]}>{group}</h2>
  <ul class="unmarked tiles">
    {#each cards.filter((card) => card.group === group) as card, index (card.href)}
      <li style:--glow="var({COLOURS[index % COLOURS.length]})">
        <svg viewBox="0 0 24 24" aria-hidden="true"><path d={card.emblem ?? PLAIN_EMBLEM} /></svg>
        <h3><a class="stretched-link" href={card.href}>{card.title}</a></h3>
        {#if card.blurb}<p class="muted">{card.blurb}</p>{/if}
        {#if card.players}
          <p class="facts">
            <span>{card.players}</span>
            <span>{card.length}</span>
            <span class={{ box: card.box }}>{card.box ? `Needs ${card.box}` : 'No box needed'}</span>
          </p>
        {/if}
      </li>
    {/each}
  </ul>
{/each}

<details>
  <summary>Go on from a game record</summary>
  <FileField label="A record file" onfile={continueRecord} />
</details>

<style>
  li {
    position: relative;
    display: grid;
    grid-template: auto 1fr auto / auto 1fr;
    gap: 0.5rem 0.75rem;
    padding: 0.9rem;
    border: 1px solid var(--line);
    border-radius: 1rem;
    background: var(--surface);
  }
  li:is(:hover, :focus-within) {
    border-color: var(--glow);
    box-shadow: 0 0 1.5rem -0.5rem var(--glow);
  }
  svg {
    width: 3rem;
    padding: 0.5rem;
    border-radius: 0.8rem;
    background: var(--glow);
    fill: none;
    stroke: var(--on-accent);
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  h3 {
    align-self: center;
    margin: 0;
    font-size: 1.25rem;
  }
  a {
    color: var(--text);
    text-decoration: none;
  }
  p {
    grid-column: 1 / -1;
    margin: 0;
    font-size: 0.95rem;
    line-height: 1.35;
  }
  .facts {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
    font-size: 0.8rem;
  }
  span {
    padding: 0.2em 0.55em;
    border-radius: 1em;
    background: var(--raised);
  }
  .box {
    color: var(--warning);
  }
</style>
