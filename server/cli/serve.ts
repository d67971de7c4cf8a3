import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { createBridge, OptionError, type BridgeOptions } from '../app.ts';
import { describePort } from '../ports/verdicts.ts';
import { untilStopped } from './until-stopped.ts';
import { UserError } from './user-error.ts';

interface Options extends BridgeOptions {
  port: number;
  host: string;
  allowSetClock?: boolean;
}

async function setSystemDate(epochMs: number): Promise<void> {
  await promisify(execFile)('date', ['-s', `@${Math.round(epochMs / 1000)}`]);
}

function listenProblem({ code, message }: NodeJS.ErrnoException, { port, host }: Options): string {
  if (code === 'EADDRINUSE') return `Port ${port} is in use. Stop what is using it, or choose another with --port.`;
  if (code === 'EACCES') return `Port ${port} needs an administrator's rights. Choose one above 1023 with --port.`;
  return `Cannot listen on ${host}:${port}: ${message}`;
}

export async function serveCommand(options: Options): Promise<void> {
  const bridge = await createBridge({
    ...options,
    hostKey: process.env.PEGBRIDGE_HOST_KEY,
    hallSecret: process.env.PEGBRIDGE_HALL_SECRET || undefined,
    setDate: options.allowSetClock ? setSystemDate : undefined,
  }).catch((error: unknown) => {
    throw error instanceof OptionError ? new UserError(error.message) : error;
  });
  bridge.network?.broker.on('change', console.error);
  bridge.ports.on('verdict', (port) => console.error(describePort(port)));
  const here = await bridge.listen(options).catch(async (error: NodeJS.ErrnoException) => {
    await bridge.close();
    throw new UserError(listenProblem(error, options));
  });

  untilStopped(() => bridge.close());

  const [forPhones] = bridge.addresses();
  console.log(`Pegbridge is running. Open this link, and keep it to yourself:\n`);
  console.log(`  ${here}/#key=${encodeURIComponent(bridge.hostKey)}\n`);
  console.log(forPhones ? `Phones on your network reach it at ${forPhones.url}` : 'Only this computer can reach it.');
}
