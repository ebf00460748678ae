#!/usr/bin/env node
import { version } from '../../package.json';
import { Refusal } from '../core/problem';
import { ENGLISH } from '../i18n/english';
import { describeProblem } from '../i18n/problems';
import { UsageError } from './options';
import { BAD_INPUT, complain, flush, print } from './output';

type Command = (args: string[]) => Promise<void> | void;

/** Each is loaded when it is asked for, since loading is most of a short run. */
const COMMANDS = new Map<string, () => Promise<Command>>(
  Object.entries({
    serve: async () => (await import('./serve')).serve,
    invite: async () => (await import('./data')).invite,
    backup: async () => (await import('./data')).backup,
    restore: async () => (await import('./data')).restore,
    solve: async () => (await import('./solve')).solve,
    moves: async () => (await import('./moves')).moves,
    perft: async () => (await import('./moves')).perft,
    replay: async () => (await import('./replay')).replay,
    explore: async () => (await import('./explore')).explore,
    analyse: async () => (await import('./analyse')).analyse,
    verify: async () => (await import('./verify')).verify,
    review: async () => (await import('./review')).review,
    ending: async () => (await import('./ending')).ending,
    diagram: async () => (await import('./diagram')).diagram,
    puzzles: async () => (await import('./puzzles')).puzzles,
    course: async () => (await import('./course')).course,
    tests: async () => (await import('./tests')).tests,
    check: async () => (await import('./check')).check,
    queens: async () => (await import('./queens')).queens,
    knight: async () => (await import('./knight')).knight,
  }),
);

async function run(args: string[]): Promise<void> {
  const [name = '-', ...rest] = args;
  if (name === 'help' || args.includes('--help') || args.includes('-h'))
    return print((await import('./help')).HELP);
  if (name === '--version') return print(`${version}\n`);
  if (name.startsWith('-')) return run(['serve', ...args]);
  const load = COMMANDS.get(name);
  if (!load) throw new UsageError(`There is no command "${name}". Try dama --help.`);
  return (await load())(rest);
}

try {
  await run(process.argv.slice(2));
} catch (error) {
  if (error instanceof Refusal) await complain(describeProblem(ENGLISH, error.problem), BAD_INPUT);
  else if (error instanceof UsageError) await complain(error.message, BAD_INPUT);
  else throw error;
}
await flush();
