import { temporal } from 'zundo';
import { create } from 'zustand';
import { diagramOf, type Diagram } from '../../core/board/diagram';
import type { Piece } from '../../core/board/piece';
import { samePosition, type Position } from '../../core/board/position';
import { isOnBoard, type Square } from '../../core/board/square';
import type { Query } from '../../core/notation/link';
import { makeShapes } from '../../core/notation/squares';
import { EXAMPLES } from './examples';

export type Tool = Piece | 'erase' | 'draw';

/** Which route is on the board: one of the list by its number, or any other by its path. */
export interface Selection {
  /** It holds for this position alone. */
  readonly position?: Position;
  readonly number?: bigint;
  readonly path?: readonly Square[];
  /** The hop to open on. */
  readonly hop?: number;
  /** It plays by itself, and then the next route does. */
  readonly isTouring?: boolean;
}

export const NO_SELECTION: Selection = {};

interface Editor {
  readonly diagram: Diagram;
  /** A stroke is under way. It will be one step of undo, and one entry of the browser's history. */
  readonly isPainting: boolean;
}

interface Desk {
  readonly tool: Tool;
  readonly showsAllPieces: boolean;
  readonly isFlipped: boolean;
  readonly isAnswerHidden: boolean;
  readonly selection: Selection;
  /** The saved position that was opened, so that saving can replace it. */
  readonly origin: string | undefined;
}

const UNDO_STEPS = 500;

export const useEditor = create<Editor>()(
  temporal((): Editor => ({ diagram: diagramOf(EXAMPLES.first), isPainting: false }), {
    partialize: ({ diagram }) => ({ diagram }),
    equality: (a, b) => a.diagram === b.diagram,
    limit: UNDO_STEPS,
  }),
);

export const useDesk = create<Desk>(() => ({
  tool: 'black-man',
  showsAllPieces: false,
  isFlipped: false,
  isAnswerHidden: false,
  selection: NO_SELECTION,
  origin: undefined,
}));

/** How the board is shown, for the address and for links. */
export const viewQuery = ({ isFlipped, isAnswerHidden }: Desk): Query => ({
  flip: isFlipped ? 1 : undefined,
  hide: isAnswerHidden ? 1 : undefined,
});

export const select = (selection: Selection): void =>
  useDesk.setState({
    selection: { ...selection, position: useEditor.getState().diagram.position },
  });

useEditor.subscribe(
  ({ diagram }, before) =>
    diagram.position !== before.diagram.position && useDesk.setState({ selection: NO_SELECTION }),
);

/** Unchanged parts keep their identity, so that an edit which changes nothing is no step of undo. */
export function editDiagram(change: Partial<Diagram>): void {
  const { diagram: old, isPainting } = useEditor.getState();
  const next = { ...old, ...change };
  const position = samePosition(next.position, old.position) ? old.position : next.position;
  const shapes = next.shapes.filter(
    ({ from, to }) => isOnBoard(from, position.size) && isOnBoard(to, position.size),
  );
  const isSame =
    position === old.position &&
    next.title === old.title &&
    next.note === old.note &&
    makeShapes(shapes) === makeShapes(old.shapes);
  if (isSame) return;
  useEditor.setState({ diagram: { ...next, position, shapes } });
  if (isPainting) useEditor.temporal.getState().pause();
}

export const editPosition = (change: (position: Position) => Position): void =>
  editDiagram({ position: change(useEditor.getState().diagram.position) });

export function setPainting(isPainting: boolean): void {
  useEditor.setState({ isPainting });
  useEditor.temporal.getState().resume();
}

export const undo = (): void => useEditor.temporal.getState().undo();
export const redo = (): void => useEditor.temporal.getState().redo();
export const flip = (): void => useDesk.setState(({ isFlipped }) => ({ isFlipped: !isFlipped }));
