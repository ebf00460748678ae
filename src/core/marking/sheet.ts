import type { Position } from '../board/position';
import type { Problem } from '../problem';
import type { Task } from '../tasks/task';
import { readAnswers, type Answers } from './answers';
import { markTest, type Marked } from './mark';
import { unread } from './reply';

export interface NamedText {
  readonly name: string;
  readonly text: string;
  /** Why it could not be read. */
  readonly problem?: Problem | undefined;
}

/** An empty file is a student who answered nothing. */
export const isReadable = ({ problem }: NamedText): boolean =>
  !problem || problem.kind === 'nothing';

/** One file of answers, with a mark for each test. */
export interface Sheet extends Answers {
  readonly name: string;
  readonly marks: readonly Marked[];
}

/** Test by test, so that each is solved once and only one search is in memory. */
export function* markFiles(
  tests: readonly Position[],
  files: readonly NamedText[],
  millisecondsEach = Infinity,
): Task<Sheet[]> {
  const read: Answers[] = [];
  for (const file of files) {
    read.push(
      isReadable(file)
        ? readAnswers(file.text, tests)
        : { replies: tests.map(() => unread('file')), strays: 0 },
    );
    yield;
  }
  const columns: Marked[][] = [];
  for (const [i, test] of tests.entries())
    columns.push(
      yield* markTest(
        test,
        read.map(({ replies }) => replies[i]),
        i + 1,
        millisecondsEach,
      ),
    );
  return files.map(({ name }, row) => ({
    ...read[row]!,
    name,
    marks: columns.map((column) => column[row]!),
  }));
}

export const rightIn = ({ marks }: Sheet): number =>
  marks.filter(({ verdict }) => verdict === 'right').length;

export const kindsIn = ({ faults }: Marked): Marked['faults'][number]['kind'][] => [
  ...new Set(faults.map(({ kind }) => kind)),
];
