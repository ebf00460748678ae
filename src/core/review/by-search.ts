import { countOf } from '../board/material';
import { opponentOf } from '../board/piece';
import type { Position } from '../board/position';
import { ledgerOf, piecesWon, type Ledger } from '../game/ledger';
import { offersPiece, isCapture } from '../game/line';
import type { AlphaBeta } from '../lookahead/alpha-beta';
import { bestLine } from '../lookahead/best-line';
import { byOutcome, exactValue, firstReaching } from '../lookahead/choices';
import { withEffort } from '../lookahead/effort';
import { balanceOf, leadOf, MAN } from '../lookahead/material';
import { WIN } from '../lookahead/score-table';
import { essenceOf, GAIN_DEPTH, MARGIN } from '../lookahead/shots';
import { sameOutcome, type Move } from '../rules/moves';
import { play } from '../rules/play';
import type { Task } from '../tasks/task';
import type { Blame, Mistake, Standing, Weighing } from './remark';

/** Every move is compared this deep, which is a shot's depth after it. */
const DEPTH = 1 + GAIN_DEPTH;
/** A piece that a good player gives up often comes back only much later. */
const DOUBLE_CHECK_DEPTH = 14;
const HUNG_DEPTH = 10;
/** In pauses: for a move that looks sound, for proving one worse, and for checking that deeper. */
const EFFORT = { glance: 30, proof: 150, doubleCheck: 50 };
/** For a move after which its side turns out worse off. */
export const SECOND_LOOK = { glance: 150, proof: 500, doubleCheck: 50 };
/** With this lead a slower win is no mistake, and nor is a quicker loss. */
const DECISIVE = 3 * MAN;

/** A move with its value at each depth. */
type Measured = Pick<Comparison, 'move' | 'values'>;

/** Holds a move against the others, a depth at a time. It can be given up at any pause. */
class Comparison {
  /** The move's value at each finished depth, from 1. */
  readonly values: number[] = [];
  /** Another move has been a man better at this many depths in a row, up to the last. */
  private run = 0;
  private others: Move[];

  constructor(
    private readonly search: AlphaBeta,
    readonly position: Position,
    readonly move: Move,
  ) {
    const outcomes = byOutcome(position, search.fewMovesIn(position) ?? []);
    this.others = outcomes.map(([first]) => first!).filter((own) => !sameOutcome(own, move));
  }

  get isSuspect(): boolean {
    return this.run > 0;
  }

  get isWorse(): boolean {
    return this.run > MARGIN;
  }

  *deepen(suspectsTo = 0, least = DEPTH): Task<void> {
    const { search, position, move, values } = this;
    const isOpen = (): boolean => !this.isWorse || values.length < suspectsTo;
    while (values.length < least || (this.isSuspect && isOpen())) {
      const depth = values.length + 1;
      const guess = values.at(-1) ?? leadOf(position);
      const value = yield* exactValue(search, position, move, depth, guess);
      const rival =
        value < WIN && (yield* firstReaching(search, position, this.others, depth, value + MAN));
      if (rival) this.prefer(rival);
      this.run = rival ? this.run + 1 : 0;
      values.push(value);
    }
  }

  /** The best of the other moves, with its value at each depth. */
  *best(): Task<Measured> {
    const { search, position, values: own } = this;
    for (let value = own.at(-1)!; value < WIN;) {
      const rival = yield* firstReaching(search, position, this.others, own.length, value + 1);
      if (!rival) break;
      this.prefer(rival);
      value = yield* exactValue(search, position, rival, own.length, value + 1, value + 1);
    }
    return yield* this.measure(this.others[0]!);
  }

  /** Drops the move that was given last, and gives another that stays a man better. */
  *nextBetter(): Task<Measured | undefined> {
    const { search, position, values: own } = this;
    for (;;) {
      this.others = this.others.slice(1);
      const rival = yield* firstReaching(
        search,
        position,
        this.others,
        own.length,
        own.at(-1)! + MAN,
      );
      if (!rival) return undefined;
      this.prefer(rival);
      const measured = yield* this.measure(rival);
      const gaps = measured.values.map((value, i) => value - own[i]!);
      if (gaps.slice(-1 - MARGIN).every((gap) => gap >= MAN)) return measured;
    }
  }

