import { colourOf, isKing, type Colour } from '../board/piece';
import type { Position } from '../board/position';
import { RULE_SETS } from '../board/rule-sets';
import { columnOf, oneTo, rowOf, type Square } from '../board/square';
import type { CountedKind } from '../game/goal';
import { ledgerOf, piecesWon } from '../game/ledger';
import { cutAtRest, isCapture } from '../game/line';
import { mainLine } from '../game/study';
import { MAX_LOOK_AHEAD } from '../lookahead/analysis';
import { withEffort } from '../lookahead/effort';
import { balanceOf, leadOf, MAN } from '../lookahead/material';
import { MARGIN } from '../lookahead/shots';
import { sameOutcome, type Move } from '../rules/moves';
import { play } from '../rules/play';
import type { Task } from '../tasks/task';
import { aftermathOf, settled, type Aftermath } from './aftermath';
import { authorsChoice, authorsNode, isDoubted } from './author';
import type { Claim } from './claim';
import { countedMoves, losesNothing, SAFE_DEPTH, type Count } from './counts';
import type { Judge } from './judge';
import { EFFORT, Prover } from './prover';

/** What is proved against a move, or what the author holds against it. */
export type Failing =
  | 'shorter'
  | 'misread'
  | 'forgotten'
  | 'doubted'
  | 'loses'
  | 'draws'
  | 'only-draws'
  | 'loses-material'
  | 'taken'
  | 'too-little'
  | 'fades'
  | 'no-gain'
  | 'counts-less'
  | 'not-reached'
  | 'passed';

/** Why a move is not taken, although nothing is proved against it. */
type Doubt = 'slower' | 'longer' | 'not-the-line' | 'other-line' | 'unproved';

export type Refutation = {
  /** A short legal line from the other side's answer on, which does not stop in an exchange. */
  readonly sequel: readonly Move[];
  /** What the move and its sequel leave, where a count decides. */
  readonly count?: Count;
} & (
  | { readonly verdict: 'wrong'; readonly why: Failing }
  | { readonly verdict: 'unsettled'; readonly why: Doubt }
);

/** Explains a move that is not accepted. `keeps` says whether it keeps the goal, if that is proved. */
export type Refuter = (judge: Judge, move: Move, keeps: boolean | undefined) => Task<Refutation>;

/** How deep a wrong move is followed where no claim sets the depth. */
const REFUTATION_DEPTH = 1 + MARGIN;
const LONGEST_REFUTATION = 9;
const LONGEST_END = 13;
/** A draw has no end to show, only how the other side holds on. */
const DRAWN_PLIES = 3;

function* wrong(
  judge: Judge,
  move: Move,
  why: Failing,
  line: readonly Move[] = [],
): Task<Refutation> {
  return { verdict: 'wrong', why, sequel: yield* settled(play(judge.position, move), line) };
}

function unsettled({ study, played }: Judge, why?: Doubt): Refutation {
  const own = authorsChoice(study, played) ? 'not-the-line' : 'unproved';
  return { verdict: 'unsettled', why: why ?? own, sequel: [] };
}

const lookAfter = (
  { study, position }: Judge,
  move: Move,
  depth: number,
): Task<Aftermath | undefined> => aftermathOf(study.position, play(position, move), depth);

function lossIn(aftermath: Aftermath | undefined): Failing | undefined {
  if (aftermath?.gain === -Infinity) return 'loses';
  return aftermath?.costsPiece && aftermath.gain < 0 ? 'loses-material' : undefined;
}

/** The author's line is the refutation of a move that they mark as a mistake. */
function* asDoubted(judge: Judge, move: Move, authors: readonly Move[]): Task<Refutation> {
  if (authors.length === 0) {
    const aftermath = yield* lookAfter(judge, move, REFUTATION_DEPTH);
    const loss = lossIn(aftermath);
    return yield* wrong(judge, move, loss ?? 'doubted', loss && aftermath!.line);
  }
  const shown = yield* wrong(judge, move, 'doubted', cutAtRest(authors, LONGEST_REFUTATION));
  const { position } = judge.study;
  const ledger = ledgerOf(position, [...judge.played, move, ...shown.sequel]);
  const isLoss = balanceOf(position.rules, ledger) < 0;
  return isLoss ? { ...shown, verdict: 'wrong', why: 'loses-material' } : shown;
}

