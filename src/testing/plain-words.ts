import { isKing } from '../core/board/piece';
import type { Position } from '../core/board/position';
import { squareName } from '../core/board/square';
import { COUNTED_GOALS } from '../core/game/goal';
import { positionAlong } from '../core/game/line';
import { planOf } from '../core/judge/find-plan';
import { Judge } from '../core/judge/judge';
import { movesShown } from '../core/judge/session';
import { gridOf } from '../core/rules/grid';
import { legalMoves, mustCapture, sameOutcome, type Move } from '../core/rules/moves';
import { play } from '../core/rules/play';
import type { Entry } from '../core/sets/entry';
import { parseStudyEntry } from '../core/sets/study-entry';
import { finish } from '../core/tasks/task';
import { judgementFeedback } from '../draughts/exercise/verdicts';
import { ENGLISH } from '../i18n/english';
import { describeAsk } from '../i18n/tasks';
import type { Key, Translate } from '../i18n/translate';
import { PLAIN_SCORES } from './plain-counts';

/** Holds the words on a move against the line that is shown with it, by counting what stands on the board. */

interface Shown {
  readonly gives: number;
  readonly takes: number;
  /** Kings that each side has more than at the start, with those that were made and then taken. */
  readonly crowns: number;
  readonly concedes: number;
  readonly kingsLost: number;
  readonly kingsTaken: number;
  /** The pupil had taken more than they gave, after some move of the other side's. */
  readonly wasAhead: boolean;
  /** The side that cannot move at the end. */
  readonly stuck: 'pupil' | 'other' | undefined;
  readonly isAtRest: boolean;
}

function shownBy(start: Position, line: readonly Move[]): Shown {
  const sums = { gives: 0, takes: 0, crowns: 0, concedes: 0, kingsLost: 0, kingsTaken: 0 };
  let [position, wasAhead] = [start, false];
  for (const move of line) {
    const [isOwn, [from = 0]] = [position.turn === start.turn, move.path];
    const kings = move.taken.filter((square) => isKing(position.pieces.get(square))).length;
    sums[isOwn ? 'takes' : 'gives'] += move.taken.length;
    sums[isOwn ? 'kingsTaken' : 'kingsLost'] += kings;
    sums[isOwn ? 'crowns' : 'concedes'] += Number(move.king && !isKing(position.pieces.get(from)));
    wasAhead ||= sums.takes > sums.gives;
    position = play(position, move);
  }
  const isStuck = legalMoves(gridOf(position)).length === 0;
  const stuck = isStuck ? (position.turn === start.turn ? 'pupil' : 'other') : undefined;
  return { ...sums, wasAhead, stuck, isAtRest: !mustCapture(gridOf(position)) };
}

interface Case extends Shown {
  readonly ask: string;
  /** The other side can take something at once. */
  readonly offers: boolean;
  /** It loses more pieces than the solution does, in the line that is shown or in the capture that must follow. */
  readonly handsOver: boolean;
  /** Where a count decides: how far it falls short of the solution's. */
  readonly shortfall: number;
}

const isFree = ({ handsOver }: Case): boolean => !handsOver;

