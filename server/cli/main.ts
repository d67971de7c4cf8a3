#!/usr/bin/env node
import { createRequire } from 'node:module';
import { isIP } from 'node:net';
import { InvalidArgumentError, Option, program } from 'commander';
import { readPublicUrl } from '../api/addresses.ts';
import { BOARD_KINDS } from '../flash/public/progress.ts';
import { LONGEST_MINUTES, SHORTEST_MINUTES } from '../games/exploration/public/lengths.ts';
import { StoreError } from '../store/store-error.ts';
import { between, dataOption, lazily, repeated } from './options.ts';
import { UserError } from './user-error.ts';
import { declareWorkshop } from './workshop/declare.ts';

const { version } = createRequire(import.meta.url)('pegbridge/package.json') as { version: string };

const SIMULATE_INPUT_HELP = `
Commands, one a line:
  peg HOLE in|out     HOLE is 1-14, planet1-planet10, shields, primary, secondary or torpedoes
  helm KEY...         heading-000 to heading-315, warp-1 to warp-9, warp-up, warp-down,
                      answer-1 to answer-4, engage, cancel; with --display, previous, next, choose
  reset               restart the board
  noise SHARE         drop or flip this share of bytes both ways, such as 0.01 or 1%; 0 stops it`;

// It is checked later, since commander repeats a bad argument and this one may hold a password.
const brokerOption = (): Option =>
  new Option('--mqtt <url>', 'an MQTT broker, such as mqtt://user:password@table.local').env('PEGBRIDGE_MQTT');

function webAddress(value: string): string {
  const url = readPublicUrl(value);
  if (!url.ok) throw new InvalidArgumentError(url.reason);
  return url.value;
}

function ipAddress(value: string): string {
  if (!isIP(value)) throw new InvalidArgumentError("Give the proxy's IP address, such as 192.168.8.2.");
  return value;
}

program
  .name('pegbridge')
  .description('Referees tabletop starship games and keeps peg consoles in step. An unofficial fan tool.')
  .version(version)
  .showHelpAfterError('Add --help to see what this command takes.');

program
  .command('serve')
  .description('run the bridge and its dashboard')
  .option('--port <number>', 'the port to listen on; 0 takes any free one', between(0, 65_535), 1701)
  .option('--host <address>', 'the address to listen on; 127.0.0.1 keeps phones out', '0.0.0.0')
  .addOption(dataOption())
  .option('--serial <path>', 'use this port, tcp://HOST:PORT or wled://HOST as a console; may be repeated', repeated)
  .option('--no-scan', 'look for no other serial ports')
  .option('--public-url <url>', 'the address to put in links and QR codes', webAddress)
  .option('--proxy <address>', 'the IP address of a reverse proxy that is on another computer', ipAddress)
  .option('--allow-set-clock', "let the host set this computer's clock from the checklist; it needs the right to")
  .addOption(brokerOption())
  .option('--name <name>', 'what other bridges and MQTT topics call this one; the host name by default')
  .option(
    '--wled <topic>',
    'WLED lights to follow the games: wled/all, or "Table 1=wled/one"; may be repeated',
    repeated,
  )
  .addHelpText('after', '\nBridges on one broker share a hall page if they have the same PEGBRIDGE_HALL_SECRET.')
  .addHelpText('after', '\nThe host key is made on the first run and kept. PEGBRIDGE_HOST_KEY sets one of your own.')
  .action(lazily(() => import('./serve.ts'), 'serveCommand'));

program
  .command('relay')
  .description("carry this computer's consoles to a bridge, through an MQTT broker")
  .addOption(brokerOption())
  .option('--name <name>', 'what the hall page calls it, such as "Table 3"; the host name by default')
  .option('--data <folder>', 'where its pairing is kept', 'pegbridge-relay-data')
  .option('--serial <path>', 'use this port, tcp://HOST:PORT or wled://HOST as a console; may be repeated', repeated)
  .option('--no-scan', 'look for no other serial ports')
  .addHelpText('after', "\nIt prints a code. Type that under Relays on the bridge's hall page, once.")
  .action(lazily(() => import('./relay.ts'), 'relayCommand'));

program
  .command('replay')
  .description('play a game record, and tell what happened')
  .argument('<file>', 'a record: one input a line, beginning with a line such as "game exploration"')
  .option('--json', 'print the final state as JSON')
  .action(lazily(() => import('./replay.ts'), 'replayCommand'));

program
  .command('autoplay')
  .description('let the computer play whole games in every seat, to see how a scenario is balanced')
  .requiredOption('--game <id>', 'such as exploration')
  .option('--scenario <number>', 'a scenario from the book')
  .option('--setup <line>', 'a set-up line, such as "computer red strong"; may be repeated', repeated)
  .option('--games <count>', 'how many to play', between(1, 1_000_000), 100)
  .option('--seed <text>', 'the same seed plays the same games', '1')
  .option('--json', 'print {games, finished, wins, medianCommands}')
  .action(lazily(() => import('./autoplay.ts'), 'autoplayCommand'));

const scenario = program.command('scenario').description('check and make maps for the exploration game');

scenario
  .command('check')
  .description('tell whether a map can be won, and in how few moves')
  .argument('<file-or-number>', 'a scenario file, or a number from the book (1-18)')
  .option('--json', 'print {winnable, fewestMoves, problems}')
  .addHelpText('after', '\nIt exits with 1 only when the file cannot be read as a scenario.')
  .action(lazily(() => import('./scenario.ts'), 'checkScenarioCommand'));

