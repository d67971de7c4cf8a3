/** `noisy` works but loses lines; `silent` was working and has stopped answering. */
export type Health = 'connecting' | 'good' | 'noisy' | 'silent' | 'closed';

const NO_FAULTS = {
  /** Lines from the board that failed their check. */
  damaged: 0,
  /** Lines to the board that failed theirs. */
  rejected: 0,
  timeouts: 0,
  /** Lines that were never the protocol's, such as boot messages. */
  noise: 0,
  overlong: 0,
  /** Good lines that either side could not understand. */
  misunderstood: 0,
  restarts: 0,
  /** Times that either side gave the other up for lost. */
  dropouts: 0,
};

/** A count of each thing that has gone wrong on one connection. */
export type Faults = typeof NO_FAULTS;

export const noFaults = (): Faults => ({ ...NO_FAULTS });

/**
 * Why a connection ended. `closed`: we closed it. `lost`: the port failed. `silent`: no greeting came.
 * `foreign`: only other talk came. `deaf`: the board speaks but does not answer. `version`: it speaks another version.
 * `malformed`: its peg report breaks the protocol.
 */
export const END_REASONS = ['closed', 'lost', 'silent', 'foreign', 'deaf', 'version', 'malformed'] as const;
export type EndReason = (typeof END_REASONS)[number];

export interface Ending {
  reason: EndReason;
  message: string;
}

/** A line on the wire, without its newline, for a monitor. */
export interface TappedLine {
  from: 'bridge' | 'board';
  text: string;
}
