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
import { costsPieces, settled, throwsGameAway } from './aftermath';
import { authorsChoice, authorsNode, isAuthors, isDoubted, studyAfter } from './author';
import type { Plan } from './plan';
import { EFFORT, Prover } from './prover';
import { authorsSequel, Pursuit, type Sequel } from './pursuit';
import { refute, type Refutation } from './refutation';

export interface Acceptance {
  readonly verdict: 'solved' | 'onward';
  readonly move: Move;
  /** The reply. After a solution, also the end of any exchange. */
  readonly sequel: readonly Move[];
  /** What keeps the praise true: there is only the author's word, or kings make up for lost men. */
  readonly caveat?: 'unproved' | 'costs-pieces' | undefined;
}

export type Judgement =
  | Acceptance
  | (Refutation & { readonly move: Move })
  | { readonly verdict: 'illegal'; readonly breach: Breach };

export const isAccepted = (judgement: Judgement): judgement is Acceptance =>
  judgement.verdict === 'solved' || judgement.verdict === 'onward';

/** Under these goals the author's word can stand in for a proof. */
const TRUSTING = new Set(['line', 'win', 'draw']);

/**
 * The one judge, at one turn of the pupil's. A move is right if it is proved to keep the goal, or if
 * it is the author's and is not proved to lose it.
 */
export class Judge {
  /** From the pupil's first move on, as `played` is. */
  readonly study: Study;
  readonly position: Position;
  readonly pursuit: Pursuit | undefined;
  private readonly history: readonly Position[];
  private readonly trustsAuthor: boolean;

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
    this.trustsAuthor = TRUSTING.has(goal!.kind);
  }

  /** A move that is right here. */
  *hint(): Task<Move | undefined> {
    const { study, plan, played, position } = this;
    if (startsWith(plan.line, played) && plan.line[played.length]) return plan.line[played.length];
    const authors = this.trustsAuthor ? authorsChoice(study, played) : undefined;
    if (authors && !(yield* throwsGameAway(position, authors))) return authors;
    return this.pursuit && (yield* this.pursuit.nextMove(played));
  }

  /** `path` is a finished move whose hops are all possible. `reply` is one that is on record. */
  *judgePath(path: readonly Square[], reply?: Move): Task<Judgement> {
    const { plan, position } = this;
    const ruling =
      plan.goal!.kind === 'most'
        ? ruleOn(position, path, { best: plan.line[0], proved: true })
        : yield* ruleFully(position, path);
    if (ruling.kind === 'breach') return { verdict: 'illegal', breach: ruling.breach };
    if (ruling.kind !== 'legal') throw new Error(`A move that is ${ruling.kind} cannot be judged.`);
    return yield* this.judge(ruling.move, reply);
  }

  *judge(move: Move, reply?: Move): Task<Judgement> {
    const keeps = yield* this.keeps(move);
    const acceptance = yield* this.accept(move, keeps, reply);
    return acceptance ?? { move, ...(yield* refute(this, move, keeps)) };
  }

  /** Quicker than `judge`, since it looks for no refutation. */
  *accepts(move: Move): Task<boolean> {
    return (yield* this.accept(move, yield* this.keeps(move))) !== undefined;
  }

  /** Whether the game is drawn once a move is played. */
  draws(move: Move): boolean {
    const ending = endingOf([...this.history, play(this.position, move)]);
    return ending !== undefined && !ending.winner;
  }

  private isPlanned(move: Move): boolean {
    return startsWith(this.plan.line, [...this.played, move]);
  }

  /** What the search proves of the plan's claim, where that has a bearing. */
  private *keeps(move: Move): Task<boolean | undefined> {
    const { study, plan, played, position, pursuit } = this;
    const { claim, goal } = plan;
    if (!claim || this.isPlanned(move)) return undefined;
    if (claim.kind === 'win' && this.draws(move)) return false;
    if (goal!.kind === 'line') {
      const isStated = study.goal?.kind === 'line';
      if (isStated && !authorsNode(study, played, move)) return undefined;
      // The line goes on past its gain, so merely holding that is not what it asks.
      if ('lead' in claim && leadOf(position) >= claim.lead) return undefined;
    }
    return yield* pursuit!.keeps(played, move, this.effort);
  }

  private *accept(
    move: Move,
    keeps: boolean | undefined,
    given?: Move,
  ): Task<Acceptance | undefined> {
    const { study, plan, played, position } = this;
    const { kind } = plan.goal!;
    const solving = { verdict: 'solved', move, sequel: [] } as const;
    if (kind === 'move') return solving;
    const node = authorsNode(study, played, move);
    if (kind === 'most') {
      const isRight = move.taken.length >= plan.line[0]!.taken.length && !(node && isDoubted(node));
      return isRight ? solving : undefined;
    }
    if (this.isPlanned(move)) return yield* this.alongPlan(move, given);
    if (node && isDoubted(node)) return undefined;
    if (keeps) return yield* this.byProof(move, given);
    const isOwn = isAuthors(study, played, move);
    if (isOwn && this.trustsAuthor) {
      const isLost =
        (kind === 'win' && this.draws(move)) || (yield* throwsGameAway(position, move));
      return isLost ? undefined : yield* this.byTrust(move);
    }
    if (keeps === false || this.effort < EFFORT || startsWith(plan.line, played)) return undefined;
    // A hint has more effort behind it than a judgement, and must never be refused.
    const hint = yield* this.hint();
    return hint && sameOutcome(hint, move) ? yield* this.byProof(move, given) : undefined;
  }

  private *alongPlan(move: Move, given: Move | undefined): Task<Acceptance | undefined> {
    const { line, tail, goal } = this.plan;
    const next = line[this.played.length + 1];
    const own = next ?? tail[0];
    // Only a gain can wait for the reply to be met.
    const turnsOnReply = next !== undefined || goal!.kind === 'gain';
    if (given && turnsOnReply && this.pursuit && !(own && sameOutcome(own, given)))
      return yield* this.byProof(move, given);
    if (next) return { verdict: 'onward', move, sequel: [next] };
    return { verdict: 'solved', move, sequel: tail, caveat: yield* this.caveatOn(move) };
  }

  /** A proof can lead to a board too crowded to go on from. Then the move is not taken. */
  private *byProof(move: Move, given: Move | undefined): Task<Acceptance | undefined> {
    const sequel = yield* this.pursuit!.sequelTo([...this.played, move], given);
    if (sequel.isSolved) return yield* this.solved(move, sequel, yield* this.caveatOn(move));
    return (yield* this.goesOn(move, sequel))
      ? { verdict: 'onward', move, sequel: [sequel.reply!] }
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
    const costs = claim?.kind === 'safe' && (yield* costsPieces(this.position, move, claim.depth));
    return costs ? 'costs-pieces' : undefined;
  }
}