/** For a move that is proved to fall short of some material. */
function* asShort(judge: Judge, move: Move, claim: Claim & { lead: number }): Task<Refutation> {
  const left = judge.pursuit!.depthLeft([...judge.played, move]);
  const aftermath = yield* lookAfter(judge, move, Math.max(1, left));
  const { gain = 0, line } = aftermath ?? {};
  const isEnough = leadOf(judge.study.position) + gain * MAN >= claim.lead;
  const short = isEnough ? 'fades' : gain > 0 ? 'too-little' : 'no-gain';
  const why = lossIn(aftermath) ?? (claim.kind === 'safe' ? 'loses-material' : short);
  return yield* wrong(judge, move, why, line);
}

/** Whether a man of `side` has a square ahead on its diagonals. A king, or a man that can go sideways, has any. */
function mayWalkTo({ rules, pieces }: Position, side: Colour, goal: Square): boolean {
  const isAhead = (square: Square): boolean =>
    (rowOf(goal) - rowOf(square)) * (side === 'white' ? 1 : -1) >=
    Math.abs(columnOf(goal) - columnOf(square));
  return (
    RULE_SETS[rules].lines === 'straight' ||
    [...pieces].some(
      ([square, piece]) => colourOf(piece) === side && (isKing(piece) || isAhead(square)),
    )
  );
}

/** For a move that is proved not to reach a square or a crown in the moves that are left. */
function* asLate(judge: Judge, move: Move, claim: Claim): Task<Refutation> {
  const { study, position, played, pursuit } = judge;
  const prover = new Prover(study.position, claim, 'heeded');
  const arrives = yield* withEffort(EFFORT / 3, prover.keeps(position, move, MAX_LOOK_AHEAD));
  const aftermath = yield* lookAfter(judge, move, REFUTATION_DEPTH);
  const loss = lossIn(aftermath);
  if (loss && isCapture(aftermath!.line[0]))
    return yield* wrong(judge, move, loss, aftermath!.line);
  // It might come back as a king, or lose the game later, but a child has simply missed the square.
  const mayWalk = (own: Position): boolean =>
    claim.kind === 'reach' && mayWalkTo(own, position.turn, claim.square);
  if (mayWalk(position) && !mayWalk(play(position, move)))
    return yield* wrong(judge, move, 'passed');
  if (loss && !arrives) return yield* wrong(judge, move, loss, aftermath!.line);
  const defence = yield* pursuit!.bestDefence([...played, move]);
  const shown = yield* wrong(judge, move, 'not-reached', defence && [defence]);
  if (arrives === false) return shown;
  // The way may look as short as any, and be long only because of that defence.
  return { ...shown, verdict: 'unsettled', why: 'longer' };
}

/** A lost game is played to its end if that is near, and otherwise until the pupil is a piece or a king behind. */
function untilShown({ position }: Judge, move: Move, line: readonly Move[]): readonly Move[] {
  if (line.length <= LONGEST_END) return line;
  const isShown = (length: number): boolean => {
    const ledger = ledgerOf(position, [move, ...cutAtRest(line, length)]);
    return piecesWon(ledger) < 0 || ledger.concedes > ledger.crowns;
  };
  return cutAtRest(line, oneTo(LONGEST_END).find(isShown) ?? DRAWN_PLIES);
}

