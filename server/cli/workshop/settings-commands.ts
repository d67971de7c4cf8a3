import { writeFile } from 'node:fs/promises';
import type { Settings } from '../../../firmware-protocol/settings.ts';
import { holeNames } from '../../console/public/holes.ts';
import { formatRange } from '../../ports/public/pixels.ts';
import { formatSettingsFile, SETTING_NAMES } from '../../workshop/public/settings-file.ts';
import type { ConsoleDetail, Preset } from '../../workshop/public/workshop.ts';
import { tidy } from '../../common/public/words.ts';
import { readInputFile } from '../input-file.ts';
import type { DataOptions } from '../options.ts';
import { UserError } from '../user-error.ts';
import type { WorkshopClient } from './client.ts';
import { detailOf, withConsole } from './find-console.ts';

const holdsPins = (name: string, { lampDriver }: Settings): boolean =>
  /Pins?$/.test(name) || (name === 'lampAddresses' && lampDriver === 'pins');

async function settingsOf(workshop: WorkshopClient, id: string): Promise<ConsoleDetail & { settings: Settings }> {
  const { settings, ...detail } = await detailOf(workshop, id);
  if (!settings) throw new UserError("This board's firmware stores no settings.");
  return { ...detail, settings };
}

function readAssignment(assignment: string): [string, string] {
  const [, key, typed] = /^([^=]+)=(.*)$/s.exec(assignment) ?? [];
  if (key === undefined || typed === undefined) throw new UserError(`Write "${assignment}" as setting=value.`);
  return [key, typed];
}

export const settings = (word: string, assignments: string[], options: DataOptions): Promise<void> =>
  withConsole(word, options, async (workshop, { id }) => {
    const changes = Object.fromEntries(assignments.map(readAssignment));
    if (assignments.length > 0) await workshop.perform({ do: 'set', id, changes });
    const detail = await settingsOf(workshop, id);
    if (options.json) return console.log(JSON.stringify(detail.settings));
    const names = new Map<unknown, string>(Object.values(detail.pins).flat());
    for (const name of SETTING_NAMES) {
      const values = [detail.settings[name]].flat();
      const shown = values.map((value) => (holdsPins(name, detail.settings) && names.get(value)) || (value ?? 'none'));
      console.log(`${name}=${tidy(shown.join(','))}`);
    }
  });

export const preset = (word: string, chosen: Preset, options: DataOptions): Promise<void> =>
  withConsole(word, options, async (workshop, { id, name }) => {
    await workshop.perform({ do: 'preset', id, preset: chosen });
    console.log(`${name} now has the settings of the guide's ${chosen} console.`);
  });

export const pixels = (word: string, ranges: string[], options: DataOptions): Promise<void> =>
  withConsole(word, { ...options, remembers: ranges.length > 0 }, async (workshop, { id }) => {
    if (ranges.length > 0) await workshop.perform({ do: 'pixels', id, ranges: ranges.join(' ') });
    const map = (await detailOf(workshop, id)).pixels;
    if (!map) throw new UserError('Only a WLED strip has ranges of pixels.');
    console.log(`The strip has pixels 0 to ${map.pixelCount - 1}.`);
    for (const [hole, name] of holeNames().entries()) console.log(`${name}: ${formatRange(map.ranges[hole]!)}`);
  });

export const exportFile = (word: string, file: string, options: DataOptions): Promise<void> =>
  withConsole(word, options, async (workshop, { id, name }) => {
    const detail = await settingsOf(workshop, id);
    await writeFile(file, formatSettingsFile(detail.model, detail.settings), { flag: 'wx' }).catch(
      ({ code, message }: NodeJS.ErrnoException) => {
        throw new UserError(code === 'EEXIST' ? `${file} already exists. Choose a new name.` : message);
      },
    );
    console.log(`Saved the settings of ${name} to ${file}.`);
  });

export async function importFile(word: string, file: string, options: DataOptions): Promise<void> {
  const { readText } = await import('../../common/read-text.ts');
  const text = readText(await readInputFile(file));
  await withConsole(word, options, async (workshop, { id, name }) => {
    await workshop.perform({ do: 'import', id, text });
    console.log(`${name} now has the settings in ${file}.`);
  });
}