/** What each sentence claims. One that is missing here fails, so new words need a claim. */
const CLAIMS: Partial<Record<Key, (own: Case) => boolean>> = {
  'right.safe': (own) =>
    own.ask === 'ask.safe' ? !own.offers : own.takes >= own.gives && own.isAtRest,
  'right.madeUp.white': (own) => own.gives > own.takes && own.crowns + own.kingsTaken > 0,
  'right.madeUp.black': (own) => own.gives > own.takes && own.crowns + own.kingsTaken > 0,
  'right.reach': isFree,
  'right.crown': (own) => own.crowns > 0 && isFree(own),
  'right.crowns': (own) => own.crowns > 0,
  'right.counted': (own) => own.shortfall === 0 && own.takes >= own.gives && own.isAtRest,
  'wrong.counts-less': (own) => own.shortfall > 0 && own.takes >= own.gives && own.isAtRest,
  'right.move': () => true,
  'right.read': () => true,
  'right.draw': (own) => own.stuck !== 'pupil',
  'right.winning': (own) => own.stuck !== 'pupil',
  'right.win': (own) => own.stuck === 'other',
  'right.trade': (own) => own.gives > 0 && own.isAtRest,
  'right.takes': (own) => own.takes > 0 && own.gives === 0 && own.isAtRest,
  'exercise.goOn': isFree,
  'exercise.slower': () => true,
  'exercise.longer': () => true,
  'exercise.costly': (own) => own.gives > own.takes || own.offers,
  'exercise.butTaken': (own) => own.gives > 0,
  'prompt.readOn': () => true,
  'wrong.taken': (own) => own.gives > 0 && own.takes === 0,
  'wrong.nothingTaken': (own) => own.ask === 'ask.safe' && own.offers && own.gives > 0,
  'wrong.trade': (own) =>
    own.gives > 0 && own.isAtRest && (own.concedes === 0 || own.gives > own.takes),
  'wrong.takes': (own) => own.gives === 0 && own.takes > 0 && own.concedes === 0,
  'wrong.no-gain': (own) => own.takes === 0,
  'wrong.canYouTake': (own) => own.concedes === 0,
  'wrong.lookAgain': () => true,
  'wrong.crowned': (own) => own.concedes > 0,
  'wrong.tookButCrowned': (own) => own.concedes > 0 && own.takes > own.gives,
  'wrong.kingLost': (own) => own.kingsLost > 0,
  'wrong.too-little': (own) => own.takes > own.gives || own.kingsTaken > own.kingsLost,
  'wrong.fades': (own) => own.wasAhead,
  'wrong.loses': (own) => own.stuck === 'pupil' || own.gives > own.takes || own.concedes > 0,
  'wrong.losesLater': (own) => own.stuck === undefined,
  'wrong.only-draws': (own) => own.stuck === undefined,
  'wrong.draws': () => true,
  'wrong.misread': () => true,
  'wrong.not-reached': () => true,
  'wrong.passed': () => true,
  'unsettled.slower': () => true,
  'unsettled.longer': () => true,
  'unsettled.unproved': () => true,
  'unsettled.not-the-line': () => true,
};

const isClaim = (key: string): boolean =>
  /^(right|wrong|unsettled)\.|^exercise\.(goOn|slower|longer|costly|butTaken)$/.test(key);

export interface Audit {
  verdicts: number;
  /** Each is the sentence's key, the position and move, and the words. */
  readonly untrue: string[];
}

/** Tries every legal first move of an exercise. */
export function auditWords(audit: Audit, entry: Entry): void {
  const { study } = parseStudyEntry(entry);
  const { position } = study;
  const plan = finish(planOf(study));
  const said: [Key, string][] = [];
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- It passes on whatever it is given.
  const t = ((key: Key, values: never) => {
    said.push([key, (ENGLISH as (own: Key, all: never) => string)(key, values)]);
    return said.at(-1)![1];
  }) as Translate;
  const view = {
    position,
    t,
    write: squareName,
    scene: {
      size: position.size,
      figures: position.pieces,
      isA1Dark: true,
      coordinates: 'none' as const,
    },
  };
  describeAsk(t, plan, squareName);
  const ask = said.at(0)?.[0] ?? '';
  const solution = shownBy(position, [...plan.line, ...plan.tail]);
  const counted = COUNTED_GOALS.find((kind) => kind === plan.goal?.kind);
  const scoreAfter = (line: readonly Move[]): number =>
    counted ? PLAIN_SCORES[counted](positionAlong(position, line), position.turn) : 0;
  if (plan.goal?.kind !== study.goal?.kind) audit.untrue.push(`goal | ${entry.rules} ${entry.fen}`);
  for (const move of plan.goal ? legalMoves(gridOf(position)) : []) {
    const judgement = finish(new Judge(study, plan).judge(move));
    const line = movesShown(judgement);
    said.length = 0;
    const { text } = judgementFeedback(
      view,
      position,
      plan,
      { ...judgement, after: [] },
      move.path,
    );
    const after = play(position, move);
    const offers = mustCapture(gridOf(after));
    const shown = shownBy(position, line);
    const isMeant =
      plan.line.slice(0, 1).some((first) => sameOutcome(move, first)) ||
      solution.gives > 0 ||
      ['gain', 'win'].includes(plan.goal!.kind);
    const handsOver =
      !isMeant && (shown.isAtRest ? shown.gives > shown.takes : offers && line.length === 1);
    const shortfall = scoreAfter([...plan.line, ...plan.tail]) - scoreAfter(line);
    const own = { ...shown, ask, offers, handsOver, shortfall };
    audit.verdicts++;
    for (const [key] of said.filter(([name, words]) => isClaim(name) && text.includes(words)))
      if (!CLAIMS[key]?.(own))
        audit.untrue.push(
          `${key} | ${entry.rules} ${entry.fen} ${entry.goal} | ${line.map(({ path }) => path.map(squareName).join('-')).join(' ')} | ${text}`,
        );
  }
}
