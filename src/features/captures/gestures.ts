import { toggleShape, type Shape } from '../../core/board/diagram';
import type { Piece } from '../../core/board/piece';
import { squaresOf, withPiece, type Position } from '../../core/board/position';
import type { Square } from '../../core/board/square';
import type { Journey } from '../../ui/board/scene';
import type { Gesture } from '../../ui/board/use-pointer';
import { editDiagram, editPosition, select, setPainting, useDesk, useEditor } from './store';

const put = (square: Square, piece: Piece | undefined): void =>
  editPosition((position) => withPiece(position, square, piece));

export const erase = (square: Square): void => put(square, undefined);

export const draw = (shape: Shape): void =>
  editDiagram({ shapes: toggleShape(useEditor.getState().diagram.shapes, shape) });

/** With the first-time palette there is one queen, and her tool moves her. */
function loneQueen(position: Position): Square | undefined {
  const [first, second] = squaresOf(position, 'white');
  const isLone =
    first !== undefined && second === undefined && position.pieces.get(first) === 'white-king';
  return isLone && !useDesk.getState().showsAllPieces ? first : undefined;
}

function move(from: Square, to: Square | undefined): void {
  editPosition((position) => {
    const without = withPiece(position, from, undefined);
    return to === undefined ? without : withPiece(without, to, position.pieces.get(from));
  });
}

function stroke(first: Square, apply: (square: Square) => void): Gesture {
  setPainting(true);
  apply(first);
  return { onEnter: apply, onEnd: () => setPainting(false) };
}

/** In mid-replay, the square where the mover is seen stands for the one where it starts. */
export const startSquare = (square: Square, journey: Journey | undefined): Square =>
  journey?.path[journey.at] === square ? journey.path[0]! : square;

/** What a press on the board does with the current tool. */
export function beginEdit(pressed: Square, journey: Journey | undefined): Gesture | undefined {
  const square = startSquare(pressed, journey);
  const { tool } = useDesk.getState();
  const { position } = useEditor.getState().diagram;
  if (tool === 'draw') return undefined;
  if (tool === 'erase') return stroke(square, erase);

  const queen = loneQueen(position);
  const click = (): void => {
    if (position.pieces.get(square) === tool) erase(square);
    else if (tool === 'white-king' && queen !== undefined) move(queen, square);
    else if (square !== queen) put(square, tool);
    else select({ ...useDesk.getState().selection, hop: 0, isTouring: false });
  };

  const carries = position.pieces.get(square);
  if (carries) return { carries, onRelease: (to, moved) => (moved ? move(square, to) : click()) };
  if (tool === 'white-king' && !useDesk.getState().showsAllPieces) {
    return stroke(square, (entered) => {
      const now = useEditor.getState().diagram.position;
      const current = loneQueen(now);
      if (now.pieces.has(entered)) return;
      if (current === undefined) put(entered, tool);
      else move(current, entered);
    });
  }
  return stroke(
    square,
    (entered) => useEditor.getState().diagram.position.pieces.has(entered) || put(entered, tool),
  );
}
