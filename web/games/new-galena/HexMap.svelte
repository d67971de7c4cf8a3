<!-- Where everything starts, to scale. -->
<script lang="ts" module>
  import { titled } from '../../../server/common/public/words.ts';
  import { squadronSeats, type Field } from '../../../server/games/new-galena/public/field.ts';
  import { colourOf } from '../../stage/looks.ts';

  /** The six hex rows that lead from the planet, clockwise. */
  export const ROWS = ['east', 'south-east', 'south-west', 'west', 'north-west', 'north-east'];
  const MOON_ROWS = [5, 1, 4];

  /** Where something starts. A squadron has a `seat`, and a moon has none. */
  interface Place {
    label: string;
    row: number;
    hexes: number;
    seat?: string;
  }

  export const placesOf = ({ squadrons, klingonsAt, moons }: Field): Place[] => [
    ...squadronSeats(squadrons).map((seat, index) => ({
      seat,
      label: titled(seat),
      row: (index * ROWS.length) / squadrons,
      hexes: klingonsAt,
    })),
    ...moons.map((hexes, index) => ({ label: `Moon ${index + 1}`, row: MOON_ROWS[index]!, hexes })),
  ];
</script>

<script lang="ts">
  const { field }: { field: Field } = $props();

  const HEX_HEIGHT = Math.sqrt(3);

  /** One unit is one hex, and a direction counts the six hex rows clockwise from the east. */
  const along = (direction: number, hexes: number): { x: number; y: number } => ({
    x: hexes * Math.cos((direction * Math.PI) / 3),
    y: hexes * Math.sin((direction * Math.PI) / 3),
  });
  const ring = (hexes: number): string => ROWS.map((_, row) => Object.values(along(row, hexes)).join()).join(' ');

  const reach = $derived(1.28 * Math.max(field.klingonsAt, field.federationWithin, ...field.moons));
  const dot = $derived(Math.max(0.5, reach / 45));
</script>

<svg
  viewBox="{-reach} {-0.85 * reach} {2 * reach} {1.7 * reach}"
  font-size={reach / 11}
  role="img"
  aria-label="The hex map, with north at the top."
>
  <pattern id="hexes" x="-0.5" y={-HEX_HEIGHT / 3} width="1" height={HEX_HEIGHT} patternUnits="userSpaceOnUse">
    <path
      d="M0 .289.5 0l.5 .289v.577l-.5 .289L0 .866zM.5 1.155v.577"
      fill="none"
      stroke="var(--line)"
      stroke-width="0.06"
    />
  </pattern>
  <polygon points={ring(0.95 * reach)} fill="url(#hexes)" />
  <polygon points={ring(field.federationWithin + 0.5)} fill="var(--seat-blue)" opacity="0.35" />
  <circle r={1.2 * dot} fill="var(--accent)" />
  {#each placesOf(field) as { label, row, hexes, seat } (label)}
    {const { x, y } = $derived(along(row, hexes))}
    <circle cx={x} cy={y} r={seat ? 1.6 * dot : dot} fill={seat ? colourOf(seat) : 'var(--muted)'} />
    <text {x} y={y - 2.6 * dot}>{label}</text>
  {/each}
</svg>

<style>
  svg {
    width: 100%;
    max-height: 55vh;
  }
  text {
    fill: var(--text);
    text-anchor: middle;
  }
</style>
