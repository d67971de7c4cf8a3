<script lang="ts">
  import type { DeckPage, PrintedCards } from '../../server/decks/public/messages.ts';
  import { counted } from '../../server/common/public/words.ts';
  import { api } from '../shell/api.ts';
  import Pager from '../shell/Pager.svelte';

  const { id }: { id: string } = $props();

  const BATCH = 100;
  let from = $state(0);
  const deck = $derived(api<DeckPage>(`decks/${id}?count=1`));
  const dealt = $derived(api<PrintedCards>(`decks/${id}/cards?from=${from}&count=${BATCH}`));

  const letter = (position: number): string => String.fromCharCode('A'.charCodeAt(0) + position);
</script>

{#await Promise.all([deck, dealt]) then [{ name, source, licence }, { total, cards }]}
  <div class="stack no-print">
    <h1>{name}: {counted(total, 'card')}</h1>
    <p>Answers are on the face, for Command's eyes only. To play with these, start a game with printed cards.</p>
    <div class="row">
      <button class="primary" onclick={() => print()}>Print {total > BATCH ? 'these' : 'the'} cards</button>
      <Pager bind:from size={BATCH} {total} />
      <a class="button quiet" href="/decks/{id}">Back to the deck</a>
    </div>
  </div>
  <div class="sheet tiles">
    {#each cards as { number, borg, questions } (number)}
      <article aria-label="Card {number}">
        <h2><span>Card {number}</span> <span>Borg {borg}</span></h2>
        <ol>
          {#each questions as { warp, text, options, answer, icon } (warp)}
            <li>
              {#if icon}<span class="icon">{icon}</span>{/if}
              {text}
              <div>
                {#each options as option, position (position)}
                  <span class={{ right: option === answer }}>{letter(position)}) {option}</span>
                {:else}
                  <span class="right">{answer}</span>
                {/each}
              </div>
            </li>
          {/each}
        </ol>
        <small>{[name, source, licence].filter(Boolean).join(' · ')}</small>
      </article>
    {/each}
  </div>
{:catch error}
  <p class="problem">{error.message}</p>
{/await}

<style>
  .sheet {
    --column: 80mm;
    gap: 3mm;
  }
  article {
    display: flex;
    flex-direction: column;
    padding: 3mm;
    border: 1px solid #555;
    border-radius: 3mm;
    background: #fff;
    color: #000;
    font-size: 8.5pt;
    line-height: 1.25;
    break-inside: avoid;
  }
  h2 {
    display: flex;
    justify-content: space-between;
    border-bottom: 2px solid;
    font-size: 10pt;
  }
  ol {
    flex: 1;
  }
  li {
    margin-bottom: 1mm;
  }
  li::marker {
    font-weight: 700;
  }
  li div {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.8em;
  }
  li div > span {
    min-width: 0;
  }
  .right {
    font-weight: 700;
    text-decoration: underline;
  }
  .icon {
    padding: 0 0.35em;
    border: 1px solid;
    border-radius: 0.6em;
    font-size: 7pt;
    font-weight: 700;
    text-transform: uppercase;
  }
  @media screen {
    article {
      content-visibility: auto;
      contain-intrinsic-height: auto 30rem;
    }
  }
  @media print {
    .sheet {
      grid-template-columns: 1fr 1fr;
    }
  }
</style>
