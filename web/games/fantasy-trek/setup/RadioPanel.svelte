<!-- One question of a set-up form, with a tile for each answer. -->
<script lang="ts" generics="Value">
  interface Props {
    legend: string;
    options: { value: Value; name: string; note: string }[];
    chosen: Value;
  }
  let { legend, options, chosen = $bindable() }: Props = $props();
</script>

<fieldset class="panel">
  <legend>{legend}</legend>
  <div class="choices">
    {#each options as { value, name, note } (name)}
      <label>
        <input type="radio" name={legend} {value} bind:group={chosen} /><span>{name} <small>{note}</small></span>
      </label>
    {/each}
  </div>
</fieldset>
