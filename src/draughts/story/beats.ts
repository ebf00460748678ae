import { hopsIn, replaysOf, type Staged } from '../../core/game/staged';
import { mainLine, type MoveNode, type Study } from '../../core/game/study';
import { joined } from '../../core/pdn/comments';

/** One press of Next: some hops of a line, and what is said of them. */
export interface Beat {
  readonly line: readonly Staged[];
  readonly from: number;
  readonly to: number;
  readonly text: string;
}

function beatsAlong({ position }: Study, first: MoveNode, opening: string): Beat[] {
  const nodes = mainLine([first]);
  const line = replaysOf(
    position,
    nodes.map(({ move }) => move.path),
  );
  return [
    { line, from: 0, to: 0, text: opening },
    ...nodes.map(({ comment }, ply) => ({
      line,
      from: hopsIn(line.slice(0, ply)),
      to: hopsIn(line.slice(0, ply + 1)),
      text: comment,
    })),
  ];
}

/** The position with its note, each mistake, and then the right way. `again` is said between them. */
export function beatsOf(study: Study, again: string): Beat[] {
  const { moves, note, title } = study;
  const opening = joined(title && `${title}.`, note);
  if (moves.length === 0) return [{ line: [], from: 0, to: 0, text: opening }];
  return [...moves.slice(1), moves[0]!].flatMap((node, i) =>
    beatsAlong(study, node, i === 0 ? opening : again),
  );
}
