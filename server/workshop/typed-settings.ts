import { referenceSettings, type Settings } from '../../firmware-protocol/settings.ts';
import { parseJson } from '../common/public/json.ts';
import { accept, explain, refuse, type Outcome } from '../common/public/outcome.ts';
import { tidy } from '../common/public/words.ts';
import { KIND, SETTING_NAMES, VERSION } from './public/settings-file.ts';
import type { PinChoices } from './public/workshop.ts';

type Changes = Record<string, unknown>;

const SWITCHES = new Map(Object.entries({ true: true, yes: true, on: true, false: false, no: false, off: false }));

const isRecord = (value: unknown): value is Changes =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const looseName = (name: string): string =>
  name
    .toLowerCase()
    .replace('color', 'colour')
    .replace(/[-_\s]/g, '');
const lowered = (value: unknown): unknown => (typeof value === 'string' ? value.trim().toLowerCase() : value);
const asNumber = (value: unknown): unknown =>
  typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value;

function readValue(name: keyof Settings, typed: unknown, readPin: (typed: unknown) => unknown): unknown {
  if (name === 'name') return typeof typed === 'string' ? tidy(typed) : typed;
  const example = referenceSettings()[name];
  const value = lowered(typed);
  if (Array.isArray(example)) {
    const list = typeof value === 'string' ? value.split(/[\s,;]+/).filter(Boolean) : value;
    return Array.isArray(list) ? list.map(readPin) : list;
  }
  if (name.endsWith('Pin')) return readPin(value);
  return typeof example === 'boolean' ? (SWITCHES.get(value as string) ?? value) : asNumber(value);
}

/**
 * Settings as a person types them: in any letter case, and with pins by their printed names. What cannot be read is
 * passed on as it is, for `changedSettings` to refuse.
 */
export function readChanges(typed: Changes, choices: PinChoices): Outcome<Changes> {
  const pins = Object.values(choices).flat();
  const unknownPins: string[] = [];
  function readPin(word: unknown): unknown {
    const pin = asNumber(lowered(word));
    if (typeof pin !== 'string') return pin;
    const known = pin === 'none' ? null : pins.find(([, name]) => name.toLowerCase() === pin)?.[0];
    if (known === undefined) unknownPins.push(pin);
    return known;
  }
  const changes = Object.entries(typed).map(([key, value]): [string, unknown] => {
    const name = SETTING_NAMES.find((known) => looseName(known) === looseName(key));
    return name ? [name, readValue(name, value, readPin)] : [key, value];
  });
  if (unknownPins.length === 0) return accept(Object.fromEntries(changes));
  return refuse('invalid', `This board has no pin "${tidy(unknownPins[0]!).toUpperCase()}" that a console can use.`);
}

/** An exported file, which may have gained comments and trailing commas since. */
export function parseSettingsFile(text: string): Outcome<{ model: string; settings: Changes }> {
  const notOurs = refuse('unreadable', "That is not an export of a console's settings.");
  const parsed = parseJson(text);
  if (!parsed.ok) return refuse('unreadable', explain(parsed));
  const file = parsed.value;
  if (!isRecord(file)) return notOurs;
  const field = (name: string): unknown => lowered(Object.entries(file).find(([key]) => looseName(key) === name)?.[1]);
  if (field('kind') !== KIND) return notOurs;
  if (asNumber(field('version')) !== VERSION) {
    return refuse('unreadable', `This Pegbridge reads only version ${VERSION} of such files.`);
  }
  const [model, settings] = [field('model'), field('settings')];
  if (typeof model === 'string' && isRecord(settings)) return accept({ model, settings });
  return refuse('unreadable', 'That file has lost its "model" or its "settings".');
}
