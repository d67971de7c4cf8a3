import { accept, refuse, type Outcome } from '../common/public/outcome.ts';
import type { Wire } from '../link/wire.ts';
import type { BindingInterface } from './binding.ts';
import { NetworkBoards } from './network-boards.ts';
import { addressProblem, isAddress } from './public/address.ts';
import { openSerialWire } from './serial-wire.ts';
import { describeFinding, openFault } from './verdicts.ts';

/** The bridge, relays and commands open every path here. Without `network`, no board's key is known. */
export function openWire(
  path: string,
  binding?: BindingInterface,
  network = new NetworkBoards(),
  signal?: AbortSignal,
): Promise<Wire> {
  return isAddress(path) ? network.open(path, signal) : openSerialWire(path, binding);
}

/** Opens a port for one job. A refusal gives the cause and the remedy, in a builder's words. */
export async function openOrExplain(
  path: string,
  binding?: BindingInterface,
  network?: NetworkBoards,
): Promise<Outcome<Wire>> {
  const problem = addressProblem([path]);
  if (problem) return refuse('invalid', problem);
  return openWire(path, binding, network).then(accept, (error: Error) => {
    const { summary, remedy = '' } = describeFinding(openFault(path, error), { path });
    return refuse('unable', `Cannot open ${path}. ${summary} ${remedy}`);
  });
}
