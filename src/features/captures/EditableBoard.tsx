import { lazy, type JSX } from 'react';
import { useShallow } from 'zustand/shallow';
import type { Route } from '../../core/board/position';
import { diagramQuery, makeHash, type Query } from '../../core/notation/link';
import { straySquares } from '../../core/rules/layout';
import type { PositionView } from '../../draughts/use-view';
import { BoardActions } from '../../sharing/BoardActions';
import { navigate } from '../../state/address';
import { Board } from '../../ui/board/Board';
import type { Mark, Scene } from '../../ui/board/scene';
import { beginEdit, draw, erase, startSquare } from './gestures';
import { useDesk, useEditor, viewQuery } from './store';

const TextExports = lazy(() => import('./TextExports'));

interface SharedMoment {
  readonly route?: Route | undefined;
  /** What a link needs, beyond the position, to open on this route and hop. */
  readonly moment?: Query;
}

export function CapturesActions({
  scene,
  route,
  moment,
}: SharedMoment & { scene: Scene }): JSX.Element {
  const diagram = useEditor((editor) => editor.diagram);
  const view = useDesk(useShallow(viewQuery));
  const query = { ...diagramQuery(diagram), ...view };
  return (
    <BoardActions
      hash={makeHash('captures', { ...query, ...moment })}
      title={diagram.title}
      scene={{ ...scene, marks: [], lines: [] }}
      onPresent={() => navigate(makeHash('present', { ...query, route: moment?.route }))}
    >
      <TextExports diagram={diagram} route={route} hidesAnswer={!!view.hide} />
    </BoardActions>
  );
}

/** The position's board, with whatever a tab adds to it. */
export function EditableBoard({
  view,
  overlay,
  ...shared
}: SharedMoment & {
  view: PositionView;
  overlay?: Pick<Scene, 'journey' | 'marks' | 'lines'>;
}): JSX.Element {
  const shapes = useEditor(({ diagram }) => diagram.shapes);
  const flipped = useDesk((desk) => desk.isFlipped);
  const strays = straySquares(view.position).map((square): Mark => ({ square, kind: 'stray' }));
  const scene = {
    ...view.scene,
    ...overlay,
    shapes,
    flipped,
    marks: [...strays, ...(overlay?.marks ?? [])],
  };
  return (
    <>
      <Board
        scene={scene}
        t={view.t}
        onPress={(square) => beginEdit(square, scene.journey)}
        onErase={(square) => erase(startSquare(square, scene.journey))}
        onDraw={draw}
      />
      <CapturesActions scene={scene} {...shared} />
    </>
  );
}
