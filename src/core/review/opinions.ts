import type { Colour } from '../board/piece';
import type { Position } from '../board/position';
import { historyAlong, startsWith } from '../game/line';
import type { Adviser } from '../player/adviser';
import type { Move } from '../rules/moves';
import type { Task } from '../tasks/task';

const EFFORT = 3;

/** The opinion at the end of a punishment, and the lead that the search found. */
interface Foresight {
  readonly gainer: Colour;
  readonly opinion: number;
  readonly standing: number;
}

/** An opinion can overlook a punishment. It is raised to what both the search and the later opinion bear out. */
function heeding(foreseen: Foresight | undefined, own: number | undefined): number | undefined {
  if (!foreseen || own === undefined) return own;
  const sign = foreseen.gainer === 'white' ? 1 : -1;
  const borneOut = Math.min(sign * foreseen.opinion, sign * 100 * foreseen.standing);
  return sign * Math.max(sign * own, borneOut);
}

/** The adviser's opinion of each position of a game, for a review's graph. */
export class Opinions {
  readonly values: (number | undefined)[] = [];
  private readonly foreseen = new Map<number, Foresight>();

  constructor(private readonly adviser: Adviser | undefined) {}

  /** Of the last position of `history`. */
  *add(history: readonly Position[]): Task<void> {
    const own = yield* this.of(history);
    this.values.push(heeding(this.foreseen.get(this.values.length), own));
  }

  /** `history` ends with a mistake. Its punishment counts for as long as the moves `played` follow it. */
  *foresee(
    history: readonly Position[],
    punishment: readonly Move[],
    played: readonly Move[],
    standing: number,
  ): Task<void> {
    const [after, before] = [history.at(-1)!, history.slice(0, -1)];
    const opinion = yield* this.of([...before, ...historyAlong(after, punishment)]);
    if (opinion === undefined) return;
    const foresight = { gainer: after.turn, opinion, standing };
    for (let i = 0; i <= punishment.length && startsWith(played, punishment.slice(0, i)); i++) {
      const at = before.length + i;
      this.foreseen.set(at, foresight);
      if (at < this.values.length) this.values[at] = heeding(foresight, this.values[at]);
    }
  }

  private *of(history: readonly Position[]): Task<number | undefined> {
    return this.adviser && (yield* this.adviser.opinionOf(history, EFFORT))?.value;
  }
}
