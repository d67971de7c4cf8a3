<script lang="ts">
  import { area, GLYPHS, lines, middleOf, stamp } from './paths.ts';
  import { vesselColour, type Plan } from './scene.ts';

  const { plan, pixel }: { plan: Plan; pixel: number } = $props();
</script>

<path d={area(plan.sensed)} fill="var(--accent-2)" fill-opacity="0.22" />
<g color={vesselColour(plan.vessel)} fill="none" stroke="currentColor" stroke-width={pixel * 2}>
  <path d={stamp(plan.reachable, GLYPHS.dot)} fill="currentColor" stroke="none" fill-opacity="0.7" />
  <circle transform="translate({middleOf(plan.from)})" r={Math.max(0.85, pixel * 14)} stroke-width={pixel} />
  {#if plan.to !== undefined}
    <path d={lines([{ from: plan.from, to: plan.to }])} stroke-dasharray="{pixel * 6} {pixel * 3}" />
    <circle transform="translate({middleOf(plan.to)})" r={Math.max(0.42, pixel * 6)} stroke-width={pixel * 3} />
  {/if}
</g>
