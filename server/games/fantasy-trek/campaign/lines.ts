import { oneOf, type Line } from '../../../engine/public/line.ts';
import { times } from '../../../common/public/numbers.ts';
import { accept, type Outcome } from '../../../common/public/outcome.ts';
import { parseAllocate, type BattleCommand } from '../battle/commands.ts';
import { bareCommand, usage, wordsOf } from '../duel.ts';
import { allocateLine } from '../public/battle.ts';
import { brokenRule } from '../public/broken-rule.ts';
import { AUTO_SETTINGS, type AutoSetting, type Chart, type Order } from '../public/campaign.ts';
import { ordersLine } from '../public/orders.ts';

export type CampaignCommand =
  | BattleCommand
  | { type: 'orders'; orders: Order[] }
  | { type: 'auto'; setting: AutoSetting }
  | { type: 'carry'; ship: string }
  | { type: 'engage' | 'pass' }
  | { type: 'concede' };

const MAX_UNITS_NAMED = 500;

/** `k3` or `k1-6`. */
function readUnits(word: string): string[] | undefined {
  const [, prefix, first, last = first] = /^([FK]Y?)(\d{1,4})(?:-(?:\1)?(\d{1,4}))?$/.exec(word.toUpperCase()) ?? [];
  const count = Number(last) - Number(first) + 1;
  return count >= 1 && count <= MAX_UNITS_NAMED
    ? times(count, (index) => `${prefix}${Number(first) + index}`)
    : undefined;
}

function parseOrders(chart: Chart, words: string[]): Outcome<CampaignCommand> {
  const verbs = ['move', ...chart.tasks, 'hold', 'build-ship', 'idle'] as const;
  const step = chart.toward(chart.home.federation, chart.home.klingon);
  const fault = usage(`orders F1-3 move ${step}, F4 repair, FY1 build-ship (the orders are ${verbs.join(', ')})`);
  const orders: Order[] = [];
  let units: string[] = [];
  let named = 0;
  for (let word = words.shift(); word; word = words.shift()) {
    const verb = oneOf(word, verbs);
    if (!verb) {
      const ids = readUnits(word);
      if (!ids || (named += ids.length) > MAX_UNITS_NAMED) return fault;
      units.push(...ids);
      continue;
    }
    if (units.length === 0) return fault;
    if (verb === 'move') {
      const to = chart.read(words.shift() ?? '');
      if (!to) return brokenRule(chart.rules.movement, `a move needs a place on the map, such as ${step}.`);
      const builds = words[0] === 'build-yard' && words.shift();
      orders.push({ units, verb: builds ? 'build-yard' : verb, to });
    } else orders.push({ units, verb });
    units = [];
  }
  return units.length > 0 ? fault : accept({ type: 'orders', orders });
}

export function parseCampaignCommand(chart: Chart, line: Line): Outcome<CampaignCommand> {
  const words = wordsOf(line);
  const [first, ...rest] = words;
  if (first === 'orders') return parseOrders(chart, rest);
  if (first === 'allocate') return parseAllocate(rest);
  if (first === 'auto') {
    const setting = oneOf(rest.join(), AUTO_SETTINGS);
    return setting ? accept({ type: 'auto', setting }) : usage(`auto ${AUTO_SETTINGS.join(' | ')}`);
  }
  if (first === 'carry') {
    const [ship, ...others] = readUnits(rest.join()) ?? [];
    return ship && others.length === 0 ? accept({ type: 'carry', ship }) : usage('carry K1');
  }
  return bareCommand(words, ['roll', 'resolve', 'engage', 'pass', 'concede'], ['orders', 'allocate', 'auto', 'carry']);
}

export function formatCampaignCommand(command: CampaignCommand): string {
  switch (command.type) {
    case 'orders':
      return ordersLine(command.orders);
    case 'auto':
      return `auto ${command.setting}`;
    case 'carry':
      return `carry ${command.ship}`;
    case 'allocate':
      return allocateLine(command.allocations);
    default:
      return command.type;
  }
}
