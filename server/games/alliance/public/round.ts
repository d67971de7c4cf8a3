export const PHASES = ['planning', 'activation', 'combat', 'end'] as const;
export type Phase = (typeof PHASES)[number];

export const PHASE_NAMES: Record<Phase, string> = {
  planning: 'Planning',
  activation: 'Activation',
  combat: 'Combat',
  end: 'End',
};

export interface Time {
  round: number;
  phase: Phase;
}

/** Counts phases from the start of the mission. */
export const phaseNumber = ({ round, phase }: Time): number => (round - 1) * PHASES.length + PHASES.indexOf(phase);

export const timeAt = (number: number): Time => ({
  round: Math.floor(number / PHASES.length) + 1,
  phase: PHASES[number % PHASES.length]!,
});

export const timeAfter = (time: Time): Time => timeAt(phaseNumber(time) + 1);

/** The number of the first phase of this kind, from phase number `start` on. */
export const firstFrom = (start: number, phase: Phase): number =>
  start + ((PHASES.indexOf(phase) - (start % PHASES.length) + PHASES.length) % PHASES.length);
