import { once } from 'node:events';
import { copyFileSync, existsSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { Readable } from 'node:stream';
import { Worker } from 'node:worker_threads';
import { DATABASE_FILE, demandDriver, lockFolder } from './data-folder.ts';
import { freeBytes, giveToFolderOwner, LOW_DISK_BYTES, makePrivateFile, putInPlace, syncFolder } from './files.ts';
import { MIGRATIONS, versionOf } from './schema.ts';
import { copyDatabase, isDamage, withConnection, type Connection } from './sqlite.js';
import { causeOf, StoreError } from './store-error.ts';

export interface Contents {
  tables: number;
  running: number;
}

type Occasion = 'hourly' | 'before-upgrade';

const BACKUPS = 'backups';
const KEPT: Record<Occasion, number> = { hourly: 3, 'before-upgrade': 1 };
const AUTOMATIC = /^\d+-(hourly|before-upgrade)\.sqlite$/;
// With the files that SQLite keeps beside them. A file that the host has put in the folder is the host's own.
const OWN_BACKUP = /^(\d+-(hourly|before-upgrade)\.sqlite|partial)(-wal|-shm|-journal)?$/;
const OWN_COPY = /^(before-restore-\d+\.sqlite|pegbridge\.sqlite\.incoming)(-wal|-shm|-journal)?$/;

/** A database that cannot be trusted. The message says only what is wrong with it. */
class Damage extends StoreError {}

const namesIn = (folder: string, pattern: RegExp): string[] =>
  existsSync(folder) ? readdirSync(folder).filter((name) => pattern.test(name)) : [];

/** The automatic backups, newest first. They are numbered and not dated, since the clock may be wrong. */
const backupNames = (folder: string): string[] =>
  namesIn(join(folder, BACKUPS), AUTOMATIC).sort((a, b) => parseInt(b) - parseInt(a));

export function newestBackup(folder: string): { file: string; madeAt: string } | undefined {
  const [name] = backupNames(folder);
  if (!name) return undefined;
  const file = resolve(folder, BACKUPS, name);
  return { file, madeAt: statSync(file).mtime.toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' }) };
}

/** What to do about a damaged or missing database. */
export function howToRestore(folder: string): string {
  const backup = newestBackup(folder);
  const restore = `pegbridge restore "${backup?.file ?? 'FILE'}" --data "${resolve(folder)}"`;
  const which = backup ? `To go back to the backup of ${backup.madeAt}` : 'If you have a backup';
  return `${which}, stop the bridge and run: ${restore}\nTo start with nothing, choose another folder with --data.`;
}

function contentsOf(connection: Connection, file: string): Contents {
  const version = versionOf(connection);
  if (version === 0) throw new Damage(`${file} is not a Pegbridge database.`);
  if (version > MIGRATIONS.length)
    throw new StoreError(`${file} was written by a newer Pegbridge. Upgrade to open it.`);
  const [check] = connection.all<{ quick_check: string }>('PRAGMA quick_check(1)');
  if (check?.quick_check !== 'ok') throw new Damage(`${file} is damaged: a part of it cannot be read.`);
  const counts = 'SELECT count(*) AS tables, count(*) - count(finished_at) AS running FROM tables';
  return { ...connection.all<Contents>(counts)[0]! };
}

/** Reads a whole database, and throws unless this release can use it. A bridge may be running on it. */
export function inspect(file: string): Contents {
  if (!existsSync(file)) throw new StoreError(`There is no ${file}.`);
  const found = statSync(file);
  if (found.isDirectory()) throw new StoreError(`${file} cannot be used: it is a folder, and not a database file.`);
  // SQLite would take it for a new database.
  if (found.size === 0) throw new Damage(`${file} is damaged: it is empty.`);
  demandDriver();
  try {
    return withConnection(file, (connection) => contentsOf(connection, file));
  } catch (error) {
    if (error instanceof StoreError) throw error;
    if (isDamage(error)) throw new Damage(`${file} is damaged: ${causeOf(error)}.`);
    throw new StoreError(`${file} cannot be used: ${causeOf(error)}.`, { cause: error });
  }
}

/** Checks a data folder's database, and names the way back from damage. A folder that never had one gives nothing. */
export function inspectFolder(folder: string): Contents | undefined {
  const file = join(folder, DATABASE_FILE);
  try {
    if (existsSync(file)) return inspect(file);
    if (!newestBackup(folder) && !existsSync(`${file}-wal`)) return undefined;
    throw new Damage(`${file} is missing, though this folder has been used before.`);
  } catch (error) {
    throw error instanceof Damage ? new StoreError(`${error.message} ${howToRestore(folder)}`) : error;
  }
}

/** A private copy of a database. One that fails leaves no file. */
function snapshot(from: string, to: string): void {
  try {
    makePrivateFile(to);
    copyDatabase(from, to);
  } catch (error) {
    if (existsSync(to)) rmSync(to);
    throw new StoreError(`Cannot copy ${from} to ${to}: ${causeOf(error)}.`, { cause: error });
  }
}

export function backUp(folder: string, file: string): Contents {
  if (existsSync(file)) throw new StoreError(`${file} already exists. Choose a new name.`);
  const live = join(folder, DATABASE_FILE);
  if (!inspectFolder(folder)) throw new StoreError(`There is no ${live}.`);
  snapshot(live, `${file}.partial`);
  putInPlace(`${file}.partial`, file);
  return inspect(file);
}

/** The name under which an automatic backup is written, until it is whole. */
function startBackup(folder: string): string {
  if (mkdirSync(join(folder, BACKUPS), { recursive: true, mode: 0o700 })) giveToFolderOwner(join(folder, BACKUPS));
  return join(folder, BACKUPS, 'partial');
}

function keepBackup(folder: string, partial: string, occasion: Occasion): void {
  const number = parseInt(backupNames(folder)[0] ?? '0') + 1;
  giveToFolderOwner(partial);
  putInPlace(partial, join(folder, BACKUPS, `${number}-${occasion}.sqlite`));
  const alike = backupNames(folder).filter((name) => name.includes(occasion));
  for (const old of alike.slice(KEPT[occasion])) rmSync(join(folder, BACKUPS, old));
}

export function backUpBeforeUpgrade(folder: string): void {
  try {
    const partial = startBackup(folder);
    snapshot(join(folder, DATABASE_FILE), partial);
    keepBackup(folder, partial, 'before-upgrade');
  } catch (error) {
    throw new StoreError(
      `The database needs a backup before it is upgraded, so nothing has changed. ${causeOf(error)}`,
    );
  }
}

/** Copies the database while play goes on. The copy is deleted afterwards, unless `use` has moved it. */
async function withCopy<Value>(folder: string, use: (copy: string) => Value | Promise<Value>): Promise<Value> {
  const from = join(folder, DATABASE_FILE);
  const to = startBackup(folder);
  try {
    makePrivateFile(to);
    const thread = new Worker(new URL('backup-thread.js', import.meta.url), { workerData: { from, to }, execArgv: [] });
    await once(thread, 'exit');
    return await use(to);
  } finally {
    rmSync(to, { force: true });
  }
}

/** Makes an automatic backup, unless it would leave the disk low. Tells whether it did. */
export async function backUpInBackground(folder: string): Promise<boolean> {
  if (freeBytes(folder) - statSync(join(folder, DATABASE_FILE)).size < LOW_DISK_BYTES) return false;
  await withCopy(folder, (copy) => keepBackup(folder, copy, 'hourly'));
  return true;
}

/** Makes a backup, and gives its bytes. Its file has no name by then, so nothing is left behind. */
export const openBackup = (folder: string): Promise<{ bytes: Readable; size: number }> =>
  withCopy(folder, async (copy) => ({ size: statSync(copy).size, bytes: (await open(copy)).createReadStream() }));

function deleteFiles(folder: string, pattern: RegExp): void {
  const names = namesIn(folder, pattern);
  for (const name of names) rmSync(join(folder, name));
  if (names.length > 0) syncFolder(folder);
}

/** Deletes every copy of the database that the bridge has made in its folder, whole or not. */
export function deleteCopies(folder: string): void {
  deleteFiles(join(folder, BACKUPS), OWN_BACKUP);
  deleteFiles(folder, OWN_COPY);
}

/** Copies the database that a restore replaces, as it is, and leaves it needing no file beside it. */
function setAside(live: string, copy: string): void {
  for (const suffix of ['', '-wal'].filter((each) => existsSync(live + each))) {
    copyFileSync(live + suffix, copy + suffix);
    giveToFolderOwner(copy + suffix);
  }
  if (!existsSync(live)) return;
  try {
    withConnection(live, (connection) => connection.exec('PRAGMA wal_checkpoint(TRUNCATE)'));
  } catch (error) {
    if (!isDamage(error)) throw error;
  }
}

/** Puts a backup in place in one step. What was there is kept beside it, under the name returned. */
export function restore(file: string, folder: string): Contents & { setAside?: string } {
  const contents = inspect(file);
  const lock = lockFolder(folder);
  const live = join(folder, DATABASE_FILE);
  const incoming = `${live}.incoming`;
  try {
    snapshot(file, incoming);
    giveToFolderOwner(incoming);
    const copy = join(folder, `before-restore-${Date.now()}.sqlite`);
    setAside(live, copy);
    for (const suffix of ['-wal', '-shm']) rmSync(live + suffix, { force: true });
    putInPlace(incoming, live);
    return { ...contents, setAside: existsSync(copy) ? copy : undefined };
  } catch (error) {
    throw new StoreError(`Nothing was restored: ${causeOf(error)}`, { cause: error });
  } finally {
    rmSync(incoming, { force: true });
    lock.close();
  }
}
