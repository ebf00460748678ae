import type { JSX } from 'react';
import { shallow } from 'zustand/shallow';
import { diagramOf } from '../../core/board/diagram';
import type { Staged } from '../../core/game/staged';
import { makeHash, parseHash } from '../../core/notation/link';
import { straySquares } from '../../core/rules/layout';
import { makeEntry } from '../../core/sets/entry';
import { filmOf, type PositionView } from '../../draughts/view/use-view';
import { BoardActions } from '../../saving/BoardActions';
import { navigate } from '../../state/routing/address';
import { usePictures } from '../../state/pictures';
import { usePagePart } from '../../state/routing/page';
import { Board, type BoardProps } from '../../ui/board/Board';
import type { Mark, Scene } from '../../ui/board/scene';
import { lazyPart } from '../../ui/controls/lazy-part';
import { editPosition } from './editing';
import { beginEdit, draw, erase, rewind } from './gestures';
import { boardPage, FIRST_FOCUS, showsSearch } from './page';

const TextExports = lazyPart(() => import('./TextExports'));

interface Shared {
  /** The route on the board, or the moves of a shot. */
  readonly line?: readonly Staged[];
}

/** Present hands all but the route back when it ends. */
function present(): void {
  const { tab, isHidden, route } = boardPage.now();
  if (tab !== 'routes' && !isHidden) return boardPage.edit({ isPresenting: true });
  const { params } = parseHash(
    boardPage.hashWith({ ...FIRST_FOCUS, route: isHidden ? FIRST_FOCUS.route : route }),
  );
  navigate(makeHash('present', Object.fromEntries(params)));
}

export function CapturesActions({ scene, line = [] }: Shared & { scene: Scene }): JSX.Element {
  const diagram = usePagePart(boardPage, (page) => page.diagram);
  const isHidden = usePagePart(boardPage, (page) => page.isHidden);
  const still = { ...scene, marks: [], lines: [] };
  return (
    <BoardActions
      hash={() => boardPage.hashWith({ origin: undefined, into: undefined, isPresenting: false })}
      title={diagram.title}
      scene={still}
      film={() => (line.length > 0 ? filmOf(line, still) : [still])}
      onPresent={present}
    >
      <TextExports diagram={diagram} line={line} hidesAnswer={isHidden} />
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
  overlay?: Partial<Pick<Scene, 'figures' | 'journey' | 'marks' | 'lines'>>;
}): JSX.Element {
  const shapes = usePagePart(boardPage, ({ diagram }) => diagram.shapes);
  const flipped = usePagePart(boardPage, (page) => page.isFlipped);
  const strays = straySquares(view.position).map((square): Mark => ({ square, kind: 'stray' }));
  const pictured = usePictures(({ onBoard }) => onBoard);
  const doubts = (pictured?.doubts ?? []).map((square): Mark => ({ square, kind: 'doubtful' }));
  const scene = {
    ...view.scene,
    ...overlay,
    shapes,
    flipped,
    marks: [...strays, ...doubts, ...(overlay?.marks ?? [])],
  };
  // Some moves into a line, the board no longer shows the position that an edit would change.
  const isAway = !shallow(scene.figures, view.position.pieces);
  const editing: Partial<BoardProps> = {
    onPress: (square) =>
      isAway
        ? { onRelease: rewind }
        : pictured?.doubts.includes(square)
          ? { onRelease: () => editPosition((position) => pictured.corrected(position, square)) }
          : beginEdit(square, scene.journey),
    onErase: (square) => (isAway ? rewind() : erase(square, scene.journey)),
    onDraw: draw,
  };
  // Where Undo is out of sight, a stray click must change nothing.
  const hasTools = usePagePart(boardPage, (page) => !page.isPresenting && !showsSearch(page));
  return (
    <>
      <Board
        scene={scene}
        question={() => ({
          kind: 'move',
          entry: makeEntry(diagramOf(view.position)),
          isFlipped: scene.flipped,
        })}
        t={view.t}
        {...(hasTools && editing)}
      />
      <CapturesActions scene={scene} {...shared} />
    </>
  );
}