  private *measure(move: Move): Task<Measured> {
    const { search, position, values: own } = this;
    const values: number[] = [];
    for (const [i, guess] of own.entries())
      values.push(yield* exactValue(search, position, move, i + 1, guess));
    return { move, values };
  }

  private prefer(move: Move): void {
    this.others = [move, ...this.others.filter((other) => other !== move)];
  }
}

/** The least depth from which a move stays at least as far above `lead`, or with -1 below it. */
function firstLasting(values: readonly number[], lead: number, sign: 1 | -1): number {
  const gaps = values.map((value) => sign * (value - lead));
  const at = gaps.findIndex((gap, i) => gap >= MAN && gaps.slice(i).every((later) => later >= gap));
  return at < 0 ? values.length : at + 1;
}

const isShot = ([first, reply]: readonly Move[]): boolean => !isCapture(first) && isCapture(reply);

function nameLoss(punishment: readonly Move[], ledger: Ledger): Mistake {
  if (isShot(punishment)) return 'allowed-shot';
  if (ledger.takes.kings > ledger.gives.kings + ledger.concedes) return 'gave-king';
  // An exchange leaves nothing to be taken.
  const [won = 0, paid = 0] = punishment.map(({ taken }) => taken.length);
  return won > paid ? 'left-piece' : 'lost-material';
}

function nameMiss(line: readonly Move[], { gives }: Ledger): Mistake {
  if (isShot(line)) return 'missed-shot';
  return countOf(gives) === 0 && isCapture(line[0]) ? 'missed-piece' : 'missed-gain';
}

function* blameBeside(
  search: AlphaBeta,
  played: Comparison,
  best: Measured,
): Task<Blame | undefined> {
  const { position } = played;
  const lead = leadOf(position);
  const [value, bestValue] = [played.values.at(-1)!, best.values.at(-1)!];

  function* lineOf({ move, values }: Measured, depth = values.length): Task<Move[]> {
    const line = yield* bestLine(search, position, [move], { depth, value: values[depth - 1]! });
    const essence = Math.abs(values[depth - 1]!) === WIN ? line : essenceOf(position, line).line;
    return essence.length > 0 ? essence : [move];
  }
  // A crowning is often only put off past the horizon, so the difference must show in captures.
  const captured = (line: readonly Move[]): number =>
    balanceOf(position.rules, { ...ledgerOf(position, line), crowns: 0, concedes: 0 });
  const isDecided = value === -WIN ? bestValue > -DECISIVE : bestValue === WIN && value < DECISIVE;
  const [bestInFull, playedInFull] = [yield* lineOf(best), yield* lineOf(played)];
  if (!isDecided && captured(bestInFull) - captured(playedInFull) < MAN) return undefined;

  const gained = yield* lineOf(best, firstLasting(best.values, lead, 1));
  // A better move that offers something is played on until the board shows what comes of it.
  const better = offersPiece(position, best.move) || bestValue < lead ? bestInFull : [best.move];
  const soonest = yield* lineOf(played, firstLasting(played.values, lead, -1));
  const lost = captured(soonest) < captured(better) ? soonest : playedInFull;
  const [gain, loss] = [
    bestValue > lead ? captured(gained) : 0,
    value < lead ? -captured(lost) : 0,
  ];
  if (value === -WIN || (loss > 0 && loss >= gain)) {
    const ledger = ledgerOf(position, lost, opponentOf(position.turn));
    const punishment = lost.slice(1);
    const mistake = loss > 0 ? nameLoss(punishment, ledger) : 'allowed-win';
    const isSaved = captured(better) > captured(lost) || !!ledger.ending;
    return isSaved ? { mistake, better, punishment, ledger } : undefined;
  }
  if (gain <= 0 && bestValue < WIN) return undefined;
  // A capture that takes as much has missed nothing. Its fault lies in what comes after it.
  const taken = captured([played.move]);
  if (gain > 0 && taken >= gain && captured(playedInFull) < taken) {
    const quickest = yield* lineOf(played, firstLasting(played.values, lead + taken, -1));
    const punishment = (captured(quickest) < taken ? quickest : playedInFull).slice(1);
    const ledger = ledgerOf(play(position, played.move), punishment);
    return { mistake: nameLoss(punishment, ledger), better, punishment, ledger };
  }
  const ledger = ledgerOf(position, gained);
  const mistake = gain > 0 ? nameMiss(gained, ledger) : 'missed-win';
  return { mistake, better: gained, punishment: [], ledger };
}

