import { samePosition, type Position } from '../board/position';
import { checkLength, placeFinder } from '../notation/text';
import { Refusal } from '../problem';
import { gridOf } from '../rules/grid';
import { mustCapture } from '../rules/moves';
import { isUnread, squareOf, type Reply } from './reply';
import { readTranscript, type Exchange, type Printed } from './transcript';

const MOST_TESTS = 1000;

/** The queries of a text in order. One that is broken refuses them all, or the numbers would shift. */
export function readTests(text: string): Position[] {
  checkLength(text.length);
  const tests = readTranscript(text).flatMap(({ query }) => {
    if (!query?.problem) return query ? [query.value] : [];
    const { problem } = query;
    throw new Refusal(problem.kind, { ...problem, place: placeFinder(text)(problem.offset) });
  });
  if (tests.length === 0) throw new Refusal('no-queries');
  if (tests.length > MOST_TESTS) throw new Refusal('too-many-tests', { max: MOST_TESTS });
  return tests;
}

export interface Answers {
  /** One for each test, missing where it has none. */
  readonly replies: readonly (Reply | undefined)[];
  /** How many answers belong to no test. */
  readonly strays: number;
}

const isShortened = (reply: Reply): boolean => isUnread(reply) && reply.cause === 'shortened';

/** Where more was printed than `room` tests account for, drops what is least likely an answer. */
function fitted(printed: readonly Printed[], room: number): Reply[] {
  let kept = printed;
  const dropIfCrowded = (isSpare: (item: Printed, after: Printed | undefined) => boolean): void => {
    const rest = kept.filter((item, i) => !isSpare(item, kept[i + 1]));
    if (kept.length > room && rest.length >= Math.max(1, room)) kept = rest;
  };
  dropIfCrowded((item) => item.form === 'true');
  // After `print(L)` the whole list stands just above the toplevel's short one.
  if (kept.length > room)
    kept = kept.map((item, i) => {
      const before = kept[i - 1];
      return isShortened(item.reply) && before?.form === 'bare' && !isUnread(before.reply)
        ? { ...item, reply: before.reply }
        : item;
    });
  dropIfCrowded((item) => item.form === 'bare' && isUnread(item.reply));
  dropIfCrowded((item) => item.form === 'bare');
  dropIfCrowded((item, after) => item.form === 'error' && after?.form === 'error');
  if (room === 1) dropIfCrowded((item, after) => item.form === 'bare' && after !== undefined);
  return kept.map(({ reply }) => reply);
}

/** The test that each exchange starts at, or -1. A test that is set twice is answered twice. */
function placesOf(exchanges: readonly Exchange[], tests: readonly Position[]): number[] {
  const used = new Set<number>();
  return exchanges.map(({ query }) => {
    if (!query) return 0;
    const same = tests.flatMap((test, i) =>
      query.value && samePosition(test, query.value) ? [i] : [],
    );
    const place = same.find((i) => !used.has(i)) ?? same.at(-1) ?? -1;
    used.add(place);
    return place;
  });
}

/** Its first solution has a landing for each of the test's men that it does not leave. With no solution, the test has no capture. */
function accountsFor(reply: Reply, test: Position): boolean {
  if (isUnread(reply)) return false;
  const [[given], { pieces, size }] = [reply, test];
  if (!given) return !mustCapture(gridOf(test));
  return (
    given.left.length + given.landings.length === pieces.size - 1 &&
    given.left.every((spot) => pieces.get(squareOf(spot, size)!) === 'black-man')
  );
}

/** A test that printed nothing must not shift the rest, so with too few answers each goes to the next test that it is about. */
function spreadOver(tests: readonly Position[], replies: readonly Reply[]): (Reply | undefined)[] {
  const spread: (Reply | undefined)[] = [];
  for (const [i, reply] of replies.entries()) {
    const open = tests.slice(spread.length, Math.max(0, tests.length - replies.length) + i + 1);
    const skipped = Math.max(
      0,
      open.findIndex((test) => accountsFor(reply, test)),
    );
    spread.push(...Array<undefined>(skipped), reply);
  }
  return spread;
}

/** An answer belongs to the query above it. Answers with no query go to the tests in order. */
export function readAnswers(text: string, tests: readonly Position[]): Answers {
  checkLength(text.length);
  const exchanges = readTranscript(text);
  const places = placesOf(exchanges, tests);
  const asked = new Set(places.slice(1));
  const replies: (Reply | undefined)[] = tests.map(() => undefined);
  const roomAt = (first: number, isAsked: boolean): number => {
    let end = first + Number(isAsked);
    while (end < tests.length && !asked.has(end)) end++;
    return end - first;
  };
  let strays = 0;
  for (const [i, { query, printed }] of exchanges.entries()) {
    const first = places[i]!;
    const room = first < 0 ? 0 : roomAt(first, !!query);
    // In a file that repeats its queries, the tests that it leaves out make no room for chatter.
    const own = query && exchanges.length > 2 ? fitted(printed, 1) : fitted(printed, room);
    for (const [step, reply] of (query ? own : spreadOver(tests.slice(0, room), own)).entries()) {
      if (!reply) continue;
      const earlier = replies[first + step];
      if (step >= room) strays += Number(!isUnread(reply) || isShortened(reply));
      // Of two tries at one query the later counts, unless only the earlier can be read.
      else if (!earlier || isUnread(earlier) || !isUnread(reply)) replies[first + step] = reply;
    }
  }
  return { replies, strays };
}
