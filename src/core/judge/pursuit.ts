import { depthOfLine, positionAlong } from '../game/line';
import type { Study } from '../game/study';
import { withEffort } from '../lookahead/effort';
import type { Move } from '../rules/moves';
import type { Task } from '../tasks/task';
import { isMetBy, type Aim } from './aim';
import { authorApproves, authorsMoves, authorsSequel, type Sequel } from './author';
import { EFFORT, type Prover } from './prover';

/** Going on from a proved move must not fail for want of effort, so it gets more than the proof. */
const HINT_EFFORT = 4 * EFFORT;

/** Plays toward an aim by search, along the author's lines for as long as they serve. */
export class Pursuit {
  constructor(
    private readonly study: Study,
    private readonly aim: Aim,
    private readonly prover: Prover,
  ) {}

  /** Nothing, if the effort does not settle it. */
  *keeps(played: readonly Move[], move: Move): Task<boolean | undefined> {
    const position = positionAlong(this.study.position, played);
    return yield* withEffort(EFFORT, this.prover.keeps(position, move, this.depthLeft(played)));
  }

  *nextMove(played: readonly Move[], effort = HINT_EFFORT): Task<Move | undefined> {
    const [authors] = authorsMoves(this.study, played);
    if (authors && (yield* this.keeps(played, authors.move))) return authors.move;
    const position = positionAlong(this.study.position, played);
    return (yield* withEffort(effort, this.prover.quickest(position, this.depthLeft(played))))
      ?.move;
  }

  /** `played` ends with a move of the pupil's. */
  *bestDefence(played: readonly Move[]): Task<Move | undefined> {
    const position = positionAlong(this.study.position, played);
    return yield* this.prover.mostStubborn(position, this.depthLeft(played));
  }

  /** `played` ends with a move of the pupil's that keeps the aim. */
  *sequelTo(played: readonly Move[]): Task<Sequel> {
    if (this.isMetAfter(played)) return { reply: undefined, isSolved: true };
    const authors = authorsSequel(this.study, played);
    const isAuthors = authorApproves(this.study, played.slice(0, -1), played.at(-1)!);
    if (this.aim.kind === 'win' && isAuthors && authors.isSolved) return authors;
    const reply = authors.reply ?? (yield* this.bestDefence(played));
    return { reply, isSolved: reply !== undefined && this.isMetAfter([...played, reply]) };
  }

  /** One whole solution, to the pupil's last move. */
  *solution(): Task<Move[] | undefined> {
    const line: Move[] = [];
    for (;;) {
      const move = yield* this.nextMove(line, line.length > 0 ? HINT_EFFORT : EFFORT);
      if (!move) return undefined;
      line.push(move);
      const { reply, isSolved } = yield* this.sequelTo(line);
      if (isSolved) return line;
      if (!reply) return undefined;
      line.push(reply);
    }
  }

  depthLeft(played: readonly Move[]): number {
    return this.aim.depth - depthOfLine(played);
  }

  private isMetAfter(played: readonly Move[]): boolean {
    const { position } = this.study;
    const before = positionAlong(position, played.slice(0, -1));
    return isMetBy(this.aim, position.turn, before, played.at(-1)!);
  }
}
