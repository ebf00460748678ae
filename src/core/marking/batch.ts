import type { Position } from '../board/position';
import { Refusal, type Problem } from '../problem';
import type { Task } from '../tasks/task';
import { readTests } from './answers';
import { isUnread } from './reply';
import { markFiles, type NamedText, type Sheet } from './sheet';
import { readTranscript } from './transcript';

/** What a text holds, for telling the tests from the answers when files come in no order. */
export interface Survey {
  readonly queries: number;
  readonly hasAnswers: boolean;
}

export function survey(text: string): Survey {
  const exchanges = readTranscript(text);
  const isAnswered = exchanges.some(({ printed }) =>
    printed.some(
      ({ form, reply }) =>
        form !== 'true' && (form !== 'bare' || !isUnread(reply) || reply.cause !== 'shape'),
    ),
  );
  return {
    queries: exchanges.filter(({ query }) => query?.value).length,
    // The lists in a plunit file are what it expects.
    hasAnswers: isAnswered && !text.includes('begin_tests('),
  };
}

export const isTests = ({ queries, hasAnswers }: Survey): boolean => queries > 0 && !hasAnswers;

export interface Batch {
  /** The file whose queries are the tests. */
  readonly source: string;
  readonly tests: readonly Position[];
  readonly sheets: readonly Sheet[];
  readonly problem?: Problem;
}

/** The tests are the longest file of queries alone. Failing that, the fullest transcript supplies them. */
export function* markBatch(files: readonly NamedText[]): Task<Batch | undefined> {
  const surveyed: (NamedText & Survey)[] = [];
  for (const file of files) {
    surveyed.push({ ...file, ...survey(file.text) });
    yield;
  }
  const [source] = surveyed
    .filter(({ queries }) => queries > 0)
    .sort((a, b) => Number(isTests(b)) - Number(isTests(a)) || b.queries - a.queries);
  if (!source) return undefined;
  try {
    const tests = readTests(source.text);
    const answers = surveyed.filter((file) => file !== source || file.hasAnswers);
    return { source: source.name, tests, sheets: yield* markFiles(tests, answers) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { source: source.name, tests: [], sheets: [], problem: error.problem };
  }
}
