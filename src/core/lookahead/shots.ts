import { countOf } from '../board/material';
import { opponentOf } from '../board/piece';
import type { Position } from '../board/position';
import { isCrowning, ledgerOf, piecesWon, type Ledger } from '../game/ledger';
import { isCapture } from '../game/line';
import { gridOf } from '../rules/grid';
import { mustCapture, sameOutcome, type Move } from '../rules/moves';
import { play } from '../rules/play';
import type { Task } from '../tasks/task';
import { Analysis, type Outlook } from './analysis';
import { MAN, rankOf, worthOf, type Score } from './material';
import type { Limits } from './refereed';

/** A line that is worth telling a class. */
export interface Finding {
  readonly kind: 'win' | 'loss' | 'gain';
  /** The shallowest depth that shows it. */
  readonly depth: number;
  readonly line: readonly Move[];
  readonly ledger: Ledger;
  readonly score: Score;
  /** The deepest finished depth at which its first move still gains at least as much. */
  readonly heldTo: number;
}

/** This allows five sacrifices. A gain that first shows deeper is more of a plan than a shot. */
export const GAIN_DEPTH = 5;
/** A win is looked for further, while that is cheap. */
export const WIN_DEPTH = 8;
const CHEAP_NODES = 15_000;
/** A gain must last this much deeper, since a new king is often caught just past the horizon. */
export const MARGIN = 3;
const SHOT_NODES = 600_000;

/** A gain's line without the idle moves at its end, and what the side to move made by walking. */
export function essenceOf(
  start: Position,
  line: readonly Move[],
): { line: Move[]; walked: number } {
  const crown = (worthOf(start.rules, true) - MAN) / MAN;
  let [position, length, walked] = [start, 0, 0];
  for (const [ply, move] of line.entries()) {
    const isCrowned = isCrowning(position, move);
    if (isCrowned || isCapture(move)) length = ply + 1;
    if (isCrowned && !isCapture(move) && ply % 2 === 0) walked += crown;
    position = play(position, move);
  }
  return { line: line.slice(0, length), walked };
}

function gainIn(
  position: Position,
  outlook: Outlook,
  deeper: readonly Outlook[],
): Finding | undefined {
  const { depth, score } = outlook;
  const gain = rankOf(score);
  if (gain <= 0 || deeper.some((later) => rankOf(later.score) < gain)) return undefined;
  const { line, walked } = essenceOf(position, outlook.line);
  const ledger = ledgerOf(position, line);
  const isClear = piecesWon(ledger) > 0 || (countOf(ledger.takes) > 0 && gain > walked);
  // Only the best moves have scores, so of any other nothing shows that its gain lasts.
  const deepest = deeper.at(-1) ?? outlook;
  if (!isClear || !deepest.best.some((move) => sameOutcome(move, line[0]!))) return undefined;
  return { kind: 'gain', depth, line, score, heldTo: deepest.depth, ledger };
}

/** A proved end, or else the shallowest gain that comes from captures and does not fade. */
export function findingOf(position: Position, outlooks: readonly Outlook[]): Finding | undefined {
  for (const { depth, score, line } of outlooks) {
    if (typeof score === 'number') continue;
    if (line.length === 0) return undefined;
    const heldTo = outlooks.at(-1)!.depth;
    return { kind: score, depth, line, score, heldTo, ledger: ledgerOf(position, line) };
  }
  for (const [i, outlook] of outlooks.entries()) {
    const finding = gainIn(position, outlook, outlooks.slice(i + 1));
    if (finding) return finding;
  }
  return undefined;
}

/** What the other side would win or gain, if it were its move. Its line starts with that move. */
export function* threatOf(
  position: Position,
  nodes: number,
  depth?: number,
  limits: Limits = 'heeded',
): Task<Finding | undefined> {
  if (mustCapture(gridOf(position))) return undefined;
  const passed = { ...position, turn: opponentOf(position.turn) };
  const analysis = new Analysis(passed, { nodes, depth, limits });
  yield* analysis.task;
  const finding = findingOf(passed, analysis.outlooks);
  return finding?.kind === 'loss' ? undefined : finding;
}

export const isLasting = ({ depth, heldTo }: Finding): boolean => heldTo >= depth + MARGIN;

/** An `earlier` shot stays one when a deeper look changes its gain. */
function asShot(finding: Finding | undefined, earlier: Finding | undefined): Finding | undefined {
  if (!finding || finding.kind === 'loss' || !isCapture(finding.line[1])) return undefined;
  const isKnown = earlier && sameOutcome(earlier.line[0]!, finding.line[0]!);
  return finding.kind === 'win' || finding.depth <= GAIN_DEPTH || isKnown ? finding : undefined;
}

/** A win or a lasting gain that begins by giving a piece away. It is the same on every machine. */
export function* shotIn(position: Position): Task<Finding | undefined> {
  if (mustCapture(gridOf(position))) return undefined;
  const analysis = new Analysis(position, { nodes: SHOT_NODES, limits: 'heeded' });
  let shot: Finding | undefined;
  let depth = -1;
  for (const _ of analysis.task) {
    yield;
    if ((analysis.outlook?.depth ?? -1) === depth) continue;
    depth++;
    shot = asShot(findingOf(position, analysis.outlooks), shot);
    if (shot && (shot.kind === 'win' || isLasting(shot))) return shot;
    if (!shot && depth >= (analysis.nodes < CHEAP_NODES ? WIN_DEPTH : GAIN_DEPTH)) break;
  }
  return undefined;
}
