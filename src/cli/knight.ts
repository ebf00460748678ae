import { squareName } from '../core/board/square';
import { KnightPaths } from '../core/knight/paths';
import { parseKnightQuestion, parseTourQuestion } from '../core/knight/question';
import { findTour, whyNoTour, type TourQuestion } from '../core/knight/tour';
import { finish } from '../core/tasks/task';
import { ENGLISH } from '../i18n/english';
import {
  FLAG,
  LIST,
  parseCommand,
  parseLimit,
  parseOffset,
  required,
  TEXT,
  UsageError,
} from './options';
import { complain, print } from './output';

function printTour(question: TourQuestion): Promise<void> {
  const tour = finish(findTour(question));
  return tour
    ? print(`${tour.map(squareName).join(' ')}\n`)
    : complain(
        ENGLISH(`knight.noTour.${whyNoTour(question)!}`, {
          size: question.size,
          from: squareName(question.from),
        }),
      );
}

export async function knight(args: string[]): Promise<void> {
  const options = {
    from: TEXT,
    jumps: TEXT,
    via: LIST,
    to: TEXT,
    'to-row': TEXT,
    size: TEXT,
    count: FLAG,
    tour: FLAG,
    limit: TEXT,
    offset: TEXT,
  };
  const { values } = parseCommand(args, options);
  if (values.tour) {
    const extra = Object.keys(values).find((name) => !['tour', 'from', 'size'].includes(name));
    if (extra) throw new UsageError(`--tour goes only with --from and --size, not --${extra}.`);
    return printTour(parseTourQuestion(values.size, required(values.from, '--from')));
  }
  const question = parseKnightQuestion({
    size: values.size,
    from: required(values.from, '--from'),
    jumps: required(values.jumps, '--jumps'),
    via: values.via?.join(),
    to: values.to,
    toRow: values['to-row'],
  });
  const limit = parseLimit(values.limit, 100);
  const offset = parseOffset(values.offset);
  const paths = finish(KnightPaths.count(question));
  if (values.count) return print(`${paths.total}\n`);

  let printed = 0;
  for (const path of paths.paths(offset)) {
    if (printed++ >= limit)
      return complain(
        `There are more paths (${paths.total} in all). Use --limit all, or --offset.`,
      );
    await print(`${path.map(squareName).join(' ')}\n`);
  }
  if (paths.total === 0n) await complain('There is no such path.');
}
