import { join } from 'node:path';
import { Queue } from '../common/queues.ts';
import {
  backUpBeforeUpgrade,
  backUpInBackground,
  deleteCopies,
  inspectFolder,
  openBackup,
  howToRestore,
} from './backup.ts';
import { bindable, Change } from './change.ts';
import { DATABASE_FILE, lockFolder } from './data-folder.ts';
import { freeBytes, giveToFolderOwner, makePrivateFile, putInPlace } from './files.ts';
import { migrate, MIGRATIONS, versionOf } from './schema.ts';
import {
  Connection,
  isDamage,
  isDiskFault,
  REWRITE,
  withConnection,
  type Ending,
  type Step,
  type Value,
} from './sqlite.js';
import { causeOf, StoreError } from './store-error.ts';
import { Writer } from './writer.ts';

interface DatabaseOptions {
  /** Writes on the caller's thread. Virtual time needs this, since it would outrun another thread. */
  sameThread?: boolean;
}

const MEGABYTE = 2 ** 20;
/** A change that is larger than this is an upload, and must leave room for the games that are being played. */
const UPLOAD_BYTES = MEGABYTE / 4;
const ROOM_FOR_PLAY = 16 * MEGABYTE;
const SIZE = 'SELECT page_count * page_size AS size FROM pragma_page_count, pragma_page_size';
const ROW_BYTES = 40;
const STALL_MS = 1500;
const FIRST_BACKUP_MS = 60_000;
const BACKUP_EVERY_MS = 3_600_000;
/** This row stands from the moment that something is erased until no file holds it any more. */
const ERASING = "documents WHERE kind = 'bridge' AND id = 'erasing'";
const START_ERASING = "INSERT OR IGNORE INTO documents VALUES ('bridge', 'erasing', '{}', 'true')";

function sizeOf(steps: Step[]): number {
  let bytes = 0;
  for (const [, values] of steps) {
    bytes += ROW_BYTES;
    for (const value of values) if (typeof value === 'string') bytes += Buffer.byteLength(value);
  }
  return bytes;
}

/** It gets its name only when it is whole, so a database with nothing in it is always a damaged one. */
function createDatabase(file: string): void {
  const partial = `${file}.incoming`;
  makePrivateFile(partial);
  giveToFolderOwner(partial);
  withConnection(partial, (connection) => {
    connection.exec('PRAGMA journal_mode = MEMORY');
    migrate(connection);
  });
  putInPlace(partial, file);
}

/** Checks, creates or upgrades a folder's database. */
function openDatabase(folder: string): Connection {
  const file = join(folder, DATABASE_FILE);
  let connection: Connection | undefined;
  try {
    if (!inspectFolder(folder)) createDatabase(file);
    connection = new Connection(file);
    if (versionOf(connection) < MIGRATIONS.length) backUpBeforeUpgrade(folder);
    connection.makeDurable();
    migrate(connection);
    return connection;
  } catch (error) {
    connection?.close();
    if (error instanceof StoreError) throw error;
    throw new StoreError(`${file} cannot be used: ${causeOf(error)}`, { cause: error });
  }
}

/** A data folder's SQLite file. Reads see only what is on the disk, and never wait for a write. */
export class Database {
  readonly #folder: string | undefined;
  readonly #lock: { close(): void } | undefined;
  readonly #connection: Connection;
  readonly #writer: Writer;
  /** Why the last write failed; cleared by the next one that succeeds. */
  #writeFault: string | undefined;
  #backupFault: string | undefined;
  #damage: string | undefined;
  #changedSinceBackup = true;
  #backupTimer: NodeJS.Timeout | undefined;
  #erasureFault: string | undefined;
  /** Backups and erasures take turns, so that no copy is made of what is being erased. */
  readonly #copying = new Queue();

