import type { PortVerdict } from '../verdicts.ts';

export type { PortVerdict };

/** One serial port or network address, in words that a builder can act on. */
export interface PortReport {
  path: string;
  device: string;
  verdict: PortVerdict;
  summary: string;
  remedy?: string;
  /** Named with `--serial`, so it needs no consent and cannot be ignored. */
  named: boolean;
  /** Known to be a USB device. The others are mostly built-in and Bluetooth ports that nobody need hear of. */
  usb: boolean;
  /** Whether a choice about it outlasts unplugging, which needs a serial number or a known socket. */
  remembered: boolean;
  /** The name of the relay that it is on, with which its path then begins. Such a port cannot be flashed. */
  relay?: string;
  /** For a network address: whether it belongs to a board with a key. */
  network?: { keyed: boolean };
  /** The identity of the console on it. */
  consoleId?: string;
}
