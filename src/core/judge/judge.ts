import type { Position } from '../board/position';
import type { Square } from '../board/square';
import { endingOf } from '../game/ending';
import { historyAlong, startsWith } from '../game/line';
import { ruleOn, type Breach } from '../game/referee';
import { ruleFully } from '../game/rule-fully';
import type { Study } from '../game/study';
import { leadOf } from '../lookahead/material';
import { sameOutcome, type Move } from '../rules/moves';
import { play } from '../rules/play';
import type { Task } from '../tasks/task';
import { aftermathOf, isProvedToLose, lossAfter, settled } from './aftermath';
import { authorsChoice, authorsNode, isAuthors, isDoubted, studyAfter } from './author';
import { Endgame, isEnding, isTabled, oracleFor } from './endgame';
import { GOALS, type GoalRules } from './goals';
import { answerFor, type Plan } from './plan';
import { EFFORT, Prover } from './prover';
import { authorsSequel, HINT_EFFORT, Pursuit, type Sequel, type Way } from './pursuit';
import { refute, type Failing, type Refutation } from './refutation';
import { countOf } from '../board/material';
import { ledgerOf, piecesWon } from '../game/ledger';

export interface Acceptance {
  readonly verdict: 'solved' | 'onward';
  readonly move: Move;
  /** The reply. After a solution, also the end of any exchange. */
  readonly sequel: readonly Move[];
  /**
   * Qualifies the praise: only the author vouches for the move, kings make up for lost men, a piece
   * is given for nothing, there is a quicker way, or a move limit would stop this one.
   */
  readonly caveat?:
    'unproved' | 'costs-pieces' | 'gives-piece' | 'slower' | 'breaks-limit' | undefined;
}

export type Judgement =
  | Acceptance
  | (Refutation & { readonly move: Move })
  | { readonly verdict: 'illegal'; readonly breach: Breach };

export const isAccepted = (judgement: Judgement): judgement is Acceptance =>
  judgement.verdict === 'solved' || judgement.verdict === 'onward';

/** Whether a move keeps the goal, if that is settled, and the way that goes on from it. */
interface Proof {
  readonly keeps?: boolean | undefined;
  readonly way?: Way | undefined;
}

/**
 * The one judge, at one turn of the pupil's. A move is right if it is proved to keep the goal, or if
 * it is the author's and is not proved to lose it.
 */
export class Judge {
  /** From the pupil's first move on, as `played` is. */
  readonly study: Study;
  readonly position: Position;
  readonly rules: GoalRules;
  readonly pursuit: Pursuit | undefined;
  private readonly history: readonly Position[];
  private valued: Endgame | undefined;

  /** The plan must have a goal. */
  constructor(
    private readonly whole: Study,
    readonly plan: Plan,
    readonly played: readonly Move[] = [],
    private readonly effort = EFFORT,
  ) {
    const { claim, goal, opening } = plan;
    this.study = studyAfter(whole, opening);
    this.history = historyAlong(this.study.position, played);
    this.position = this.history.at(-1)!;
    this.pursuit =
      claim && new Pursuit(this.study, claim, new Prover(this.study.position, claim, 'heeded'));
    this.rules = GOALS[goal!.kind];
  }

  /** A move that is right here. */
  *hint(): Task<Move | undefined> {
    const { study, plan, played, pursuit } = this;
    if (startsWith(plan.line, played) && plan.line[played.length]) return plan.line[played.length];
    const authors = this.rules.trustsAuthor ? authorsChoice(study, played) : undefined;
    if (authors && !(yield* this.isSpoilt(authors, yield* this.prove(authors)))) return authors;
    const found = pursuit && !this.goesByTables() ? yield* pursuit.nextMove(played) : undefined;
    const endgame = found ? undefined : yield* this.endgame();
    return endgame ? yield* endgame.nextMove(played, HINT_EFFORT / 2) : found;
  }

  /** `path` is a finished move whose hops are all possible. `reply` is one that is on record. */
  *judgePath(path: readonly Square[], reply?: Move): Task<Judgement> {
    const { plan, position } = this;
    const ruling = this.rules.isLongestCapture
      ? ruleOn(position, path, { best: plan.line[0], proved: true })
      : yield* ruleFully(position, path);
    if (ruling.kind === 'breach') return { verdict: 'illegal', breach: ruling.breach };
    if (ruling.kind !== 'legal') throw new Error(`A move that is ${ruling.kind} cannot be judged.`);
    return yield* this.judge(ruling.move, reply);
  }

  *judge(move: Move, reply?: Move): Task<Judgement> {
    const proof = yield* this.prove(move);
    const cost = proof.keeps && (yield* this.costOf(move));
    if (cost) return { move, ...cost };
    const acceptance = yield* this.accept(move, proof, reply);
    return acceptance
      ? yield* this.qualified(acceptance)
      : { move, ...(yield* refute(this, move, proof.keeps)) };
  }

