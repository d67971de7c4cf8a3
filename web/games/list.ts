import type { Component } from 'svelte';
import type { LiveTable } from '../shell/live-table.svelte.ts';
import { explorationDemos } from './exploration/demos.ts';
import { collegeDemos, simpleCombatDemos } from './fantasy-trek/demos.ts';

export interface SetupProps {
  game: string;
  /** Which of the game's cards was chosen, if it has several. */
  way?: string;
  /** Call it with the set-up lines that follow `game ...`, whenever they change. */
  onchange: (lines: string[]) => void;
}

/** Short games for newcomers: the start page's doors, and a convention's stations. */
export interface Demos {
  /** One line that sells the game. */
  pitch: string;
  /** The set-up lines of a guided game for one person against computers. */
  solo: string[];
  usualDeck: string;
  /** How to play, in a few pictures. */
  howTo: () => Promise<{ default: Component }>;
  /** Their set-up lines leave the computer in Command. */
  presets: { label: string; minutes: number; lines: (deck: string) => string[] }[];
  /** For a game that asks questions: reads and replaces the deck that a station's set-up lines name. */
  deck?: { of(record: string): string | undefined; replace(record: string, deck: string): string };
}

export interface GamePages {
  /** One sentence for its card and its set-up form. */
  blurb: string;
  /** The name of its page in docs/rules/. */
  rules: string;
  /** No seat knows anything that another does not, so a shared device need hide nothing as it changes hands. */
  nothingHidden?: true;
  demos?: Demos;
  setup: () => Promise<{ default: Component<SetupProps> }>;
  play: () => Promise<{ default: Component<{ table: LiveTable<never, never> }> }>;
  /** What spectators see when `share` of the game, from 0 to 1, has passed. Without it they get the table's log. */
  spectacle?: () => Promise<{ default: Component<{ spectacle: never; share: number }> }>;
}

const combatSetup: GamePages['setup'] = () => import('./fantasy-trek/setup/Setup.svelte');

/** By game id. A game that is not here gets a plain page, made from its view and actions. */
export const gamePages: Record<string, GamePages | undefined> = {
  exploration: {
    blurb: 'Search hidden space for planets, answering questions to keep flying, and be first to report them all.',
    rules: 'exploration',
    demos: explorationDemos,
    setup: () => import('./exploration/Setup.svelte'),
    play: () => import('./exploration/Play.svelte'),
    spectacle: () => import('./exploration/debrief/Spectacle.svelte'),
  },
  'simple-combat': {
    blurb: 'Fantasy Trek in a few minutes: roll for each ship, then split its points between guns and shields.',
    rules: 'simple-combat',
    demos: simpleCombatDemos,
    nothingHidden: true,
    setup: combatSetup,
    play: () => import('./fantasy-trek/battle/SimplePlay.svelte'),
  },
  'sector-assault': {
    blurb: 'A Fantasy Trek campaign for five systems, with convoys to stop and shipyards to build.',
    rules: 'sector-assault',
    nothingHidden: true,
    setup: combatSetup,
    play: () => import('./fantasy-trek/campaign/SectorPlay.svelte'),
  },
  'eyes-on-the-prize': {
    blurb: 'A Fantasy Trek race across open space to bring an artifact home.',
    rules: 'eyes-on-the-prize',
    nothingHidden: true,
    setup: combatSetup,
    play: () => import('./fantasy-trek/campaign/EyesPlay.svelte'),
  },
  'heavy-combat': {
    blurb: 'A duel of two cruisers with secret orders, reconstructed from one logged game of Fantasy Trek.',
    rules: 'heavy-combat',
    setup: combatSetup,
    play: () => import('./fantasy-trek/heavy/HeavyPlay.svelte'),
  },
  'command-college': {
    blurb: "Write captain's logs and answer dilemmas, to earn experience for the Fantasy Trek games.",
    rules: 'command-college',
    demos: collegeDemos,
    setup: () => import('./fantasy-trek/college/CollegeSetup.svelte'),
    play: () => import('./fantasy-trek/college/CollegePlay.svelte'),
  },
  'new-galena': {
    blurb: 'Rival Klingon squadrons raid a convoy. A referee’s aid for the FASA starship combat game.',
    rules: 'new-galena',
    setup: () => import('./new-galena/Setup.svelte'),
    play: () => import('./new-galena/Play.svelte'),
  },
  'strange-tides': {
    blurb: 'Two to six captains clear an asteroid field together. Needs the Star Trek: Alliance box.',
    rules: 'alliance-missions',
    nothingHidden: true,
    setup: () => import('./alliance/Setup.svelte'),
    play: () => import('./alliance/Play.svelte'),
  },
  'slumbering-cosmos': {
    blurb: 'Two to six captains dive into a gas giant for data. Needs the Star Trek: Alliance box.',
    rules: 'alliance-missions',
    nothingHidden: true,
    setup: () => import('./alliance/Setup.svelte'),
    play: () => import('./alliance/Play.svelte'),
  },
};
