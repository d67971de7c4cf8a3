<script lang="ts">
  import { untrack } from 'svelte';
  import { quote } from '../../../../server/engine/public/line.ts';
  import { MAX_CHOICES, type CollegeView } from '../../../../server/games/fantasy-trek/public/college.ts';
  import { Draft } from '../../../shell/draft.svelte.ts';
  import type { LiveTable } from '../../../shell/live-table.svelte.ts';

  /** Where the host chooses or writes the next exercise. */
  const { table, syllabus }: { table: LiveTable; syllabus: NonNullable<CollegeView['syllabus']> } = $props();

  const dilemma = new Draft('college-dilemma', { story: '', choices: '' });
  const ownPhrase = new Draft('college-phrase', '');
  const choices = $derived(dilemma.value.choices.split('\n').filter((choice) => choice.trim()));

  async function post(kind: 'story' | 'phrase', texts: string[]): Promise<void> {
    const posted = await table.send(`post ${kind} ${texts.map((text) => quote(text.trim())).join(' ')}`);
    if (posted) (kind === 'story' ? dilemma : ownPhrase).clear();
  }
</script>

<div class="columns">
  <section class="panel stack">
    <h2>Post a dilemma</h2>
    <div class="row">
      {#each syllabus.dilemmas as title, index (title)}<button onclick={() => table.send(`post dilemma ${index + 1}`)}>
          {title}
        </button>{/each}
    </div>
    <details open={untrack(() => dilemma.changed)}>
      <summary>Write your own dilemma</summary>
      <form class="stack" onsubmit={() => post('story', [dilemma.value.story, ...choices])}>
        <label class="field">Story <textarea rows="4" required bind:value={dilemma.value.story}></textarea></label>
        <label class="field">
          From 2 to {MAX_CHOICES} orders, one a line
          <textarea rows="3" required bind:value={dilemma.value.choices}></textarea>
        </label>
        <button class="primary">Post the dilemma</button>
      </form>
    </details>
  </section>
  <section class="panel stack">
    <h2>Set a captain's log</h2>
    <div class="row">
      {#each syllabus.logs as phrase, index (phrase)}<button onclick={() => table.send(`post log ${index + 1}`)}>
          {phrase}
        </button>{/each}
    </div>
    <details open={untrack(() => ownPhrase.changed)}>
      <summary>Write your own phrase</summary>
      <form class="stack" onsubmit={() => post('phrase', [ownPhrase.value])}>
        <label class="field">Phrase <input required bind:value={ownPhrase.value} /></label>
        <button class="primary">Post the phrase</button>
      </form>
    </details>
  </section>
</div>
