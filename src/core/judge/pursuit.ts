import { depthOfLine, positionAlong } from '../game/line';
import type { Study } from '../game/study';
import { withEffort } from '../lookahead/effort';
import type { Move } from '../rules/moves';
import type { Task } from '../tasks/task';
import { authorsChoice, authorsMoves, authorsNode, isDoubted } from './author';
import { isMetBy, type Claim } from './claim';
import { EFFORT, type Prover } from './prover';

/** Going on from a proved move must not fail for want of effort, so it gets more than the proof. */
export const HINT_EFFORT = 4 * EFFORT;

/** How the game goes on after a move that keeps the goal. */
export interface Sequel {
  readonly reply: Move | undefined;
  /** The goal is met once the move and the reply, if any, are played. */
  readonly isSolved: boolean;
}

/** `played` ends with a move of the pupil's. It is solved where the author asks for no more. */
export function authorsSequel(study: Study, played: readonly Move[]): Sequel {
  const reply = authorsChoice(study, played);
  return { reply, isSolved: !reply || !authorsChoice(study, [...played, reply]) };
}

/** A way to play toward a goal. `played` holds both sides' moves from the pupil's first on. */
export interface Way {
  /** Nothing, if the effort does not settle it. */
  keeps(played: readonly Move[], move: Move, effort?: number): Task<boolean | undefined>;
  nextMove(played: readonly Move[], effort?: number): Task<Move | undefined>;
  /** `played` ends with a move of the pupil's that keeps the goal. `given` is a reply on record. */
  sequelTo(played: readonly Move[], given?: Move): Task<Sequel>;
  /** Whether a reply is proved to give in sooner than the best defence does. */
  isGift(played: readonly Move[], reply: Move): Task<boolean>;
}

/** One whole solution, with the last reply where it has one. */
export function* solveBy(way: Way): Task<Move[] | undefined> {
  const line: Move[] = [];
  for (;;) {
    const move = yield* way.nextMove(line, line.length > 0 ? undefined : EFFORT);
    if (!move) return undefined;
    line.push(move);
    const { reply, isSolved } = yield* way.sequelTo(line);
    if (reply) line.push(reply);
    if (isSolved) return line;
    if (!reply) return undefined;
  }
}

/** Plays toward a claim by search, along the author's lines for as long as they serve. */
export class Pursuit implements Way {
  constructor(
    private readonly study: Study,
    private readonly claim: Claim,
    private readonly prover: Prover,
  ) {}

  *keeps(played: readonly Move[], move: Move, effort = EFFORT): Task<boolean | undefined> {
    const position = positionAlong(this.study.position, played);
    return yield* withEffort(effort, this.prover.keeps(position, move, this.depthLeft(played)));
  }

  *nextMove(played: readonly Move[], effort = HINT_EFFORT): Task<Move | undefined> {
    const authors = authorsChoice(this.study, played);
    if (authors && (yield* this.keeps(played, authors))) return authors;
    const position = positionAlong(this.study.position, played);
    const barred = authorsMoves(this.study, played)
      .filter(isDoubted)
      .map(({ move }) => move);
    const finding = this.prover.quickest(position, this.depthLeft(played), barred);
    return (yield* withEffort(effort, finding))?.move;
  }

  /** Whether another move is proved to get there in fewer of the pupil's moves. */
  *isSlower(played: readonly Move[], move: Move): Task<boolean> {
    const { prover } = this;
    const position = positionAlong(this.study.position, played);
    const needed = yield* withEffort(
      EFFORT,
      prover.depthNeeded(position, move, this.depthLeft(played)),
    );
    return !!needed && !!(yield* withEffort(EFFORT, prover.quickest(position, needed - 2)));
  }

  /** `played` ends with a move of the pupil's. */
  *bestDefence(played: readonly Move[]): Task<Move | undefined> {
    const position = positionAlong(this.study.position, played);
    return yield* this.prover.mostStubborn(position, this.depthLeft(played));
  }

  *isGift(played: readonly Move[], reply: Move): Task<boolean> {
    const position = positionAlong(this.study.position, played);
    const proof = this.prover.givesIn(position, reply, this.depthLeft(played));
    // Dama's own choice has had more effort, so it is never taken for a gift.
    return (yield* withEffort(EFFORT / 4, proof)) ?? false;
  }

  *sequelTo(played: readonly Move[], given?: Move): Task<Sequel> {
    if (this.isMetAfter(played)) return { reply: undefined, isSolved: true };
    const authors = authorsSequel(this.study, played);
    const isRecorded = authorsNode(this.study, played.slice(0, -1), played.at(-1)!);
    if (this.claim.kind === 'win' && isRecorded && authors.isSolved) return authors;
    const reply = given ?? authors.reply ?? (yield* this.bestDefence(played));
    return { reply, isSolved: reply !== undefined && this.isMetAfter([...played, reply]) };
  }

  depthLeft(played: readonly Move[]): number {
    return this.claim.depth - depthOfLine(played);
  }

  private isMetAfter(played: readonly Move[]): boolean {
    const { position } = this.study;
    const before = positionAlong(position, played.slice(0, -1));
    return isMetBy(this.claim, position.turn, before, played.at(-1)!);
  }
}
