import type { Position } from '../core/board/position';
import { makeAnswer } from '../core/notation/prolog';
import type { Move } from '../core/rules/moves';
import { Search, type Summary } from '../core/solver/search';
import { runFor } from '../core/tasks/task';
import { describeAnswer } from '../i18n/answers';
import { ENGLISH } from '../i18n/english';
import { INPUT_OPTIONS, positionsOf } from './input';
import {
  parseCommand,
  parseFormat,
  parseLimit,
  parseMemory,
  parseOffset,
  parseTimeout,
  TEXT,
} from './options';
import { complain, flush, print, UNFINISHED } from './output';
import { printJson, printText } from './print-routes';

const FORMATS = ['text', 'json', 'prolog'] as const;

async function printAnswer(
  format: (typeof FORMATS)[number],
  position: Position,
  summary: Summary,
  routes: Iterable<Move>,
): Promise<void> {
  const { captures, proved, routeCount, counted } = summary;
  if (format === 'json')
    return printJson(
      position,
      { captures, proved, routeCount: String(routeCount), counted },
      routes,
    );
  if (format === 'text') return printText(position, describeAnswer(ENGLISH, summary), routes);
  for (const part of makeAnswer(position, routes)) await print(part);
  await print('\n');
}

export const complainUnfinished = (summary: Summary): Promise<void> =>
  complain(
    `${summary.outOfMemory ? 'Memory' : 'Time'} ran out before the routes were counted. ` +
      `The route shown is ${summary.proved ? 'proved to be one of the longest' : 'the best found, and not proved'}.`,
    UNFINISHED,
  );

export async function solve(args: string[]): Promise<void> {
  const options = {
    ...INPUT_OPTIONS,
    format: TEXT,
    limit: TEXT,
    offset: TEXT,
    timeout: TEXT,
    memory: TEXT,
  };
  const { values, operand } = parseCommand(args, options, 'INPUT');
  const format = parseFormat(values.format, FORMATS);
  const limit = parseLimit(values.limit, format === 'prolog' ? Infinity : 100);
  const offset = parseOffset(values.offset);
  const timeout = parseTimeout(values.timeout);
  const megabytes = parseMemory(values.memory);

  for await (const position of positionsOf(operand, values)) {
    // Printing has no deadline unless one was asked for.
    const deadline = values.timeout === undefined ? Infinity : performance.now() + timeout;
    const search = new Search(position, megabytes);
    if (!runFor(search.task, 20).done) {
      await flush();
      runFor(search.task, timeout - 20);
    }
    const summary = search.summary();

    let printed = 0;
    let isLate = false;
    const page = function* (): Generator<Move, void> {
      for (const route of search.routes(offset)) {
        isLate = printed >= 100 && performance.now() > deadline;
        if (printed >= limit || isLate) return;
        printed++;
        yield route;
      }
    };
    await printAnswer(format, position, summary, page());

    const more = summary.routeCount - offset - BigInt(printed);
    if (!summary.counted) await complainUnfinished(summary);
    else if (offset > 0n && offset >= summary.routeCount)
      await complain(`--offset ${offset} is past the last route.`);
    else if (isLate && printed < limit)
      await complain(`Time ran out with ${more} more routes to print.`, UNFINISHED);
    else if (more > 0n)
      await complain(
        `There are more routes (${more}). Use --limit all, or --offset ${offset + BigInt(printed)}.`,
      );
  }
}
