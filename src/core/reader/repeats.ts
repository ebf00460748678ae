import { problem, type ProblemKind } from '../problem';
import type { Complaint } from './reading';

/** These speak of a file's tags as a whole, so nothing is said of their repeats. */
const OF_THE_FILE: readonly ProblemKind[] = ['odd-game-type', 'other-variant', 'unknown-variant'];

/** How often a cause that many positions can share is told. A square off the board may be a slip of its own. */
const MOST_TOLD: Partial<Record<ProblemKind, number>> = {
  'needs-rules': 1,
  'unknown-rules': 1,
  'unknown-turn': 1,
  uncrowned: 1,
  'off-board': 5,
  'no-such-number': 5,
};

/** Keeps one cause from being told for each of a text's positions. */
export class Repeats {
  private readonly causes = new Map<string, { first: Complaint; count: number }>();

  /** Counts a complaint, and says whether it is still to be told. */
  admits(complaint: Complaint): boolean {
    const { kind, text, max } = complaint.problem;
    const isOfFile = OF_THE_FILE.includes(kind);
    const most = isOfFile ? 1 : MOST_TOLD[kind];
    if (!most) return true;
    const key = [complaint.kind, kind, isOfFile || kind === 'unknown-rules' ? text : max].join();
    const cause = this.causes.get(key) ?? { first: complaint, count: 0 };
    this.causes.set(key, cause);
    return ++cause.count <= most;
  }

  /** One complaint for all that were held back of each cause. */
  *summaries(): Generator<Complaint, void> {
    for (const { first, count } of this.causes.values()) {
      const repeats = count - (MOST_TOLD[first.problem.kind] ?? count);
      if (repeats <= 0) continue;
      const cause = problem('repeated', { text: String(first.place?.line), max: repeats });
      yield { kind: first.kind, problem: cause, repeats };
    }
  }
}
