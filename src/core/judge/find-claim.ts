import type { Position } from '../board/position';
import { depthOfLine, positionAlong } from '../game/line';
import { Analysis, MAX_LOOK_AHEAD, type Outlook } from '../lookahead/analysis';
import { withEffort } from '../lookahead/effort';
import { leadOf, MAN } from '../lookahead/material';
import type { Limits } from '../lookahead/refereed';
import { findingOf, GAIN_DEPTH, isLasting, MARGIN, threatOf, WIN_DEPTH } from '../lookahead/shots';
import type { Move } from '../rules/moves';
import { play } from '../rules/play';
import type { Task } from '../tasks/task';
import { isMetBy, type Claim } from './claim';
import { EFFORT, MEGABYTES, Prover } from './prover';

/** A win or a race may take two moves a side more than it needs. */
const SPARE_DEPTH = 4;
const THREAT_NODES = 30_000;

/** The finished depths of an analysis that goes on until it is `enough`, or the effort is spent. */
export function* outlooksOf(
  position: Position,
  enough: (outlooks: readonly Outlook[]) => boolean,
  limits: Limits,
  effort = EFFORT,
): Task<readonly Outlook[]> {
  const analysis = new Analysis(position, { megabytes: MEGABYTES, limits });
  function* deepen(): Task<void> {
    let known = 0;
    for (const _ of analysis.task) {
      if (analysis.outlooks.length > known && enough(analysis.outlooks)) return;
      known = analysis.outlooks.length;
      yield;
    }
  }
  yield* withEffort(effort, deepen());
  return analysis.outlooks;
}

function winIn(outlooks: readonly Outlook[]): Claim | undefined {
  const won = outlooks.find(({ score }) => score === 'win');
  return won && { kind: 'win', depth: won.depth + SPARE_DEPTH };
}

/** A gain that turns into a win has lasted. */
function gainIn(position: Position, outlooks: readonly Outlook[]): Claim | undefined {
  const unwon = outlooks.filter(({ score }) => score !== 'win');
  const finding = findingOf(position, unwon);
  if (typeof finding?.score !== 'number') return undefined;
  if (!isLasting(finding) && unwon.length === outlooks.length) return undefined;
  const lead = leadOf(position) + finding.score * MAN;
  return { kind: 'gain', lead, depth: finding.depth + MARGIN };
}

/** A lasting gain, or else a win. */
export function* findGain(position: Position, limits: Limits): Task<Claim | undefined> {
  const outlooks = yield* outlooksOf(
    position,
    (seen) => gainIn(position, seen) !== undefined,
    limits,
  );
  return gainIn(position, outlooks) ?? winIn(outlooks);
}

const looks = new WeakMap<Position, readonly Outlook[]>();

/** As deep as the effort reaches, unless a gain shows. Several questions about a study share it. */
export function* deepLook(position: Position): Task<readonly Outlook[]> {
  const enough = (seen: readonly Outlook[]): boolean =>
    seen.length > WIN_DEPTH && gainIn(position, seen) !== undefined;
  if (!looks.has(position)) looks.set(position, yield* outlooksOf(position, enough, 'heeded'));
  return looks.get(position)!;
}

/** A win, or else a lasting gain. A quick gain is a better exercise than a far win behind it. */
export function* findWinOrGain(position: Position): Task<Claim | undefined> {
  const outlooks = yield* deepLook(position);
  return winIn(outlooks) ?? gainIn(position, outlooks);
}

/** It looks as deep as the pupil's move, the threat and the margin, if the effort reaches so far. */
export function* findSafety(position: Position, limits: Limits): Task<Claim | undefined> {
  const threat = yield* withEffort(EFFORT, threatOf(position, THREAT_NODES, GAIN_DEPTH, limits));
  const wanted = 1 + Math.max(1, threat?.depth ?? 0) + MARGIN;
  const outlooks = yield* outlooksOf(position, (seen) => seen.length > wanted, limits);
  const last = outlooks.at(-1);
  const depth = typeof last?.score === 'number' ? last.depth : wanted;
  return last && { kind: 'safe', lead: leadOf(position), depth };
}

/** The depth that a line needs if each of the pupil's moves keeps a win or a race. */
function* depthAlong(prover: Prover, start: Position, line: readonly Move[]): Task<number | void> {
  let [position, spent, most] = [start, 0, 0];
  for (const move of line) {
    if (position.turn === start.turn) {
      const needed = yield* prover.depthNeeded(position, move, MAX_LOOK_AHEAD);
      if (needed === undefined) return undefined;
      most = Math.max(most, spent + needed);
    }
    if (isMetBy(prover.claim, start.turn, position, move)) break;
    position = play(position, move);
    spent += depthOfLine([move]);
  }
  return most;
}

/** For a win or a race. The depth leaves room for the author's line, where that is sound. */
export function* findForced(
  prover: Prover,
  start: Position,
  authors: readonly Move[],
): Task<Claim | undefined> {
  const along =
    authors.length > 0 ? yield* withEffort(EFFORT, depthAlong(prover, start, authors)) : undefined;
  const depth = along ?? (yield* withEffort(EFFORT, prover.quickest(start, MAX_LOOK_AHEAD)))?.depth;
  return depth === undefined ? undefined : { ...prover.claim, depth: depth + SPARE_DEPTH };
}

/** The lasting gain at the end of a line, whether or not the other side had to play along. */
function gainAtEnd(
  start: Position,
  line: readonly Move[],
  outlooks: readonly Outlook[],
): Claim | void {
  const end = positionAlong(start, line);
  const sign = end.turn === start.turn ? 1 : -1;
  const leads = outlooks.slice(0, MARGIN + 1).map(({ score }) => {
    if (typeof score === 'number') return sign * (leadOf(end) + score * MAN);
    return sign * (score === 'win' ? Infinity : -Infinity);
  });
  const least = Math.min(...leads);
  const lead = least === Infinity ? leadOf(end, start.turn) : least;
  if (leads.length > 0 && lead > leadOf(start))
    return { kind: 'gain', lead, depth: depthOfLine(line) + MARGIN };
}

/** What a line has achieved where it ends: a proved win if that is `wanted`, or else a gain. */
export function* claimOfLine(
  start: Position,
  line: readonly Move[],
  wanted: 'win' | 'gain',
  limits: Limits,
): Task<Claim | undefined> {
  const end = positionAlong(start, line);
  const enough = (seen: readonly Outlook[]): boolean => wanted === 'gain' && seen.length > MARGIN;
  const outlooks = yield* outlooksOf(end, enough, limits, EFFORT / 2);
  const won = outlooks.find(({ score }) => score === (end.turn === start.turn ? 'win' : 'loss'));
  if (won && wanted === 'win')
    return { kind: 'win', depth: depthOfLine(line) + won.depth + SPARE_DEPTH };
  return gainAtEnd(start, line, outlooks) ?? undefined;
}
