import { lazy, type JSX } from 'react';
import type { Route } from '../../core/board/position';
import { makeHash, parseHash } from '../../core/notation/link';
import { straySquares } from '../../core/rules/layout';
import type { PositionView } from '../../draughts/use-view';
import { BoardActions } from '../../sharing/BoardActions';
import { navigate } from '../../state/address';
import { usePagePart } from '../../state/page';
import { Board } from '../../ui/board/Board';
import type { Mark, Scene } from '../../ui/board/scene';
import { beginEdit, draw, erase } from './gestures';
import { capturesPage, FIRST_FOCUS } from './page';

const TextExports = lazy(() => import('./TextExports'));

interface Shared {
  readonly route?: Route | undefined;
}

/** Present hands all but the route back when it ends. */
function present(): void {
  const { params } = parseHash(
    capturesPage.hashWith({ ...FIRST_FOCUS, route: capturesPage.now().route }),
  );
  navigate(makeHash('present', Object.fromEntries(params)));
}

export function CapturesActions({ scene, route }: Shared & { scene: Scene }): JSX.Element {
  const diagram = usePagePart(capturesPage, (page) => page.diagram);
  const isHidden = usePagePart(capturesPage, (page) => page.isHidden);
  return (
    <BoardActions
      hash={() => capturesPage.hashWith({ origin: undefined })}
      title={diagram.title}
      scene={{ ...scene, marks: [], lines: [] }}
      onPresent={present}
    >
      <TextExports diagram={diagram} route={route} hidesAnswer={isHidden} />
    </BoardActions>
  );
}

/** The position's board, with whatever a tab adds to it. */
export function EditableBoard({
  view,
  overlay,
  ...shared
}: Shared & {
  view: PositionView;
  overlay?: Pick<Scene, 'journey' | 'marks' | 'lines'>;
}): JSX.Element {
  const shapes = usePagePart(capturesPage, ({ diagram }) => diagram.shapes);
  const flipped = usePagePart(capturesPage, (page) => page.isFlipped);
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
        onErase={(square) => erase(square, scene.journey)}
        onDraw={draw}
      />
      <CapturesActions scene={scene} {...shared} />
    </>
  );
}
