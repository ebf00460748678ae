import { availableParallelism, cpus } from 'node:os';
import { train } from '../scripts/train';
import { collection, collectionAlone } from './collection';
import { games } from './games';
import { course } from '../scripts/course';
import { ENDING_PUZZLES } from './ending-puzzles';
import { endings, LONG_ENDINGS } from './endings';
import { EXERCISES } from './exercises';
import { LOOK_AHEAD } from './look-ahead';
import { MATCHES } from './matches';
import { slips } from './slips';
import { allPerft, solveAlone, solver } from './solver';
import { words } from './words';
import { puzzles, queens, reader } from './teaching';

// Loaded on demand, so that Playwright does not count toward the solver's memory.
const browser = async (): Promise<void> => (await import('./browser')).browser();

const live = async (): Promise<void> => (await import('./live')).live();

const link = async (): Promise<void> => (await import('./lesson-link')).lessonLink();

const school = async (): Promise<void> => (await import('./school')).school();

const server = async (): Promise<void> => (await import('./server')).server();

const trainSquares = async (): Promise<void> =>
  (await import('../scripts/train-squares')).trainSquares();

const diagrams = async (): Promise<void> => (await import('./diagrams')).diagrams();

const USUAL = {
  solver,
  reader,
  games,
  collection,
  puzzles,
  queens,
  ...LOOK_AHEAD,
  endings,
  browser,
  link,
  live,
  school,
  server,
};
const SECTIONS = new Map<string, () => void | Promise<void>>(
  Object.entries({
    ...USUAL,
    perft: allPerft,
    ...MATCHES,
    ...EXERCISES,
    ...LONG_ENDINGS,
    ...ENDING_PUZZLES,
    words,
    course,
    train,
    'train-squares': trainSquares,
    diagrams,
    slips,
    'collection-alone': collectionAlone,
  }),
);

const asked = process.argv.slice(2);
if (asked[0] === '--alone') {
  solveAlone(asked[1]!);
} else {
  console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.version}`);
  for (const name of asked.length > 0 ? asked : Object.keys(USUAL)) {
    const section = SECTIONS.get(name);
    if (!section) throw new Error(`The sections are ${[...SECTIONS.keys()].join(', ')}.`);
    await section();
  }
}
