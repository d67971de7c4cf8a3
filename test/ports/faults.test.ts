import { expect, onTestFinished, test, vi } from 'vitest';
import { describeFinding, openFault } from '../../server/ports/verdicts.ts';
import { MockPort } from '../../server/serial-mock/mock-port.ts';
import { CH340, room } from '../console/room.ts';
import { mutePortMs, replugMs } from './recovery.ts';

const verdictsOf = (here, path) => here.verdicts.filter((port) => port.path === path).map(({ verdict }) => verdict);

test('a board that restarts on open is opened once, and waited for', async () => {
  const here = await room();
  const plug = here.usb.plugIn('COM1', here.board('A', { resetsOnOpen: true, bootMs: 3000 }));
  await here.wait(4);
  expect([plug.opens, here.port('COM1').verdict]).toEqual([1, 'console']);
});

test('a named port works when it is never listed, comes late, vanishes and returns', async () => {
  const here = await room({ scan: true, serial: ['pty'] });
  await here.wait(600);
  expect(here.port('pty').verdict).toBe('missing');
  for (let round = 0; round < 3; round++) {
    here.usb.plugIn('pty', here.board('A'), { listed: false });
    expect(await here.clock.until(() => here.port('pty').verdict === 'console')).toBeLessThan(1000);
    here.usb.unplug('pty');
    await here.wait(20);
  }
});

test('a stranger on a named port is opened once and sent nothing, and a console may still follow it', async () => {
  const here = await room();
  const far = { device: undefined, send: undefined };
  const plug = here.usb.plugIn('COM1', {
    opened: (send) => (far.send = send),
    received: (bytes) => far.device.received(bytes),
  });
  await here.wait();
  plug.send('x'.repeat(200_000));
  await here.wait(60);
  expect([plug.opens, plug.bytesWritten, here.port('COM1').verdict]).toEqual([1, 0, 'foreign']);
  far.device = here.board('A');
  far.device.opened(far.send);
  far.device.powered(true);
  await here.wait();
  expect(here.port('COM1').verdict).toBe('console');
});

test('a failed write closes the port, and a fresh one is opened', async () => {
  const here = await room();
  const plug = here.usb.plugIn('COM1', here.board('A'));
  await here.wait();
  plug.failWrites();
  await here.wait(3);
  expect([plug.opens, here.port('COM1').verdict, here.consoles.list().length]).toEqual([2, 'console', 1]);
});

test('a port that is mute on the first open only is closed, and works on the second', async () => {
  const here = await room();
  const board = here.board('A');
  const opened = vi.spyOn(board, 'opened').mockImplementationOnce(() => {});
  here.usb.plugIn('COM1', board);
  await here.wait(9);
  expect([opened.mock.calls.length, here.port('COM1').verdict]).toEqual([2, 'console']);
});

test('no permission: the group and the remedy are named once, and it goes on trying', async () => {
  const here = await room();
  await here.wait();
  const plug = here.usb.plugIn('COM1', here.board('A'));
  plug.openFault = 'denied';
  await here.wait(120);
  expect(here.port('COM1').remedy).toMatch('usermod -aG dialout');
  plug.openFault = undefined;
  await here.wait(6);
  expect(verdictsOf(here, 'COM1')).toEqual(['missing', 'no-permission', 'console']);
});

test.each(['linux', 'darwin', 'win32'])(
  'a port in use on %s is said to be, and tried less and less',
  async (platform) => {
    const here = await room({ platform });
    const plug = here.usb.plugIn('COM1', here.board('A'));
    await here.stop();
    const monitor = await here.usb.open({ path: 'COM1', baudRate: 115_200, lock: true });
    await here.start();
    await here.wait(60);
    expect(here.port('COM1').summary).toMatch('In use');
    expect(plug.refusedOpens).toBeLessThan(12);
    await monitor.close();
    await here.wait(11);
    expect(here.port('COM1').verdict).toBe('console');
  },
);

test('a port that vanishes as it appears is put down to brltty, until the board is back', async () => {
  const here = await room({ scan: true });
  const info = { ...CH340, locationId: '1-1' };
  await here.documents.put('port', '1a86:7523 socket 1-1', 'allowed');
  await here.stop();
  await here.start();
  here.usb.plugIn('/dev/ttyUSB0', {}, info).openFault = 'missing';
  await here.wait(0.5);
  here.usb.unplug('/dev/ttyUSB0');
  await here.wait(5);
  expect(here.port('/dev/ttyUSB0')).toMatchObject({ verdict: 'vanished', remedy: expect.stringContaining('brltty') });
  here.usb.plugIn('/dev/ttyUSB1', here.board('A'), info);
  await here.wait();
  expect(here.ports.reports.map(({ verdict }) => verdict)).toEqual(['console']);
});

