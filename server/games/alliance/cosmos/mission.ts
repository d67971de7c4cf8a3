import { SLOTS } from '../public/mat.ts';
import { isFlying, type CosmosBoard } from '../public/view.ts';
import { missionRuleset } from '../ruleset.ts';
import { evolveAtmosphere, type Atmosphere } from './atmosphere.ts';
import { deal, formatDeal, SETUP_WORDS, type Deal } from './deal.ts';
import { decide, pressure } from './decide.ts';

const needed = ({ useful }: Atmosphere): number => Math.ceil(useful.length / 2);

export const slumberingCosmos = missionRuleset<Deal, Atmosphere, CosmosBoard>({
  id: 'slumbering-cosmos',
  title: 'Dreams of a Slumbering Cosmos',
  rounds: 10,
  setupWords: SETUP_WORDS,
  verbs: ['scan', 'crush', 'depth'],
  panelLabels: {
    greens: 'Data tokens',
    shields: 'No shields',
    primary: 'In atmosphere',
    secondary: 'In ring 1',
    torpedoes: 'Enough data',
  },
  deal,
  formatDeal,
  decide,
  evolve: evolveAtmosphere,
  closeRound: pressure,
  timeUp: ({ id }) => ({ type: 'retreated', ship: id }),

  start: ({ planet, tokens, useful }) => ({
    enemies: [],
    objects: {
      planet,
      useful,
      tokens: tokens.map((number, index) => ({ slot: SLOTS[index]!, number, status: 'hidden' })),
      depths: {},
      fired: [],
    },
  }),

  owed: ({ phase, round, ships, objects }) =>
    ships
      .filter((ship) => phase === 'end' && isFlying(ship) && objects.depths[ship.id]?.round !== round)
      .map(({ id, name }) => ({ seat: id, text: `the depth of ${name}` })),

  verdict({ objects }) {
    const delivered = objects.tokens.filter(({ status }) => status === 'delivered').length;
    const success = delivered >= needed(objects);
    const haul = `${delivered} of ${objects.useful.length} useful tokens delivered, with ${needed(objects)} needed`;
    return {
      success,
      perfect: delivered === objects.useful.length,
      text: `${success ? 'Success' : 'Failure'}: ${haul}.`,
    };
  },

  layout: ({ planet }) => ({ mission: 'slumbering-cosmos', planet }),

  board: ({ objects }, withSecrets) => ({
    mission: 'slumbering-cosmos',
    tokens: objects.tokens.map(({ slot, number, status, ship }) => ({
      slot,
      status,
      ...((withSecrets || status !== 'hidden') && { number }),
      ship,
    })),
    useful: objects.useful,
    needed: needed(objects),
    depths: objects.depths,
    fired: objects.fired,
  }),

  lamps({ board }, ship) {
    const safe = board.tokens.filter(({ status }) => status === 'carried' || status === 'delivered');
    const ring = isFlying(ship) ? (board.depths[ship.id]?.ring ?? 'none') : 'none';
    return {
      greens: Math.min(10, safe.filter((token) => token.ship === ship.id).length),
      primary: ring !== 'none',
      secondary: ring === 1,
      torpedoes: safe.length >= board.needed,
    };
  },
});
