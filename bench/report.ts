import { contenders, type ContenderName } from './contenders.ts';
import type { Figures } from './measures.ts';

/** Every round's figures, by contender. */
export type Results = Partial<Record<ContenderName, Partial<Figures>[]>>;
type Figure = keyof Figures;
type Reference = [ContenderName, Figure];

const TITLES: Record<Figure, string> = {
  cpu: 'Server CPU per shot, 100 tables of 10, at 1,000 shots a second, µs',
  cpuFlatOut: 'The same, as fast as its clients can play, µs',
  p50: 'Until all ten have the shot, p50, ms',
  p99: 'Until all ten have the shot, p99, ms',
  memory: 'Memory per added idle table of two, KiB',
  cpuAt500: 'CPU per shot, 500 tables of two, µs',
  cpuAt5000: 'CPU per shot, 5,000 tables of two, µs',
};

/** For Fogboard with its default flags. */
const TARGETS: { title: string; figure: Figure; against: Reference; atMost: number }[] = [
  { title: 'CPU per shot against Colyseus', figure: 'cpu', against: ['colyseus', 'cpu'], atMost: 0.8 },
  { title: 'CPU per shot against bare `ws`', figure: 'cpu', against: ['relay', 'cpu'], atMost: 1.3 },
  {
    title: 'Flat out, against Colyseus',
    figure: 'cpuFlatOut',
    against: ['colyseus', 'cpuFlatOut'],
    atMost: 0.8,
  },
  {
    title: 'Flat out, against bare `ws`',
    figure: 'cpuFlatOut',
    against: ['relay', 'cpuFlatOut'],
    atMost: 1.3,
  },
  { title: 'p50 against Colyseus', figure: 'p50', against: ['colyseus', 'p50'], atMost: 1 },
  { title: 'p99 against Colyseus', figure: 'p99', against: ['colyseus', 'p99'], atMost: 1 },
  { title: 'Memory against bare `ws`', figure: 'memory', against: ['relay', 'memory'], atMost: 1.3 },
  {
    title: 'CPU at 5,000 tables against 500',
    figure: 'cpuAt5000',
    against: ['fogboard', 'cpuAt500'],
    atMost: 1.3,
  },
];

const row = (cells: string[]): string => `| ${cells.join(' | ')} |`;
const table = (head: string[], rows: string[][]): string =>
  [head, head.map(() => '---'), ...rows].map(row).join('\n');
const rounded = (value: number): string => (value >= 100 ? value.toFixed(0) : value.toPrecision(3));

function median(values: number[]): number {
  const sorted = [...values].sort((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2;
}

/** The median of the rounds, and then their range. */
function summary(values: number[], format: (value: number) => string): string {
  if (values.length === 0) return '';
  const range = ` (${format(Math.min(...values))}–${format(Math.max(...values))})`;
  return format(median(values)) + (values.length > 1 ? range : '');
}

/** Markdown tables of the medians and the targets. A target that was not measured is left out. */
export function report(results: Results): { text: string; met: boolean } {
  const values = (...[name, figure]: Reference): number[] =>
    (results[name] ?? []).flatMap((round) => round[figure] ?? []);

  const names = Object.keys(results) as ContenderName[];
  const figures = table(
    ['Measure', ...names.map((name) => contenders[name].title)],
    (Object.keys(TITLES) as Figure[]).map((figure) => [
      TITLES[figure],
      ...names.map((name) => summary(values(name, figure), rounded)),
    ]),
  );
  // Each ratio is within one round, where both had the same machine.
  const verdicts = TARGETS.flatMap(({ title, figure, against, atMost }) => {
    const ours = values('fogboard', figure);
    const ratios = values(...against)
      .slice(0, ours.length)
      .map((theirs, round) => ours[round]! / theirs);
    return ratios.length > 0 ? [{ title, ratios, atMost, met: median(ratios) <= atMost }] : [];
  });
  const targets = table(
    ['Target', 'Ratio', 'At most', 'Met'],
    verdicts.map(({ title, ratios, atMost, met }) => [
      title,
      summary(ratios, (ratio) => ratio.toFixed(2)),
      `${atMost}`,
      met ? 'yes' : 'no',
    ]),
  );
  return { text: `${figures}\n\n${targets}`, met: verdicts.every(({ met }) => met) };
}
