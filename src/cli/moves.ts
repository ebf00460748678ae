import { parseWhole } from '../core/problem';
import { countingOf, MAX_DEPTH, perft as countSequences } from '../core/solver/perft';
import { runFor } from '../core/tasks/task';
import { freeMoves, needsSolver } from '../core/solver/legal-routes';
import { Search } from '../core/solver/search';
import { INPUT_OPTIONS, positionsOf } from './input';
import { FLAG, parseCommand, parseFormat, parseTimeout, required, TEXT } from './options';
import { flush, print } from './output';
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

export async function perft(args: string[]): Promise<void> {
  const { values, operand } = parseCommand(
    args,
    { ...INPUT_OPTIONS, depth: TEXT, merged: FLAG, 'runs-once': FLAG },
    'INPUT',
  );
  const depth = parseWhole(required(values.depth, '--depth'), 0, MAX_DEPTH, '--depth');
  for await (const position of positionsOf(operand, values)) {
    await print(
      `${countSequences(position, depth, countingOf(values.merged, values['runs-once']))}\n`,
    );
    await flush();
  }
}