scenario
  .command('generate')
  .description('print a fair, winnable map as a scenario file')
  .option('--minutes <number>', 'about how long the game should take', between(SHORTEST_MINUTES, LONGEST_MINUTES), 30)
  .option('--captains <count>', 'how many starts to place', between(1, 4), 3)
  .option('--seed <text>', 'the same seed makes the same map')
  .option('--json', 'print it on one line')
  .action(lazily(() => import('./scenario.ts'), 'generateScenarioCommand'));

declareWorkshop(program);

program
  .command('flash')
  .description('install the console firmware on an Uno, Nano or Mega, or on a Pico or ESP32 that runs MicroPython')
  .argument('<path>', 'the serial port, such as /dev/ttyUSB0 or COM3')
  .addOption(new Option('--board <kind>', 'left out, it is told from what answers').choices(BOARD_KINDS))
  .option('--wifi <network>', 'give a Pico W or ESP32 this network and a key; it asks for the password')
  .option('--no-wifi', 'take the network, its password and the key off the board')
  .addOption(dataOption())
  .option('--json', 'print {board, bootloader, baudRate, bytes}')
  .addHelpText('after', '\nThis replaces whatever program is on the board. A console keeps its identity and settings.')
  .addHelpText('after', '\nIn a script, give the Wi-Fi password on standard input or in PEGBRIDGE_WIFI_PASSWORD.')
  .action(lazily(() => import('./flash.ts'), 'flashCommand'));

program
  .command('doctor')
  .description('check this computer before a game: disk, database, port, network and serial support')
  .addOption(dataOption())
  .option('--port <number>', 'the port that the bridge will use', between(1, 65_535), 1701)
  .option('--json', 'print {ok, checks: [{name, level, text}]}')
  .action(lazily(() => import('./doctor.ts'), 'doctorCommand'));

program
  .command('backup')
  .description('copy every game, deck and key into one file, while the bridge runs or not')
  .argument('<file>', 'a new file')
  .addOption(dataOption())
  .option('--json', 'print {tables, running}')
  .action(lazily(() => import('./backup.ts'), 'backupCommand'));

program
  .command('restore')
  .description('put a backup in place, keeping what was there; stop the bridge first')
  .argument('<file>', 'made by "pegbridge backup"')
  .addOption(dataOption())
  .option('--json', 'print {tables, running, setAside}')
  .action(lazily(() => import('./backup.ts'), 'restoreCommand'));

program
  .command('simulate')
  .description('act as a console on a serial port, taking commands on standard input')
  .requiredOption('--serial <path>', 'the port, such as one end of a socat pair or of a null-modem cable')
  .option('--id <identity>', 'which board to be; a bridge remembers its seat by this', 'simulated')
  .option('--seed <number>', 'the same seed spoils the same bytes', between(0, 1_000_000_000), 1)
  .addOption(
    new Option('--display <facing>', 'add a display, a buzzer and soft keys; a private one shows secrets').choices([
      'public',
      'private',
    ]),
  )
  .option('--json', 'print {"lamps": [14 colours]} on each change; with a display, also {"text"} and {"sound"}')
  .addHelpText('after', SIMULATE_INPUT_HELP)
  .action(lazily(() => import('./simulate.ts'), 'simulateCommand'));

program
  .command('check-board')
  .description('test a board against the console protocol; it takes about ten seconds, and changes no setting')
  .argument('<path>', 'its serial port or tcp://HOST:PORT; a bridge that is running on the data folder lends it')
  .addOption(dataOption())
  .option('--json', 'print {passed, checks: [{name, outcome, detail}]}')
  .addHelpText('after', '\nIt exits with 1 if a check fails. Opening a port restarts most boards, and 3D printers too.')
  .action(lazily(() => import('./check-board.ts'), 'checkBoardCommand'));

program
  .command('capture')
  .description("write a board's traffic to a file that pegbridge/testing can replay")
  .argument('<path>', 'its serial port, which no bridge may have open')
  .argument('<file>', 'a new file')
  .option('--seconds <count>', 'stop after this long, not at Ctrl+C', between(1, 86_400))
  .action(lazily(() => import('./capture.ts'), 'captureCommand'));

program
  .command('deck')
  .description('work with question decks')
  .command('check')
  .description('read a deck as an import would, and list its problems by line')
  .argument('<file>', 'CSV, Excel, Kahoot, Open Trivia DB, OpenTriviaQA, The Trivia API, Anki, Quizlet, Aiken or GIFT')
  .option('--columns <list>', 'what each column or JSON key holds, as in skip,question,answer,wrong')
  .option('--first-line <number>', 'the line of the first question, below any header')
  .option('--key <counting>', 'how the right answer points at an option: text, letter, from-1 or from-0')
  .option('--encoding <name>', 'for a file that is not Unicode, such as windows-1251')
  .option('--swap', 'exchange the two sides of each open question')
  .option('--separator <text>', 'for Quizlet: what stands between term and definition, if not a tab')
  .option('--row-separator <text>', 'for Quizlet: what stands between cards, if not a new line')
  .option('--json', 'print {questions: [{text, answer, wrong}], problems: [{line, message}]}')
  .addHelpText(
    'after',
    '\nGood questions are kept beside bad ones. It exits 1 when none can be used, or it has to ask.',
  )
  .action(lazily(() => import('./deck.ts'), 'deckCheckCommand'));

// A reader such as `head` may leave early. The command still finishes, so that no board or file is left half written.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof UserError || error instanceof StoreError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
