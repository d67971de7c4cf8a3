<script lang="ts">
  import { quote } from '../../../../server/engine/public/line.ts';
  import { times } from '../../../../server/common/public/numbers.ts';
  import { MAX_CADETS } from '../../../../server/games/fantasy-trek/public/college.ts';
  import { Draft } from '../../../shell/draft.svelte.ts';
  import Stepper from '../../../shell/Stepper.svelte';
  import type { SetupProps } from '../../list.ts';
  import NameField from '../setup/NameField.svelte';
  import RadioPanel from '../setup/RadioPanel.svelte';

  const { onchange }: SetupProps = $props();

  const KINDS = [
    {
      name: 'Quick vote',
      note: 'Five dilemmas against the clock, and a winner',
      lines: ['votes 5', 'computer command'],
    },
    { name: 'Lesson', note: 'The computer sets two dilemmas and two logs to write', lines: ['computer command'] },
    { name: 'Hosted class', note: 'Somebody sits as Command, and sets the exercises', lines: [] },
  ];
  /** A smaller vote would have no majority to guess, so the computer makes up the number. */
  const FEWEST_VOTERS = 4;

  const form = new Draft('setup.college', { names: times(MAX_CADETS, () => ''), size: 1, kind: 0 }).value;

  function linesFor(name: string, number: number): string[] {
    return name ? [`cadet ${quote(name)}`, `player cadet${number} ${quote(name)}`] : [`cadet "Cadet ${number}"`];
  }

  $effect(() => {
    const cadets = form.names.slice(0, form.size).flatMap((name, index) => linesFor(name.trim(), index + 1));
    const computers = times(form.kind === 0 ? FEWEST_VOTERS - form.size : 0, (index) => form.size + index + 1);
    const classmates = computers.flatMap((number) => [...linesFor('', number), `computer cadet${number}`]);
    onchange([...cadets, ...classmates, ...KINDS[form.kind]!.lines]);
  });
</script>

<fieldset class="panel">
  <legend>The class</legend>
  <div class="stack">
    <Stepper label="People" min={1} max={MAX_CADETS} bind:value={form.size} />
    <div class="columns">
      {#each { length: form.size }, index}
        <NameField label="Cadet {index + 1}" bind:name={form.names[index]!} />
      {/each}
    </div>
  </div>
</fieldset>

<RadioPanel legend="Kind of class" options={KINDS.map((kind, value) => ({ ...kind, value }))} bind:chosen={form.kind} />
