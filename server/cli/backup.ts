import { backUp, restore } from '../store/backup.ts';
import type { DataOptions } from './options.ts';

export function backupCommand(file: string, { data, json }: DataOptions): void {
  const contents = backUp(data, file);
  if (json) return console.log(JSON.stringify(contents));
  console.log(`Saved ${contents.tables} games to ${file}. It holds the keys too, so keep it private.`);
}

export function restoreCommand(file: string, { data, json }: DataOptions): void {
  const contents = restore(file, data);
  if (json) return console.log(JSON.stringify(contents));
  console.log(`Restored ${contents.tables} games, ${contents.running} of them unfinished.`);
  if (contents.setAside) console.log(`What was there before is now ${contents.setAside}.`);
}