/** Where the game's result is the goal, only a proved result counts against a move. */
export function* byResult(judge: Judge, move: Move): Task<Refutation> {
  const mustWin = judge.rules.result === 'win';
  if (mustWin && judge.draws(move)) return { verdict: 'wrong', why: 'draws', sequel: [] };
  const endgame = yield* judge.endgame();
  if (endgame) {
    // Whatever the effort could prove is proved by now.
    const { value } = yield* endgame.worthOf(judge.played, move, 0);
    const line = endgame.lineAfter([...judge.played, move]);
    if (value === 'loss') return yield* wrong(judge, move, 'loses', untilShown(judge, move, line));
    if (value === 'draw' && mustWin)
      return yield* wrong(judge, move, 'only-draws', cutAtRest(line, DRAWN_PLIES));
    return unsettled(judge, value === 'win' && mustWin ? 'slower' : undefined);
  }
  const aftermath = yield* lookAfter(judge, move, MAX_LOOK_AHEAD);
  if (aftermath?.gain === Infinity) return unsettled(judge, 'slower');
  return aftermath?.isLost ? yield* wrong(judge, move, 'loses', aftermath.line) : unsettled(judge);
}

/** Where only a line is asked for, a move is wrong if it is proved worse than the line's own. */
export function* besideLine(
  judge: Judge,
  move: Move,
  keeps: boolean | undefined,
): Task<Refutation> {
  const { plan, played, pursuit } = judge;
  const right = yield* judge.hint();
  if (!right) return unsettled(judge);
  if (keeps === false && plan.claim?.kind === 'gain' && (yield* pursuit!.keeps(played, right)))
    return yield* asShort(judge, move, plan.claim);
  const own = yield* lookAfter(judge, move, REFUTATION_DEPTH);
  const loss = lossIn(own);
  const best = loss && (yield* lookAfter(judge, right, REFUTATION_DEPTH));
  if (loss && best && own!.gain < best.gain) return yield* wrong(judge, move, loss, own!.line);
  return unsettled(judge);
}

/** Where the goal is a claim, a move is wrong if it is proved not to keep it. */
export function* byClaim(judge: Judge, move: Move, keeps: boolean | undefined): Task<Refutation> {
  if (keeps !== false) return unsettled(judge);
  const claim = judge.plan.claim!;
  return yield* 'lead' in claim ? asShort(judge, move, claim) : asLate(judge, move, claim);
}

/** A drill asks what the repertoire plays, so a move may be good and still not be that. */
// oxlint-disable-next-line require-yield -- It needs no search, but the other refuters do.
export function* byMemory(judge: Judge, move: Move): Task<Refutation> {
  return authorsNode(judge.study, judge.played, move)
    ? unsettled(judge, 'other-line')
    : { verdict: 'wrong', why: 'forgotten', sequel: [] };
}

/** Where a count decides, a move either loses material or counts less. */
export const byCount = (kind: CountedKind): Refuter =>
  function* (judge, move) {
    const { position } = judge;
    const { line, gain, own, theirs } = countedMoves(kind, position).find((counted) =>
      sameOutcome(counted.line[0]!, move),
    )!;
    if (gain < 0) return yield* wrong(judge, move, 'loses-material', line.slice(1));
    if (yield* losesNothing(position, move))
      return {
        verdict: 'wrong',
        why: 'counts-less',
        sequel: line.slice(1),
        count: { own, theirs },
      };
    const aftermath = yield* lookAfter(judge, move, SAFE_DEPTH - 1);
    return yield* wrong(judge, move, lossIn(aftermath) ?? 'loses-material', aftermath?.line);
  };

/** The author's mark against a move comes first, and then the goal's own reason. */
export function* refute(judge: Judge, move: Move, keeps: boolean | undefined): Task<Refutation> {
  const node = authorsNode(judge.study, judge.played, move);
  if (node && isDoubted(node))
    return yield* asDoubted(
      judge,
      move,
      mainLine(node.children).map((own) => own.move),
    );
  const why = judge.rules.refute;
  return typeof why === 'string'
    ? { verdict: 'wrong', why, sequel: [] }
    : yield* why(judge, move, keeps);
}