  /** Quicker than `judge`, since it looks for no refutation. */
  *accepts(move: Move): Task<boolean> {
    const proof = yield* this.prove(move);
    if (proof.keeps && (yield* this.costOf(move))) return false;
    return (yield* this.accept(move, proof)) !== undefined;
  }

  /** Whether Dama might have made a reply: it is the author's, or holds out as well as any. */
  *isFair(move: Move, reply: Move): Task<boolean> {
    const { study, plan, pursuit } = this;
    const line = [...this.played, move];
    if (authorsNode(study, line, reply)) return true;
    if (authorsChoice(study, line)) return false;
    if (plan.claim?.kind === 'safe' || (pursuit && !(yield* pursuit.isGift(line, reply))))
      return true;
    // After a slower win the reply came from the values, which the look-ahead may not see through.
    const endgame = yield* this.endgame();
    return endgame ? !(yield* endgame.isGift(line, reply)) : !pursuit;
  }

  /** Whether the game is drawn once a move is played. */
  draws(move: Move): boolean {
    const ending = endingOf([...this.history, play(this.position, move)]);
    return ending !== undefined && !ending.winner;
  }

  /** The values of moves, where the goal is the game's result. */
  *endgame(): Task<Endgame | undefined> {
    const { result } = this.rules;
    if (result === 'draw' || (result === 'win' && isEnding(this.position)))
      this.valued ??= new Endgame(this.study, result, yield* oracleFor(this.position));
    return this.valued;
  }

  private get mustWin(): boolean {
    return this.rules.result === 'win';
  }

  private goesByTables(): boolean {
    return this.mustWin && isTabled(this.position);
  }

  private isPlanned(move: Move): boolean {
    return startsWith(this.plan.line, [...this.played, move]);
  }

  private *prove(move: Move): Task<Proof> {
    if (this.isPlanned(move)) return {};
    const searched = this.goesByTables() ? undefined : yield* this.search(move);
    if (searched) return { keeps: true, way: this.pursuit };
    const way = yield* this.endgame();
    if (way) return { keeps: yield* way.keeps(this.played, move, this.effort), way };
    // A win that is not found in the depth allowed may still be there.
    return { keeps: this.mustWin ? undefined : searched };
  }

  /** What the look-ahead proves of the plan's claim, where that has a bearing. */
  private *search(move: Move): Task<boolean | undefined> {
    const { study, plan, played, position, pursuit } = this;
    const { claim } = plan;
    if (!claim) return undefined;
    if (claim.kind === 'win' && this.draws(move)) return false;
    if (this.rules.followsLine) {
      const isStated = study.goal?.kind === plan.goal!.kind;
      if (isStated && !authorsNode(study, played, move)) return undefined;
      // The line goes on past its gain, so merely holding that is not what it asks.
      if ('lead' in claim && leadOf(position) >= claim.lead) return undefined;
    }
    return yield* pursuit!.keeps(played, move, this.effort);
  }

  /** Whether a move of the author's is proved to lose the game, or the result that is asked for. */
  private *isSpoilt(move: Move, { keeps }: Proof): Task<boolean> {
    if (keeps !== undefined && !this.rules.followsLine) return !keeps;
    return (this.mustWin && this.draws(move)) || (yield* isProvedToLose(this.position, move));
  }

  /** What a move that keeps the goal costs beyond the solution. The task's words are the contract. */
  private *costOf(move: Move): Task<Refutation | undefined> {
    const { plan, position, rules } = this;
    const { claim, ledger, line } = plan;
    if (!rules.keepsPieces || !claim) return undefined;
    const after = play(position, move);
    const wrong = (why: Failing, sequel: readonly Move[]): Refutation => ({
      verdict: 'wrong',
      why,
      sequel,
    });
    const exchange = yield* settled(after, []);
    const isLoss = piecesWon(ledgerOf(position, [move, ...exchange])) < 0;
    const isSpotless = countOf(ledger.gives) === 0;
    if (claim.kind !== 'safe') {
      const hint = isLoss && isSpotless && (yield* this.hint());
      return hint && !sameOutcome(hint, move) ? wrong('loses-material', exchange) : undefined;
    }
    if (isSpotless && exchange.length > 0)
      return wrong(isLoss ? 'loses-material' : 'taken', exchange);
    const loss = yield* lossAfter(position, move, claim.depth);
    const isNeedless = loss && !(yield* lossAfter(position, line[0]!, claim.depth));
    return isNeedless ? wrong('loses-material', yield* settled(after, loss)) : undefined;
  }

