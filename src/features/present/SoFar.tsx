import type { JSX } from 'react';
import type { Colour } from '../../core/board/piece';
import { placeInLine, type Staged } from '../../core/game/staged';
import type { PositionView } from '../../draughts/view/use-view';
import { describeRoute, joinerOf } from '../../draughts/view/words';
import { occupants, type Figure, type Scene } from '../../ui/board/scene';
import { FigureIcon } from '../../ui/layout/Tools';
import styles from './present.module.css';

/** Earlier ones give way, so that the newest stay large. */
const MOST_SHOWN = 12;

function PieceCount({
  view,
  figures,
  colour,
}: {
  view: PositionView;
  figures: readonly Figure[];
  colour: Colour;
}): JSX.Element {
  const count = figures.filter((figure) => figure.startsWith(colour)).length;
  return (
    <span role="img" aria-label={view.t(`present.pieces.${colour}`, { count })}>
      <FigureIcon figure={`${colour}-man`} />
      {count}
    </span>
  );
}

interface SoFarProps {
  readonly view: PositionView;
  readonly scene: Scene;
  readonly line: readonly Staged[];
  readonly hops: number;
}

/** What the class has seen so far: the pieces that are left, and the hops or moves that were made. */
export function SoFar({ view, scene, line, hops }: SoFarProps): JSX.Element {
  const { ply, hop } = placeInLine(line, hops);
  const made = (hops > 0 ? line.slice(0, ply + 1) : []).map(({ replay }, i) => ({
    ...replay,
    path: i < ply ? replay.path : replay.path.slice(0, hop + 1),
  }));
  const steps =
    line.length > 1
      ? made.map((move) =>
          describeRoute(view, { ...move, path: [move.path[0]!, move.path.at(-1)!] }),
        )
      : made.flatMap((move) =>
          move.path.map((square, i) => (i > 0 ? joinerOf(move) : '') + view.write(square)),
        );
  const figures = [...occupants(scene).values()];
  return (
    <div className={`${styles.story} projected`}>
      <ol data-cut={steps.length > MOST_SHOWN || undefined} aria-label={view.t('present.soFar')}>
        {steps.slice(-MOST_SHOWN).map((step, i) => (
          <li key={i}>{step}</li>
        ))}
      </ol>
      <p className={styles.pieceCounts}>
        <PieceCount view={view} figures={figures} colour="white" />
        <PieceCount view={view} figures={figures} colour="black" />
      </p>
    </div>
  );
}
