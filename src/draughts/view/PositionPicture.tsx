import { memo, useMemo, type JSX } from 'react';
import type { Position, Route } from '../../core/board/position';
import { mainMoves } from '../../core/game/study';
import { parseGoal } from '../../core/notation/goal';
import { parseEntry, type Entry } from '../../core/sets/entry';
import { isBlacks } from '../../core/sets/exercise';
import { parseStudyEntry } from '../../core/sets/study-entry';
import { Picture } from '../../ui/board/Drawing';
import { arrowsAlong } from './feedback';
import { goalMarks } from './goal-display';
import { useView } from './use-view';

const UNLABELLED = { coordinates: 'none', numbered: undefined } as const;

/** A small diagram for a list. */
export const PositionPicture = memo(function PositionPicture({
  entry,
}: {
  entry: Entry;
}): JSX.Element {
  const { position, shapes } = useMemo(() => parseEntry(entry), [entry]);
  const { scene } = useView(position);
  const marks = goalMarks(parseGoal(entry.goal, position), position);
  return <Picture scene={{ ...scene, shapes, marks, flipped: isBlacks(entry), ...UNLABELLED }} />;
});

/** A diagram that tells its idea, with an arrow for each hop of the side that moves first. */
export function IdeaPicture({
  position,
  line,
}: {
  position: Position;
  line: readonly Route[];
}): JSX.Element {
  const { scene } = useView(position);
  const lines = line.flatMap((move, ply) => (ply % 2 === 0 ? arrowsAlong(move) : []));
  return <Picture scene={{ ...scene, lines, ...UNLABELLED }} />;
}

/** An entry with the arrows of its main line. */
export const SolutionPicture = memo(function SolutionPicture({
  entry,
}: {
  entry: Entry;
}): JSX.Element {
  const { position, moves } = useMemo(() => parseStudyEntry(entry).study, [entry]);
  return <IdeaPicture position={position} line={mainMoves(moves)} />;
});
