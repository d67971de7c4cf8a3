import { realpath } from 'node:fs/promises';
import type { PortInfo } from './binding.ts';
import { isAddress, isStrip, readAddress } from './public/address.ts';
import type { Chip } from './public/micropython-images.ts';

/** A serial port as the system lists it. Listing opens nothing. */
export interface Device extends Partial<Omit<PortInfo, 'path'>> {
  path: string;
  /** The chip is on the USB bus but has no port, so `path` only says where it is plugged in. */
  portless?: boolean;
}

const CHIPS: Record<string, string> = {
  '1a86:7523': 'CH340 (Nano and Uno clones, and many 3D printers)',
  '10c4:ea60': 'CP210x (ESP32 boards, and many other devices)',
  '0403:6001': 'FTDI FT232 (Nanos, and many other devices)',
  '2341:0001': 'Arduino Uno',
  '2341:0043': 'Arduino Uno',
  '2341:0010': 'Arduino Mega',
  '2341:0042': 'Arduino Mega',
  '2e8a:0003': 'Raspberry Pi Pico, as a drive',
  '2e8a:0005': 'Raspberry Pi Pico that runs MicroPython',
  '2e8a:000a': 'Raspberry Pi Pico',
  '2e8a:000f': 'Raspberry Pi Pico 2, as a drive',
  '303a:1001': 'ESP32 with USB of its own, such as an S3 or C3',
  '303a:4001': 'ESP32 that runs MicroPython',
};

/** With no firmware, or with BOOTSEL held, a Pico is a drive and has no port. */
const BARE_CHIPS: Record<string, Chip> = { '2e8a:0003': 'rp2040', '2e8a:000f': 'rp2350' };

/** USB ids that braille displays use too. */
const WANTED_BY_BRLTTY = ['1a86:7523', '10c4:ea60', '0403:6001'];

// Every CP2102 leaves the factory as 0001, and counterfeit FT232s share one number. Windows makes up a number, with
// `&` in it, for a chip that has none.
const SHARED_SERIAL_NUMBER = /^(0+1?|A50285BI|.*&.*)$/i;

const usbId = ({ vendorId, productId }: Device): string | undefined =>
  vendorId && productId ? `${vendorId}:${productId}`.toLowerCase() : undefined;

export const brlttyWants = (device: Device): boolean => WANTED_BY_BRLTTY.includes(usbId(device) ?? '');

export const bareChip = (device: Device): Chip | undefined => BARE_CHIPS[usbId(device) ?? ''];

/** Raspberry Pi's and Espressif's own USB ids, and the adapter on most ESP32 boards. */
export const isPicoOrEsp32 = (device: Device): boolean => /^(2e8a:|303a:|10c4:ea60)/.test(usbId(device) ?? '');

export function describeDevice(device: Device): string {
  if (isAddress(device.path)) return isStrip(device.path) ? 'WLED strip' : 'On the network';
  const id = usbId(device);
  if (!id) return device.manufacturer ?? 'Serial port';
  return CHIPS[id] ?? `${device.manufacturer ?? 'USB device'} (${id})`;
}

/**
 * What consent is remembered by. Never the path: names follow plug order, so tomorrow's ttyUSB0 may be a printer.
 * A port with neither a serial number nor a known socket has no key.
 */
export function consentKey(device: Device): string | undefined {
  const kind = usbId(device) ?? 'port';
  const { serialNumber, locationId, pnpId } = device;
  if (serialNumber && !SHARED_SERIAL_NUMBER.test(serialNumber)) return `${kind} number ${serialNumber}`;
  const socket = locationId ?? pnpId;
  return socket && `${kind} socket ${socket}`;
}

/** macOS gives a port a `tty.` and a `cu.` name, and a CH340 one pair for each of two drivers. Windows ignores case. */
export function commonName(path: string): string {
  const address = readAddress(path);
  if (address.ok) return address.value.path;
  return path
    .replace(/^\/dev\/(tty|cu)\./, '/dev/cu.')
    .replace(/^\/dev\/cu\.wchusbserial/, '/dev/cu.usbserial-')
    .replace(/^com(?=\d+$)/i, 'COM');
}

/** The one name for a port, however it was reached. A Windows name is not a file. */
export const resolvedName = async (path: string): Promise<string> =>
  commonName(path.startsWith('/') ? await realpath(path).catch(() => path) : path);

/** The item for the port that `path` leads to, under any of its names. */
export async function findByPath<Item>(
  items: readonly Item[],
  path: string,
  pathOf: (item: Item) => string,
): Promise<Item | undefined> {
  const [name, ...names] = await Promise.all([path, ...items.map(pathOf)].map(resolvedName));
  return items[names.indexOf(name!)];
}

/** COM2 comes before COM10. A collator would do, but loading one takes longer than a whole listing. */
export function comparePaths(a: string, b: string): number {
  const [first = '', second = ''] = [a, b].map((path) => path.replace(/\d+/g, (digits) => digits.padStart(12, '0')));
  return Number(first > second) - Number(first < second);
}

/** One entry for each physical port, in the order of their names. */
export function distinctDevices(devices: readonly Device[]): Device[] {
  const sorted = devices.toSorted((a, b) => comparePaths(a.path, b.path));
  const isAlias = (a: Device, b: Device): boolean =>
    commonName(a.path) === commonName(b.path) ||
    (usbId(a) === '1a86:7523' && a.locationId !== undefined && consentKey(a) === consentKey(b));
  return sorted.filter((device, index) => sorted.findIndex((other) => isAlias(device, other)) === index);
}
