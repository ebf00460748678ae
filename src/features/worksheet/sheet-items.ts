import { opponentOf } from '../../core/board/piece';
import type { Study } from '../../core/game/study';
import { twinOf } from '../../core/game/twin';
import { makeGoal } from '../../core/notation/goal';
import { makeHash } from '../../core/notation/link';
import { moveNumber } from '../../core/pdn/record';
import { statedOutcome, withOutcome } from '../../core/pdn/result';
import { makeLine } from '../../core/pdn/write';
import { sameOutcome } from '../../core/rules/moves';
import { entryQuery, type Entry } from '../../core/sets/entry';
import { exerciseOf } from '../../core/sets/exercise';
import { makeStudyEntry, parseStudyEntry } from '../../core/sets/study-entry';
import { displayOf } from '../../draughts/view/goal-display';
import type { PositionView } from '../../draughts/view/use-view';
import { describeRoute } from '../../draughts/view/words';
import { describeAnswer } from '../../i18n/answers';
import { describeOutcome } from '../../i18n/tasks';
import type { Prepared } from '../../workers/exercise-jobs';
import { dependsOnVersion } from './version-words';

/** One diagram on paper. */
export interface SheetItem {
  readonly number: number;
  readonly entry: Entry;
  /** Its words were written for the other version, and may name a square or a colour of that one. */
  readonly isBorrowed: boolean;
  /** Both versions are seen from one side, or turning the second round would bring back the first. */
  readonly isFlipped: boolean;
}

/** Where the colours are exchanged, so is the winner. */
function twinWithResult(study: Study): Study {
  const twin = twinOf(study);
  const outcome = statedOutcome(study.tags, study.position.rules);
  const turns = twin.position.turn !== study.position.turn;
  return turns && outcome && outcome !== 'draw' ? withOutcome(twin, opponentOf(outcome)) : twin;
}

export function twinItem({ number, entry, isFlipped }: SheetItem): SheetItem {
  const { study } = parseStudyEntry(entry);
  return {
    number,
    isFlipped,
    entry: makeStudyEntry(twinWithResult(study)),
    isBorrowed: dependsOnVersion(entry, study.position),
  };
}

/** The lines that a diagram's words may fill before its board gets too small, and their length. */
const ROOM: Readonly<Record<number, { lines: number; letters: number }>> = {
  2: { lines: 8, letters: 110 },
  4: { lines: 8, letters: 52 },
  6: { lines: 5, letters: 52 },
};

/** What does not fit beside its diagram is printed whole on a page of notes. */
export function fitsBeside(texts: readonly string[], perPage: number): boolean {
  const { lines, letters } = ROOM[perPage]!;
  const needed = texts
    .filter(Boolean)
    .flatMap((text) => text.split('\n'))
    .reduce((sum, line) => sum + Math.max(1, Math.ceil(line.length / letters)), 0);
  return needed <= lines;
}

/** The exercise alone, so that its code stays coarse enough to scan. */
export function hashForCode({ entry }: SheetItem, { plan }: Prepared): string {
  const exercise = exerciseOf(entry);
  // A goal that the search proves alone needs no moves, unless the author has ruled one out.
  const isProved = entry.goal !== undefined && entry.goal === (plan.goal && makeGoal(plan.goal));
  const needsMoves =
    !isProved ||
    ['line', 'draw', 'win'].includes(entry.goal ?? '') ||
    /[?$]/.test(exercise.moves ?? '');
  return makeHash('practice', {
    ...entryQuery(needsMoves ? exercise : { ...exercise, moves: undefined, tags: undefined }),
    pupil: 1,
  });
}

const MOST_LETTERS = 150;

/** The key's answer: a headline, the moves or routes, none of which is to be broken, and any other right first moves. */
export function answerOf(
  view: PositionView,
  { plan, accepted = [], solved: { summary, rows } }: Prepared,
): { headline: string; parts: string[]; others?: string } {
  const { t, position, write } = view;
  if (!displayOf(plan.goal).showsRoutes) {
    const parts = makeLine(position, [...plan.line, ...plan.tail], write).map((move, ply) => {
      const { text, isAnswer } = moveNumber(position, ply);
      return ply === 0 || !isAnswer ? `${text} ${move}` : move;
    });
    const moves = accepted
      .filter((move) => !plan.line.slice(0, 1).some((own) => sameOutcome(own, move)))
      .flatMap((move) => makeLine(position, [move], write))
      .toSorted((a, b) => a.localeCompare(b, 'en', { numeric: true }));
    const others = moves.length > 0 ? t('worksheet.also', { moves: moves.join(', ') }) : '';
    return { headline: describeOutcome(t, plan, write), parts, others };
  }
  const routes = rows.map(({ move }) => `${describeRoute(view, move)};`);
  const listed = routes.filter(
    (_, i) => i === 0 || routes.slice(0, i + 1).join('').length <= MOST_LETTERS,
  );
  const more = summary.routeCount - BigInt(listed.length);
  const parts =
    more > 0n
      ? [...listed, t('worksheet.moreRoutes', { count: more })]
      : [...listed.slice(0, -1), listed.at(-1)!.slice(0, -1)];
  return { headline: describeAnswer(t, summary), parts };
}
