import { BAUD_RATE, MAX_REPORT_BYTES, PROTOCOL_VERSION } from '../../firmware-protocol/index.ts';
import type { LinkEvent } from './link.ts';
import type { Faults } from './public/health.ts';

/** A request that the board refused or never answered, or a connection that ended. The message is for the user. */
export class BoardError extends Error {
  constructor(
    message: string,
    readonly reason: string,
  ) {
    super(message);
  }
}

export function explainGivingUp(event: LinkEvent & { type: 'give-up' }, faults: Faults): string {
  switch (event.reason) {
    case 'silent':
      return 'Nothing is greeting us on this port. Is the console firmware installed?';
    case 'deaf':
      return "The board speaks but does not answer. Check that nothing is wired to its RX pin (a Nano's D0).";
    case 'malformed':
      return `The board's firmware reports its pegs as "${event.line.slice(event.line.indexOf('@P') + 3, -5)}". That must be 14 characters, each 0, 1, o or i.`;
    case 'version':
      return `The board speaks protocol version ${event.version} and this bridge speaks ${PROTOCOL_VERSION}. Flash it again.`;
    case 'foreign': {
      const limit = faults.overlong > 0 ? ` It sent a line past the limit of ${MAX_REPORT_BYTES} bytes.` : '';
      return `This is not a console, or it runs at the wrong speed (${BAUD_RATE} baud is needed).${limit}`;
    }
  }
}

const REFUSALS: Record<string, string> = {
  unknown: "This board's firmware cannot do that.",
  invalid: 'The board refused: a value is out of range, or names a pin or lamp that it cannot use.',
  mismatch: 'The settings did not arrive whole, so the board kept its old ones. Try again.',
  storage: 'The board could not write to its storage, and kept what it had.',
};

export const explainRefusal = (reason: string): string =>
  Object.hasOwn(REFUSALS, reason) ? REFUSALS[reason]! : `The board refused: ${reason}.`;
