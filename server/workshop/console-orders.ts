import { referenceSettings } from '../../firmware-protocol/settings.ts';
import breadboard from '../../hardware/wiring/breadboard.json' with { type: 'json' };
import { DONE, refuse, type Outcome } from '../common/public/outcome.ts';
import { isNameTooLong, NAME_TOO_LONG } from '../common/public/limits.ts';
import { tidy } from '../common/public/words.ts';
import type { Console } from '../console/console.ts';
import { changedSettings } from './public/settings-file.ts';
import type { Preset } from './public/workshop.ts';
import type { Consoles } from '../console/consoles.ts';
import { hasPinMap, pinChoices, pinMapOf, samePinout } from './pins.ts';
import { parseSettingsFile, readChanges } from './typed-settings.ts';

export const NO_SETTINGS = refuse('unable', "This board's firmware stores no settings.");

export async function changeSettings(console: Console, typed: Record<string, unknown>): Promise<Outcome<undefined>> {
  if (!console.board.greeting.layout.settings) return NO_SETTINGS;
  const pins = pinChoices(console.board.greeting.model);
  const changes = readChanges(typed, pins);
  if (!changes.ok) return changes;
  const settings = changedSettings(await console.board.readSettings(), changes.value, pins);
  if (!settings.ok) return settings;
  await console.saveSettings(settings.value);
  return DONE;
}

/** A console that has a name keeps it, since one file is often used for a whole batch. */
export async function importSettings(console: Console, text: string): Promise<Outcome<undefined>> {
  const file = parseSettingsFile(text);
  if (!file.ok) return file;
  const { model } = console.board.greeting;
  if (!samePinout(file.value.model, model.toLowerCase())) {
    return refuse('invalid', `That file is for a ${file.value.model}, whose pins differ from this ${model}'s.`);
  }
  const name = console.settings?.name;
  return changeSettings(console, { ...file.value.settings, ...(name && { name }) });
}

/** The wiring of one of the guide's pictures. The console keeps its name. */
export async function applyPreset(console: Console, preset: Preset): Promise<Outcome<undefined>> {
  const { model } = console.board.greeting;
  if (preset === 'breadboard' ? !samePinout(breadboard.model, model) : !hasPinMap(model)) {
    return refuse('unable', `The guide draws no ${preset} console for a ${model}.`);
  }
  const { pegs, lampData } = pinMapOf(model);
  const drawn =
    preset === 'breadboard' ? breadboard.settings : { ...referenceSettings(), pegPins: pegs, dataPin: lampData };
  return changeSettings(console, { ...drawn, name: console.settings?.name ?? '' });
}

/** The name goes on the board if it has room for one, so that it follows the console to any bridge. */
export async function rename(
  consoles: Consoles,
  console: Console,
  id: string,
  typed: string,
): Promise<Outcome<undefined>> {
  const name = tidy(typed);
  if (console.board.greeting.layout.settings) return changeSettings(console, { name });
  return isNameTooLong(name) ? refuse('invalid', NAME_TOO_LONG) : consoles.rename(id, name);
}