test('when ports cannot be listed, a named one still works and a connected one stays', async () => {
  const here = await room({ scan: true, serial: ['COM1'] });
  await here.plugIn('COM2', 'B');
  await here.ports.choose('COM2', 'allowed');
  await here.wait();
  here.usb.listError = new Error('spawn udevadm ENOENT');
  await here.plugIn('COM1', 'A');
  expect([Object.keys(here.seats()), here.ports.listingFault]).toEqual([['B', 'A'], 'spawn udevadm ENOENT']);
});

const MAC_NAMES = ['/dev/tty.usbserial-410', '/dev/cu.usbserial-410', '/dev/tty.wchusbserial410'];

test("a board's macOS names are one port", async () => {
  const here = await room({ scan: true, platform: 'darwin' });
  for (const path of MAC_NAMES) here.usb.plugIn(path, {}, { ...CH340, locationId: '14100000' });
  await here.wait();
  expect(here.ports.reports).toHaveLength(1);
});

test('a cu. path is accepted although only its tty. name is listed', async () => {
  const here = await room({ scan: true, platform: 'darwin', serial: [MAC_NAMES[1]] });
  here.usb.plugIn(MAC_NAMES[0], here.board('A'), { ...CH340, aliases: [MAC_NAMES[1]] });
  await here.wait();
  expect(here.ports.reports).toMatchObject([{ path: MAC_NAMES[1], verdict: 'console' }]);
});

test('COM1 is neither COM10 nor COM11', async () => {
  const here = await room({ scan: true, platform: 'win32', serial: ['COM1'] });
  for (const path of ['COM11', 'COM10', 'COM1']) await here.plugIn(path, path);
  await here.ports.choose('COM11', 'allowed');
  await here.wait();
  expect(here.ports.reports.map(({ path, verdict }) => `${path} ${verdict}`)).toEqual([
    'COM1 console',
    'COM10 unknown',
    'COM11 console',
  ]);
});

test('a port is closed for flashing, even a flash that fails, and is picked up again afterwards', async () => {
  const here = await room();
  const plug = here.usb.plugIn('COM1', here.board('A'));
  await here.wait();
  const flashing = here.ports.lend('COM1', async () => {
    await new Promise((resolve) => here.clock.after(5000, resolve));
    throw new Error(`open: ${plug.isOpen}`);
  });
  await expect(here.clock.finish(flashing)).rejects.toThrow('open: false');
  await here.wait();
  expect(here.port('COM1').verdict).toBe('console');
});

test('stopping closes every port, whatever it was doing', async () => {
  const here = await room();
  const plugs = [here.board('A'), {}, { opened: (send) => send(Buffer.from('ok\n')) }].map((device, index) =>
    here.usb.plugIn(`COM${index + 1}`, device),
  );
  await here.wait(8);
  await here.stop();
  await here.wait(8);
  expect(plugs.map((plug) => plug.isOpen)).toEqual([false, false, false]);
});

test("Windows' refusal to set up a CH340 is put down to its driver", () => {
  const finding = openFault('COM3', new Error('Open (SetCommState): Unknown error code 31'));
  expect(describeFinding(finding, { path: 'COM3' }).remedy).toMatch('go back to version 3.5');
});

test.each([
  ['takes', async () => {}],
  ['refuses, as a pty does,', () => Promise.reject(new Error('Inappropriate ioctl for device'))],
])('DTR and RTS are both raised after an open, and a port that %s them works', async (_, answer) => {
  const set = vi.spyOn(MockPort.prototype, 'set').mockImplementation(answer);
  onTestFinished(() => set.mockRestore());
  const here = await room();
  await here.plugIn('COM1', 'A');
  expect(set.mock.calls).toEqual([[expect.objectContaining({ dtr: true, rts: true })]]);
  expect(here.port('COM1').verdict).toBe('console');
});

test('the lamps are right within 0.4 virtual seconds of a replug, and 4 of a port going mute', async () => {
  expect(await replugMs()).toBeLessThan(400);
  expect(await mutePortMs()).toBeLessThan(4000);
});
