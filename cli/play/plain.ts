/** One command a line in, plain text out: for pipes, scripts and screen readers. */
import { createInterface } from 'node:readline';
import type { ClientState } from '#protocol/index.ts';
import { hasEnded } from '#protocol/result.ts';
import { isQuit, runLine } from './commands/index.ts';
import { advise, isOnTurn, notesOf } from './session/advice.ts';
import type { Session, TerminalCommand } from './session/session.ts';
import { describeTable } from './session/listing.ts';
import { drawChart } from './kit/chart.ts';
import { narrate } from './session/narration.ts';
import { beside, line, plainText, type Line } from './kit/text.ts';
import { UserError } from '../common/errors.ts';

function print(lines: Line[]): void {
  process.stdout.write(lines.map((spans) => `${plainText(spans)}\n`).join(''));
}

function printMap(session: Session): void {
  const table = session.table();
  if (!table) throw new UserError('There is no map outside a table.');
  const charts = table.game.charts?.(table.scene).map((chart) => drawChart(chart, false)) ?? [];
  print(beside([...charts, notesOf(table)], 4));
}

const isOver = ({ snapshot, seat }: ClientState): boolean => !seat || hasEnded(snapshot?.phase);

const WAITS: Record<string, (state: ClientState) => boolean> = {
  turn: (state) => isOver(state) || (state.snapshot !== null && isOnTurn(state.snapshot)),
  rival: ({ seat, snapshot }) => !seat || (snapshot?.players.length ?? 0) > 1,
  end: isOver,
};

const commands: Record<string, TerminalCommand> = {
  map: { summary: 'Print the map', run: (_, session) => printMap(session) },
  wait: {
    usage: '[turn|rival|end]',
    summary: 'Read no more until your turn, a rival or the end',
    async run(what, session) {
      const key = what.toLowerCase() || 'turn';
      if (!Object.hasOwn(WAITS, key))
        throw new UserError(`You can wait for turn, rival or end, not for "${what}".`);
      await session.client.until(WAITS[key]!);
    },
  },
};

function awaitsBots(session: Session): boolean {
  const table = session.table();
  if (!table || table.scene.snapshot.role === 'SPECTATOR') return false;
  if (session.client.state.link === 'offline' || table.game.isOut?.(table.scene)) return false;
  const { players, waitingFor, endReason } = table.scene.snapshot;
  const awaited = players.filter(({ role }) => waitingFor.includes(role));
  return !endReason && awaited.length > 0 && awaited.every(({ bot }) => bot);
}

export async function playPlain(session: Session, opening: string): Promise<void> {
  const { client } = session;
  // The reader has gone, as with `| head`.
  process.stdout.on('error', () => process.exit());
  session.display = {
    say: ({ text, tone }) => print([line(tone === 'error' ? `! ${text}` : text)]),
    show: print,
    listed: () =>
      print([
        line('Tables:'),
        ...session.tables.map((table, index) => line(describeTable(session, table, index))),
      ]),
    commands,
  };
  const stopNarrating = narrate(session);

  let running = false;
  let mapped = client.state.snapshot;
  let advised = '';
  function report(withMap: boolean): void {
    const table = session.table();
    if (!table) return;
    const { snapshot } = table.scene;
    if (snapshot !== mapped && (withMap || snapshot.phase !== mapped?.phase)) {
      mapped = snapshot;
      advised = '';
      printMap(session);
    }
    const { text } = advise(table);
    if (text !== advised) print([line((advised = text))]);
  }
  const stopReporting = client.subscribe(() => running || report(false));

  async function run(typed: string): Promise<void> {
    running = true;
    const done = await runLine(typed, session);
    // A script cannot see whose turn it is, so its next line waits for the bots.
    await client.until(() => !awaitsBots(session));
    running = false;
    report(done);
  }

  await run(opening);
  for await (const typed of createInterface({ input: process.stdin, terminal: false })) {
    if (isQuit(typed)) break;
    if (!/^\s*(#|$)/.test(typed)) await run(typed);
  }
  process.stdin.destroy();
  stopNarrating();
  stopReporting();
}
