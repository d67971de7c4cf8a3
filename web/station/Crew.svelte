<!-- A bay for each seat. A ship flies in when somebody takes it. It takes its size from the text around it. -->
<script lang="ts">
  import type { SeatReport } from '../../server/hall/public/report.ts';
  import Ship from '../stage/Ship.svelte';

  const { seats }: { seats: SeatReport[] } = $props();
</script>

<ul class="unmarked columns" aria-label="Crew" aria-live="polite">
  {#each seats as { id, label, person, guest } (id)}
    <li data-seat={id} class={{ person }}>
      <div><Ship seat={id} thrust={person ? 0.5 : 0} /></div>
      <p>
        <bdi class="truncate">{person ? (guest ?? label) : 'Free seat'}</bdi>
        <small>{person ? 'is aboard' : label}</small>
      </p>
    </li>
  {/each}
</ul>

<style>
  ul {
    --column: 11em;
    --ship: 3.4em;
    gap: 0.6em;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.7em;
    padding: 0.5em 0.6em 0.5em 1.3em;
    overflow: hidden;
    border: 0.12em dashed var(--edge);
    border-radius: 0.9em;
    color: var(--muted);
    text-align: left;
  }
  div {
    opacity: 0.35;
  }
  .person {
    border: 0.12em solid var(--seat, var(--accent));
    background: var(--surface);
    box-shadow: 0 0 1.5em -0.5em var(--seat, var(--accent));
    color: var(--seat, var(--text));
  }
  .person div {
    opacity: 1;
    animation: arrive 0.7s cubic-bezier(0.1, 0.9, 0.3, 1.1);
  }
  p {
    min-width: 0;
    margin: 0;
    line-height: 1.15;
  }
  bdi {
    display: block;
    font-size: 1.35em;
    font-weight: 800;
  }
  @media (max-width: 30rem) {
    ul {
      --ship: 2.2em;
    }
    li {
      padding-left: 0.7em;
    }
    bdi {
      font-size: 1.1em;
    }
  }
  @keyframes arrive {
    from {
      transform: translateX(-8em) scaleX(2.5);
    }
  }
</style>