/** The best move may pay a piece for a crown, where a plainer one shows the loss. */
function* blameFor(search: AlphaBeta, played: Comparison): Task<Blame | undefined> {
  let rival: Measured | undefined = yield* played.best();
  for (; rival; rival = yield* played.nextBetter()) {
    const blame = yield* blameBeside(search, played, rival);
    if (blame) return blame;
  }
  return undefined;
}

/**
 * Crownings or a win near the horizon can hide a lost piece for some depths. So a move that leaves one to be
 * taken is also blamed if another loses none at first, and is still better much later.
 */
function* blameForHanging(
  search: AlphaBeta,
  { position, move, values }: Comparison,
): Task<Blame | undefined> {
  const depth = Math.min(HUNG_DEPTH, values.length);
  const [lead, last] = [leadOf(position), values[depth - 1]!];
  function* lineOf(own: Move): Task<Move[]> {
    return yield* bestLine(search, position, [own], {
      depth: 1,
      value: yield* exactValue(search, position, own, 1, lead),
    });
  }
  const lost = yield* lineOf(move);
  const isPaidBack = values.at(-1)! >= lead && values.at(DEPTH - 1)! >= lead;
  if (isPaidBack || !isCapture(lost[1]) || piecesWon(ledgerOf(position, lost)) >= 0)
    return undefined;
  for (const [other] of byOutcome(position, search.fewMovesIn(position) ?? [])) {
    const better = yield* lineOf(other!);
    if (piecesWon(ledgerOf(position, better)) < 0) continue;
    if (!(yield* firstReaching(search, position, [other!], depth, Math.min(WIN, last + 1))))
      continue;
    const [punishment, ledger] = [
      lost.slice(1),
      ledgerOf(position, lost, opponentOf(position.turn)),
    ];
    return { mistake: nameLoss(punishment, ledger), better, punishment, ledger };
  }
  return undefined;
}

function standingOf({ position, move, values }: Comparison): Standing {
  const { turn } = position;
  const value = values.at(-1) ?? leadOf(play(position, move), turn);
  if (Math.abs(value) === WIN) return value > 0 ? turn : opponentOf(turn);
  return (turn === 'white' ? value : 0 - value) / MAN;
}

/** A move is blamed if another is a man better, and stays so for a margin of depth. */
export function* weighBySearch(
  search: AlphaBeta,
  position: Position,
  move: Move,
  effort = EFFORT,
): Task<Weighing> {
  const comparison = new Comparison(search, position, move);
  yield* withEffort(effort.glance, comparison.deepen());
  if (comparison.isSuspect) yield* withEffort(effort.proof, comparison.deepen());
  let blame = comparison.isWorse
    ? yield* withEffort(effort.proof, blameFor(search, comparison))
    : undefined;
  if (blame) {
    yield* withEffort(effort.doubleCheck, comparison.deepen(DOUBLE_CHECK_DEPTH));
    // The piece came back, or the other moves lose as much. A win that comes all the same is no excuse.
    if (!comparison.isSuspect && comparison.values.at(-1)! !== WIN) blame = undefined;
  }
  if (
    !blame &&
    comparison.values.length >= DEPTH &&
    comparison.values[0]! <= leadOf(position) - MAN
  ) {
    yield* withEffort(effort.doubleCheck, comparison.deepen(0, HUNG_DEPTH));
    blame = yield* withEffort(effort.proof, blameForHanging(search, comparison));
  }
  return { standing: standingOf(comparison), blame };
}
