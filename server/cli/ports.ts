import type { WorkshopView } from '../workshop/public/workshop.ts';
import { portsSettled, watchFor, withWorkshop } from './workshop/client.ts';

interface Options {
  data: string;
  serial?: string[];
  allow?: string;
  ignore?: string;
  forget?: string;
  json?: boolean;
}

function describePorts({ ports, consoles, scans, listingFault }: WorkshopView): string[] {
  const lines = ports.flatMap(({ path, device, verdict, summary, remedy, consoleId }) => {
    const console = consoles.find(({ via }) => via === path);
    return [
      `${path}  ${device}`,
      `  ${console ? `A console: ${console.name}, identity ${consoleId ?? 'none'}. ${console.health.text}` : summary}`,
      ...(remedy ? [`  ${remedy}`] : []),
      ...(verdict === 'unknown' ? [`  To allow it: pegbridge ports --allow ${path}`] : []),
    ];
  });
  if (listingFault) lines.push(`Ports cannot be listed (${listingFault}). Name one with --serial.`);
  else if (!scans && ports.length === 0) lines.push('The bridge was started with --no-scan, and no port was named.');
  else if (!ports.some(({ usb, named, network }) => usb || named || network))
    lines.push('No USB serial port. If a board is in, try another cable: many carry only power.');
  return lines;
}

export async function portsCommand(options: Options): Promise<void> {
  const choices = (['allow', 'ignore', 'forget'] as const).filter((choice) => options[choice] !== undefined);
  await withWorkshop({ ...options, remembers: choices.length > 0 }, async (workshop) => {
    for (const choice of choices) await workshop.perform({ do: choice, path: options[choice]! });
    const view = await watchFor(workshop, (latest) => portsSettled(latest) && latest);
    console.log(options.json ? JSON.stringify({ ports: view.ports }) : describePorts(view).join('\n'));
  });
}
