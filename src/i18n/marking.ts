import { columnName, squarePair } from '../core/board/square';
import type { Batch } from '../core/marking/batch';
import type { AnswerFault, Marked } from '../core/marking/mark';
import type { Spot, Unread } from '../core/marking/reply';
import { kindsIn, rightIn } from '../core/marking/sheet';
import { routeJson } from '../core/notation/json';
import { describeFault } from './moves';
import { ENGLISH } from './english';
import type { Translate } from './translate';

const PRINT_WHOLE = 'set_prolog_flag(answer_write_options, [max_depth(0)]).';

export const describeUnread = (t: Translate, { cause, text }: Unread): string =>
  t(`check.unread.${cause}`, { text, goal: PRINT_WHOLE });

const MOST_QUOTED = 3;
const listOf = (spots: readonly Spot[]): string => `[${spots.join(', ')}]`;

/** Without the number of its solution. */
export function describeAnswerFault(t: Translate, fault: AnswerFault): string {
  switch (fault.kind) {
    case 'illegal-hop': {
      const { hop, from, to, reason } = fault;
      const cause =
        typeof reason === 'string'
          ? t(`stumble.${reason}`)
          : describeFault(t, squarePair, 'papista', reason);
      return t('stumble.hop', { hop, from, to, cause });
    }
    case 'not-longest':
      return t('check.not-longest', fault);
    case 'repeated-route':
      return t('check.repeated-route', fault);
    case 'wrong-end':
      return t('check.wrong-end', fault);
    case 'wrong-men-left':
      return t('check.wrong-men-left', {
        given: listOf(fault.given),
        expected: listOf(fault.expected),
      });
    case 'missing-route':
      return t('check.missing-route', fault);
  }
}

function describeInFull(t: Translate, fault: AnswerFault): string {
  const cause = describeAnswerFault(t, fault);
  if (fault.kind !== 'missing-route')
    return t('check.inSolution', { solution: fault.solution, cause });
  const quoted = fault.routes
    .slice(0, MOST_QUOTED)
    .map(({ path }) => listOf(path.slice(1).map(squarePair)));
  return `${cause} ${[...quoted, ...(fault.count > MOST_QUOTED ? ['…'] : [])].join(', ')}`;
}

/** The first few faults of each kind, since one slip in a program can spoil every solution. */
export function describeMark(t: Translate, mark: Marked): { kind?: string; text: string }[] {
  if (mark.unread) return [{ text: describeUnread(t, mark.unread) }];
  if (mark.verdict === 'absent') return [{ text: t('check.noAnswer') }];
  return kindsIn(mark).flatMap((kind) => {
    const faults = mark.faults.filter((fault) => fault.kind === kind);
    const count = faults.length - MOST_QUOTED;
    return [
      ...faults.slice(0, MOST_QUOTED).map((fault) => describeInFull(t, fault)),
      ...(count > 0 ? [t('check.more', { count })] : []),
    ].map((text) => ({ kind, text }));
  });
}

/** A mark in a few words: its kinds of fault, or else its verdict. */
export function wordsOfMark(t: Translate, mark: Marked): string[] {
  const kinds = kindsIn(mark).map((kind) => t(`check.kind.${kind}`));
  return kinds.length > 0 ? kinds : [t(`check.verdict.${mark.verdict}`)];
}

/** The table for a lecturer's spreadsheet: a row for each file, with its total. */
export const rowsOfSheets = (t: Translate, { tests, sheets }: Batch): (string | number)[][] => [
  [
    t('check.column.file'),
    t('check.verdict.right'),
    ...tests.map((_, i) => t('check.test', { number: i + 1 })),
    t('check.column.details'),
  ],
  ...sheets.map((sheet) => [
    sheet.name,
    rightIn(sheet),
    ...sheet.marks.map((mark) => wordsOfMark(t, mark).join(', ')),
    sheet.marks
      .flatMap((mark, i) =>
        describeMark(t, mark).map(({ text }) =>
          t('word.labelled', { label: t('check.test', { number: i + 1 }), text }),
        ),
      )
      .join('\n'),
  ]),
];

/** A square that has no letter stays as it was printed. */
function lettered(spot: Spot): string {
  const [column = 0, row = 0] = spot.split('/').map(Number);
  return column > 0 && row > 0 ? columnName(column) + row : spot;
}

interface FaultJson {
  readonly kind: AnswerFault['kind'];
  readonly message: string;
}

function detailsOf(fault: AnswerFault): object {
  switch (fault.kind) {
    case 'illegal-hop': {
      const { from, to, reason } = fault;
      return {
        from: lettered(from),
        to: lettered(to),
        reason: typeof reason === 'string' ? reason : reason.kind,
      };
    }
    case 'wrong-end':
      return { given: lettered(fault.given), expected: lettered(fault.expected) };
    case 'wrong-men-left':
      return { given: fault.given.map(lettered), expected: fault.expected.map(lettered) };
    case 'missing-route':
      return { count: String(fault.count), routes: fault.routes.map(routeJson) };
    default:
      return {};
  }
}

interface MarkJson {
  readonly test: number;
  readonly verdict: Marked['verdict'];
  readonly faults: FaultJson[];

  readonly cause?: Unread['cause'];
  readonly message?: string;
}

export const markJson = ({ verdict, faults, unread }: Marked, index: number): MarkJson => ({
  test: index + 1,
  verdict,
  faults: faults.map((fault) => ({
    ...fault,
    ...detailsOf(fault),
    message: describeInFull(ENGLISH, fault),
  })),
  ...(unread && { cause: unread.cause, message: describeUnread(ENGLISH, unread) }),
});