  /** With no folder it lasts as long as the process, for tests. */
  constructor(folder?: string, { sameThread = false }: DatabaseOptions = {}) {
    if (folder === undefined) {
      this.#connection = new Connection(':memory:');
      migrate(this.#connection);
      this.#writer = new Writer(this.#connection);
      return;
    }
    this.#folder = folder;
    this.#lock = lockFolder(folder);
    try {
      this.#connection = openDatabase(folder);
    } catch (error) {
      this.#lock.close();
      throw error;
    }
    this.#writer = new Writer(sameThread ? this.#connection : join(folder, DATABASE_FILE));
    this.#scheduleBackup(folder, FIRST_BACKUP_MS);
    if (this.get(`SELECT 1 FROM ${ERASING}`)) void this.#copying.run(() => this.#finishErasing(folder));
  }

  all<Row>(sql: string, ...values: Value[]): Row[] {
    try {
      return this.#connection.all<Row>(sql, ...bindable(values));
    } catch (error) {
      throw isDamage(error) ? new StoreError(this.#noteDamage()) : error;
    }
  }

  get<Row>(sql: string, ...values: Value[]): Row | undefined {
    return this.all<Row>(sql, ...values)[0];
  }

  change(): Change {
    return new Change((steps) => this.#write(steps));
  }

  /** What staff should know about the disk and the database, in words. */
  needs(): string[] {
    const waitingMs = this.#writer.waitingMs;
    const stall =
      waitingMs > STALL_MS &&
      `The bridge's disk is slow: orders have waited ${Math.round(waitingMs / 1000)} s to be saved. ` +
        'They are kept, and the consoles and cables are not at fault.';
    const needs = [this.#damage, stall, this.#writeFault, this.#backupFault, this.#erasureFault];
    return needs.filter((need) => typeof need === 'string');
  }

  /** A backup of this moment, to be kept elsewhere. */
  openBackup(): ReturnType<typeof openBackup> {
    return this.#copying.run(() => {
      this.#demandRoomToCopy('make a backup', 1);
      return openBackup(this.#folder!).catch((error: unknown) => {
        throw new StoreError(isDamage(error) ? this.#noteDamage() : `The backup failed: ${causeOf(error)}.`);
      });
    });
  }

  /**
   * Commits a change, and leaves no trace of what it removed in any file of the folder. The backups are replaced by one
   * of the database as it then is. Once the change is stored, a crash only puts the rest off until the next start.
   */
  erase(change: Change): Promise<void> {
    return this.#copying.run(async () => {
      if (this.#damage) throw new StoreError(this.#noteDamage());
      // The new file is built in a temporary one, and then goes through SQLite's log.
      this.#demandRoomToCopy('erase anything', 2);
      await change.run(START_ERASING).commit();
      await this.#finishErasing(this.#folder!);
      if (this.#erasureFault) throw new StoreError(this.#erasureFault);
    });
  }

  async close(): Promise<void> {
    clearTimeout(this.#backupTimer);
    await this.#copying.drained();
    await this.#writer.close();
    this.#connection.close();
    this.#lock?.close();
  }

  async #write(steps: Step[]): Promise<Ending> {
    this.#demandRoomToSave(sizeOf(steps));
    const ending = await this.#writer.write(steps);
    const { failure } = ending;
    if (failure && isDamage(failure)) throw new StoreError(this.#noteDamage());
    const advice = failure && isDiskFault(failure) ? ' Make room on the disk and try again.' : '';
    this.#writeFault = failure && `Saving failed, so nothing has changed: ${failure.message}.${advice}`;
    if (this.#writeFault) throw new StoreError(this.#writeFault);
    this.#changedSinceBackup = true;
    return ending;
  }

  /** An upload is written twice, to SQLite's log and then to the database, and its indexes take room too. */
  #demandRoomToSave(bytes: number): void {
    if (bytes >= UPLOAD_BYTES && this.#folder !== undefined) this.#demandRoom('save that', 3 * bytes);
  }

  #demandRoomToCopy(purpose: string, copies: number): void {
    const { size } = this.get<{ size: number }>(SIZE)!;
    this.#demandRoom(purpose, copies * size);
  }

  #demandRoom(purpose: string, bytes: number): void {
    const lacking = bytes + ROOM_FOR_PLAY - freeBytes(this.#folder!);
    if (lacking <= 0) return;
    const megabytes = Math.ceil(lacking / MEGABYTE);
    throw new StoreError(
      `The disk is too full to ${purpose}, so nothing has changed. Free ${megabytes} MB and try again.`,
    );
  }

  async #finishErasing(folder: string): Promise<void> {
    try {
      // This reads every row, so the backups are deleted only once the database is known to be sound.
      const { failure } = await this.#writer.write(REWRITE);
      if (failure) throw new Error(failure.message);
      deleteCopies(folder);
      await this.change().run(`DELETE FROM ${ERASING}`).commit();
      this.#erasureFault = undefined;
    } catch (error) {
      this.#erasureFault =
        `The names are no longer shown, but the bridge's files may still hold them: ${causeOf(error)}. ` +
        'Put that right, and then erase them again or restart the bridge.';
      return;
    }
    await this.#backUp(folder);
  }

  /** Staff are told the way back. The message that is returned may reach a guest, so it names no folder. */
  #noteDamage(): string {
    if (this.#damage === undefined) {
      this.#damage = `The bridge's database is damaged, so some games cannot be read or saved. ${howToRestore(this.#folder!)}`;
      console.error(this.#damage);
    }
    return "The bridge's database is damaged. The hall page tells the host how to go back to a backup.";
  }

  #scheduleBackup(folder: string, afterMs: number): void {
    this.#backupTimer = setTimeout(() => {
      if (this.#changedSinceBackup && !this.#damage) void this.#copying.run(() => this.#backUp(folder));
      // The backup may have to wait its turn, and the next hour must not queue another for the same changes.
      this.#changedSinceBackup = false;
      this.#scheduleBackup(folder, BACKUP_EVERY_MS);
    }, afterMs).unref();
  }

  async #backUp(folder: string): Promise<void> {
    this.#changedSinceBackup = false;
    try {
      const made = await backUpInBackground(folder);
      this.#backupFault = made ? undefined : "The bridge's disk is nearly full, so it makes no backups. Make room.";
    } catch (error) {
      if (isDamage(error)) this.#noteDamage();
      else this.#backupFault = `The automatic backup failed: ${causeOf(error)}.`;
    }
    if (this.#backupFault) this.#changedSinceBackup = true;
  }
}
