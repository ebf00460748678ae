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
  /** The files that hold queries, and so could be the tests, and those of them that hold no answer. */
  readonly sources: readonly string[];
  readonly unanswered: readonly string[];
  readonly tests: readonly Position[];
  readonly sheets: readonly Sheet[];
  readonly problem?: Problem;
}

type Surveyed = NamedText & Survey;

const PROLOG_FILE = /\.(?:plt?|pro)$/i;

/**
 * The tests are the longest file of queries alone, and failing that the fullest transcript. A program
 * that halts leaves queries alone too, but fewer than most of the class answered.
 */
function likeliestSource(sources: readonly Surveyed[]): Surveyed | undefined {
  const transcripts = sources.filter(({ hasAnswers }) => hasAnswers);
  function rankOf(file: Surveyed): number {
    if (!isTests(file)) return 0;
    if (PROLOG_FILE.test(file.name)) return 2;
    const fuller = transcripts.filter(({ queries }) => queries > file.queries);
    return 2 * fuller.length > transcripts.length ? 0 : 1;
  }
  return sources.toSorted((a, b) => rankOf(b) - rankOf(a) || b.queries - a.queries)[0];
}

/** Tests may come twice, or in a second form. A transcript that serves as the tests is still a student's. */
function isTeachers(file: Surveyed, source: Surveyed): boolean {
  const isWritten = PROLOG_FILE.test(file.name) || file.text.includes('begin_tests(');
  const isCopy = file.text.replace(/\s/g, '') === source.text.replace(/\s/g, '');
  return file === source ? isWritten || isTests(file) : isTests(file) && (isWritten || isCopy);
}

/** The files among the answers that do not merely repeat the `tests`. */
export function besideTests(tests: string, files: readonly NamedText[]): NamedText[] {
  const source = { name: '', text: tests, ...survey(tests) };
  return files.filter((file) => !isTeachers({ ...file, ...survey(file.text) }, source));
}

/** `chosen` names the file of tests, if that is settled. */
export function* markBatch(files: readonly NamedText[], chosen?: string): Task<Batch | undefined> {
  const surveyed: Surveyed[] = [];
  for (const file of files) {
    surveyed.push({ ...file, ...survey(file.text) });
    yield;
  }
  const sources = surveyed.filter(({ queries }) => queries > 0);
  const source = sources.find(({ name }) => name === chosen) ?? likeliestSource(sources);
  if (!source) return undefined;
  const names = {
    source: source.name,
    sources: sources.map(({ name }) => name),
    unanswered: sources.filter(isTests).map(({ name }) => name),
  };
  try {
    const tests = readTests(source.text);
    const answers = surveyed.filter((file) => !isTeachers(file, source));
    return { ...names, tests, sheets: yield* markFiles(tests, answers) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { ...names, tests: [], sheets: [], problem: error.problem };
  }
}
