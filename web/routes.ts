import type { Component } from 'svelte';

/** Its props are the rest of the address: `/decks/science/cards` has the id `science` and the part `cards`. */
type Screen = Component<{ id: string; part?: string }> | Component<Record<string, never>>;

/** Each screen by the first part of its address. It loads only when it is opened. */
export const screens = new Map<string, () => Promise<{ default: Screen }>>([
  ['', () => import('./start/Start.svelte')],
  ['games', () => import('./start/MoreGames.svelte')],
  ['table', () => import('./start/TableLinks.svelte')],
  ['play', () => import('./play/Seat.svelte')],
  ['scenarios', () => import('./games/exploration/editor/ScenarioEditor.svelte')],
  ['board', () => import('./games/exploration/editor/BoardEditor.svelte')],
  ['players', () => import('./games/fantasy-trek/Profiles.svelte')],
  ['decks', () => import('./decks/Decks.svelte')],
  ['hall', () => import('./hall/Hall.svelte')],
  ['checklist', () => import('./hall/BeforeDoors.svelte')],
  ['closing', () => import('./hall/CloseDay.svelte')],
  ['watch', () => import('./hall/Spectator.svelte')],
  ['stations', () => import('./hall/StationSettings.svelte')],
  ['signs', () => import('./hall/Signs.svelte')],
  ['scores', () => import('./hall/PublicScores.svelte')],
  ['display', () => import('./station/Display.svelte')],
  ['join', () => import('./station/Join.svelte')],
  ['audience', () => import('./audience/Audience.svelte')],
  ['guest', () => import('./station/Guest.svelte')],
  ['console', () => import('./consoles/FullConsole.svelte')],
  ['workshop', () => import('./workshop/Workshop.svelte')],
  ['rules', () => import('./rules/Rules.svelte')],
]);

/** The host's menu. */
export const menu: { href: string; label: string }[] = [
  { href: '/', label: 'Play' },
  { href: '/workshop', label: 'Workshop' },
  { href: '/scenarios', label: 'Scenarios' },
  { href: '/decks', label: 'Decks' },
  { href: '/players', label: 'Players' },
  { href: '/hall', label: 'Hall' },
];
