export const median = (values: readonly number[]): number => percentile(values, 0.5);

export const percentile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))]!;

export const geometricMean = (values: readonly number[]): number =>
  values.reduce((product, value) => product * value) ** (1 / values.length);

export const sum = (values: readonly number[]): number =>
  values.reduce((total, value) => total + value);

export function time(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The median of several runs, after as many to warm up. */
export function timeWarm(runs: number, work: () => unknown): number {
  return median(Array.from({ length: 2 * runs }, () => time(work)).slice(runs));
}

export const ms = (value: number): string =>
  `${value < 10 ? value.toFixed(1) : Math.round(value)} ms`;
export const times = (value: number): string =>
  `${value < 10 ? value.toFixed(1) : Math.round(value)}×`;

export const row = (...cells: unknown[]): void => console.log(`| ${cells.join(' | ')} |`);

export function table(title: string, ...columns: string[]): void {
  console.log(`\n## ${title}\n`);
  row(...columns);
  row(...columns.map(() => '---'));
}

/** A miss is printed, not hidden; only a wrong answer fails the run. */
export const target = (isMet: boolean, goal: string): string =>
  `${goal}: ${isMet ? 'met' : 'MISSED'}`;