  /** Plain praise is kept for a move that neither wastes a piece nor goes the long way round. */
  private *qualified(acceptance: Acceptance): Task<Acceptance> {
    const { plan, played, position, pursuit, rules } = this;
    const { verdict, move, caveat } = acceptance;
    const after = play(position, move);
    if (caveat === 'costs-pieces') {
      const aftermath = yield* aftermathOf(position, after, plan.claim!.depth - 1);
      const sequel = yield* settled(after, aftermath?.whole ?? []);
      const isShown = piecesWon(ledgerOf(position, [move, ...sequel])) < 0;
      return { ...acceptance, sequel, caveat: isShown ? caveat : undefined };
    }
    const isFree = plan.goal!.kind === 'move' || (rules.result === 'draw' && !this.isPlanned(move));
    const exchange = isFree ? yield* settled(after, []) : [];
    if (piecesWon(ledgerOf(position, [move, ...exchange])) < 0) {
      const sequel =
        verdict === 'solved' && acceptance.sequel.length === 0 ? exchange : acceptance.sequel;
      return { ...acceptance, sequel, caveat: 'gives-piece' };
    }
    const isRace = plan.claim?.kind === 'reach' || plan.claim?.kind === 'crown';
    const isSlower =
      isRace &&
      verdict === 'onward' &&
      !this.isPlanned(move) &&
      (yield* pursuit!.isSlower(played, move));
    return isSlower ? { ...acceptance, caveat: 'slower' } : acceptance;
  }

  private *accept(move: Move, proof: Proof, given?: Move): Task<Acceptance | undefined> {
    const { study, plan, played } = this;
    const { isSolvedBy } = this.rules;
    const node = authorsNode(study, played, move);
    if (node && isDoubted(node)) return undefined;
    if (isSolvedBy) {
      const sequel = answerFor(plan, move)?.line.slice(1) ?? [];
      return isSolvedBy(move, plan) ? { verdict: 'solved', move, sequel } : undefined;
    }
    if (this.isPlanned(move)) return yield* this.alongPlan(move, given);
    if (proof.keeps) return yield* this.byProof(proof.way!, move, given);
    if (this.rules.trustsAuthor && isAuthors(study, played, move))
      return (yield* this.isSpoilt(move, proof)) ? undefined : yield* this.byTrust(move);
    if (proof.keeps === false || this.effort < EFFORT || startsWith(plan.line, played))
      return undefined;
    // A hint has more effort behind it than a judgement, and must never be refused.
    const hinting = new Judge(this.whole, plan, played);
    const hint = yield* hinting.hint();
    const way = hinting.valued ?? hinting.pursuit;
    return way && hint && sameOutcome(hint, move)
      ? yield* this.byProof(way, move, given)
      : undefined;
  }

  private *alongPlan(move: Move, given: Move | undefined): Task<Acceptance | undefined> {
    const { line, tail, breaksLimit } = this.plan;
    const next = line[this.played.length + 1];
    const own = next ?? tail[0];
    const turnsOnReply = next !== undefined || this.rules.awaitsReply;
    const isOther = given && turnsOnReply && !(own && sameOutcome(own, given));
    const way = isOther && (this.pursuit ?? (yield* this.endgame()));
    if (way) return yield* this.byProof(way, move, given);
    if (next) return { verdict: 'onward', move, sequel: [next] };
    const caveat = breaksLimit ? 'breaks-limit' : yield* this.caveatOn(move);
    return { verdict: 'solved', move, sequel: tail, caveat };
  }

  /** Refuses even a proved move if no hint can be found after it, as on a very crowded board. */
  private *byProof(way: Way, move: Move, given: Move | undefined): Task<Acceptance | undefined> {
    const line = [...this.played, move];
    const sequel = yield* way.sequelTo(line, given);
    const byValue = way instanceof Endgame && this.mustWin ? way : undefined;
    if (sequel.isSolved) {
      const caveat = byValue?.breaksLimit(line) ? 'breaks-limit' : yield* this.caveatOn(move);
      return yield* this.solved(move, sequel, caveat);
    }
    const caveat = byValue?.isSlower(this.played, move) ? 'slower' : undefined;
    return (yield* this.goesOn(move, sequel))
      ? { verdict: 'onward', move, sequel: [sequel.reply!], caveat }
      : undefined;
  }

  private *byTrust(move: Move): Task<Acceptance> {
    const sequel = authorsSequel(this.study, [...this.played, move]);
    if (!sequel.isSolved && (yield* this.goesOn(move, sequel)))
      return { verdict: 'onward', move, sequel: [sequel.reply!] };
    return yield* this.solved(move, sequel, 'unproved');
  }

  private *goesOn(move: Move, { reply }: Sequel): Task<boolean> {
    if (!reply) return false;
    const next = new Judge(this.whole, this.plan, [...this.played, move, reply]);
    return (yield* next.hint()) !== undefined;
  }

  private *solved(move: Move, { reply }: Sequel, caveat: Acceptance['caveat']): Task<Acceptance> {
    const sequel = yield* settled(play(this.position, move), reply ? [reply] : []);
    return { verdict: 'solved', move, sequel, caveat };
  }

  private *caveatOn(move: Move): Task<Acceptance['caveat']> {
    const { claim } = this.plan;
    const costs = claim?.kind === 'safe' && (yield* lossAfter(this.position, move, claim.depth));
    return costs ? 'costs-pieces' : undefined;
  }
}
