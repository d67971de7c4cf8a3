import { systemClock, type Clock } from '../common/clock.ts';
import type { BindingInterface } from '../ports/binding.ts';
import { bareChip, findByPath, isPicoOrEsp32, type Device } from '../ports/device.ts';
import { systemListing } from '../ports/listing.ts';
import { isAddress } from '../ports/public/address.ts';
import { imageAdvice, type Chip } from '../ports/public/micropython-images.ts';
import { openSerialWire } from '../ports/serial-wire.ts';
import { WireReader } from '../ports/wire-reader.ts';
import { BOOTLOADERS } from './bootloaders.ts';
import { hexPages, readImage } from './images.ts';
import { chipNamed, installConsole, type InstallOptions } from './micropython/install.ts';
import { RawRepl } from './micropython/raw-repl.ts';
import { FLASH_BY_CABLE, FLASHABLE_BOARDS, FlashError, wifiProblem } from './public/progress.ts';
import type { BoardKind, FlashableBoard, FlashProgress, FlashResult } from './public/progress.ts';
import { cannotOpen, Session } from './session.ts';

export interface FlashOptions extends InstallOptions {
  /** Left out, the board is told from what answers. */
  board?: BoardKind;
  /** Stands in for the computer's serial ports. */
  binding?: BindingInterface;
  /** For a MicroPython board. A bootloader keeps real time. */
  clock?: Clock;
}

/** One way to a board. If nothing answers, it gives what to tell the builder. */
type Way = () => Promise<FlashResult | { advice: string; isSure?: boolean }>;

/**
 * Installs the console firmware and reads it back. The board's settings are kept. Nothing else may hold the port, and
 * whatever is on it is restarted, so call this only when its owner has asked. Throws `FlashError`.
 */
export async function flashBoard(path: string, options: FlashOptions = {}): Promise<FlashResult> {
  const { board, wifi, binding } = options;
  const arduino = FLASHABLE_BOARDS.find((kind) => kind === board);
  const problem = isAddress(path) ? FLASH_BY_CABLE : wifi && wifiProblem(wifi);
  if (problem) throw new FlashError(problem);
  if (arduino && wifi) throw new FlashError(`An Arduino ${arduino} has no Wi-Fi. That needs a Pico W or an ESP32.`);
  options.onProgress?.({ stage: 'connecting', share: 0 });

  const devices: Device[] = await (binding ? binding.list() : systemListing()()).catch(() => []);
  const device = await findByPath(devices, path, (listed) => listed.path);
  const bare = devices.map(bareChip).find(Boolean);
  const byBootloader: Way = () => tryBootloaders(path, arduino, options);
  const byRepl: Way = () => tryRepl(path, device, options);
  // What is sent to the REPL would spoil the one second for which a board that is restarted by hand listens.
  const either = device && isPicoOrEsp32(device) ? [byRepl, byBootloader] : [byBootloader, byRepl];
  const advice: string[] = [];
  try {
    for (const way of arduino ? [byBootloader] : board || wifi ? [byRepl] : either) {
      const outcome = await way();
      if (!('advice' in outcome)) return outcome;
      if (outcome.isSure) throw new FlashError(outcome.advice);
      advice.push(outcome.advice);
    }
  } catch (error) {
    if (!(error instanceof FlashError)) {
      const message = `The board on ${path} stopped answering part way. It is not harmed: check the cable and flash again.`;
      throw new FlashError(message, { cause: error });
    }
    // A new Pico has no port, so its owner may well have guessed at one.
    if (bare && (!device || device.portless)) error.message += ` A Pico is waiting for firmware. ${imageAdvice(bare)}`;
    throw error;
  }
  throw new FlashError(`${advice.join(' ')} Nothing was written.`);
}

/** An ESP32 names itself as it starts, whatever firmware it has. The first kind gives only a date. */
function chipFromBootText(words: string): Chip | undefined {
  const named = /ESP-ROM:(esp32\w*)/.exec(words)?.[1];
  return named ? chipNamed(named) : /ets Ju[nl] +\d+ 201[69]/.test(words) ? 'esp32' : undefined;
}

async function tryRepl(path: string, device: Device | undefined, options: FlashOptions): ReturnType<Way> {
  const { binding, clock = systemClock } = options;
  const wire = await openSerialWire(path, binding).catch(cannotOpen(path));
  const reader = new WireReader(wire, clock);
  try {
    const repl = await RawRepl.enter(reader, clock);
    if (repl) {
      return await installConsole(repl, options).catch(async (error: unknown) => {
        await repl.restart();
        throw error;
      });
    }
    const chip = chipFromBootText(reader.unread);
    const isSure = chip !== undefined || device?.vendorId?.toLowerCase() === '2e8a';
    return { advice: `MicroPython did not answer on ${path}. ${imageAdvice(chip)}`, isSure };
  } finally {
    await wire.close();
  }
}

async function tryBootloaders(path: string, board: FlashableBoard | undefined, options: FlashOptions): ReturnType<Way> {
  const candidates = BOOTLOADERS.filter(({ boards }) => !board || boards.includes(board));
  for (const bootloader of candidates) {
    const session = await Session.open(path, bootloader, options.binding);
    if (session) return install(session, board, options).finally(() => session.close());
  }
  const tried = candidates.map(({ name, baudRate }) => `${name} at ${baudRate} baud`).join(', ');
  return {
    advice:
      `No bootloader answered on ${path} (tried ${tried}). For an Arduino, check the kind of board, unplug anything ` +
      'on pins D0 and D1, and try pressing its reset button as flashing begins.',
  };
}

async function install(
  session: Session,
  named: FlashableBoard | undefined,
  options: FlashOptions,
): Promise<FlashResult> {
  const { programmer, bootloader } = session;
  const { chip, name, baudRate } = bootloader;
  const signature = await session.step(programmer.signature());
  if (!chip.signatures.includes(signature)) {
    throw new FlashError(`This board's chip (signature ${signature}) is not an ${chip.name}. Nothing was written.`);
  }

  const board = named ?? bootloader.boards[0];
  const pages = hexPages(await readImage(board), chip.pageSize);
  let steps = 0;
  const report = (stage: FlashProgress['stage']): void =>
    options.onProgress?.({ stage, share: ++steps / (2 * pages.length) });

  await session.step(programmer.enter());
  for (const [address, page] of pages) {
    await session.step(programmer.write(address, page));
    report('writing');
  }
  for (const [address, page] of pages) {
    if (!page.equals(await session.step(programmer.read(address, page.length)))) {
      throw new FlashError(
        `The firmware read back wrong from address 0x${address.toString(16)}. Flash again with another cable; if the ` +
          'same address fails, the chip is worn out.',
      );
    }
    report('verifying');
  }
  await session.step(programmer.leave());
  return { board, bootloader: name, baudRate, bytes: pages.length * chip.pageSize };
}
