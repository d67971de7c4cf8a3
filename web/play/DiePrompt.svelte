<script lang="ts">
  import { upTo } from '../../server/common/public/numbers.ts';
  import Dialog from '../shell/Dialog.svelte';
  import type { DieRequest } from '../shell/live-table.svelte.ts';

  const { request }: { request: DieRequest } = $props();

  const faces = $derived(request.symbols ?? upTo(request.sides).map(String));
</script>

<Dialog label="Real dice" onclose={() => request.answer('cancel')}>
  <h2>{request.prompt}</h2>
  <div class="tiles" style:--column={request.symbols ? '9rem' : '4.5rem'} style:gap="0.5rem">
    {#each new Set(faces) as face (face)}
      <button class="big" onclick={() => request.answer(faces.indexOf(face) + 1)}>{face}</button>
    {/each}
  </div>
  <div class="row">
    <button onclick={() => request.answer('auto')}>Roll the rest for me</button>
    <button class="quiet" onclick={() => request.answer('cancel')}>Cancel</button>
  </div>
</Dialog>
