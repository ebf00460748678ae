import { parseWhole } from '../core/problem';
import { OutOfMemory } from '../core/solver/memory';
import { countingOf, MAX_DEPTH, Perft } from '../core/lookahead/perft';
import { freeMoves, needsSolver } from '../core/solver/plain-moves';
import { Search } from '../core/solver/search';
import { runFor, type Task } from '../core/tasks/task';
import { INPUT_OPTIONS, positionsOf } from './input';
import { FLAG, parseCommand, parseFormat, parseTimeout, required, TEXT } from './options';
import { complain, flush, print, UNFINISHED } from './output';
import { printJson, printText } from './print-routes';
import { complainUnfinished } from './solve';

export async function moves(args: string[]): Promise<void> {
  const { values, operand } = parseCommand(args, { ...INPUT_OPTIONS, format: TEXT }, 'INPUT');
  const format = parseFormat(values.format, ['text', 'json']);
  for await (const position of positionsOf(operand, values)) {
    const search = needsSolver(position) ? new Search(position) : undefined;
    if (search) runFor(search.task, parseTimeout());
    const routes = search?.routes() ?? freeMoves(position);
    await (format === 'json' ? printJson(position, {}, routes) : printText(position, '', routes));
    if (search && !search.graph) await complainUnfinished(search.summary());
  }
}

/** Runs a task, and says what kept it from ending. */
function shortageOf(task: Task<void>, milliseconds: number): 'Time' | 'Memory' | undefined {
  try {
    return runFor(task, milliseconds).done ? undefined : 'Time';
  } catch (error) {
    if (error instanceof OutOfMemory) return 'Memory';
    throw error;
  }
}

export async function perft(args: string[]): Promise<void> {
  const { values, operand } = parseCommand(
    args,
    { ...INPUT_OPTIONS, depth: TEXT, timeout: TEXT, merged: FLAG, 'runs-once': FLAG },
    'INPUT',
  );
  const depth = parseWhole(required(values.depth, '--depth'), 0, MAX_DEPTH, '--depth');
  const timeout = values.timeout === undefined ? Infinity : parseTimeout(values.timeout);
  for await (const position of positionsOf(operand, values)) {
    const counter = new Perft(position, depth, countingOf(values.merged, values['runs-once']));
    const lacking = shortageOf(counter.task, timeout);
    await print(`${counter.total}\n`);
    if (lacking) await complain(`${lacking} ran out, so this is a lower bound.`, UNFINISHED);
    await flush();
  }
}
