import { toggleShape, type Shape } from '../../core/board/diagram';
import type { Piece } from '../../core/board/piece';
import { squaresOf, withPiece, type Position } from '../../core/board/position';
import type { Square } from '../../core/board/square';
import type { Journey } from '../../ui/board/scene';
import type { Gesture } from '../../ui/board/use-pointer';
import { editDiagram, editPosition, positionNow, usePalette, type Apply } from './editing';
import { boardPage } from './page';

const put = (square: Square, piece: Piece | undefined, apply?: Apply): void =>
  editPosition((position) => withPiece(position, square, piece), apply);

export function draw(shape: Shape): void {
  const { diagram } = boardPage.now();
  editDiagram({ ...diagram, shapes: toggleShape(diagram.shapes, shape) });
}

/** With the first-time palette there is one queen, and her tool moves her. */
function loneQueen(position: Position): Square | undefined {
  const [first, second] = squaresOf(position, 'white');
  const isLone =
    first !== undefined && second === undefined && position.pieces.get(first) === 'white-king';
  return isLone && !usePalette.getState().showsMore ? first : undefined;
}

function move(from: Square, to: Square | undefined, apply?: Apply): void {
  editPosition((position) => {
    const without = withPiece(position, from, undefined);
    return to === undefined ? without : withPiece(without, to, position.pieces.get(from));
  }, apply);
}

/** One step of undo, and one entry of the browser's history. */
function stroke(first: Square, paint: (square: Square, apply: Apply) => void): Gesture {
  const apply = boardPage.stroke();
  paint(first, apply);
  return { onEnter: (square) => paint(square, apply) };
}

/**
 * The square that a press means. In mid-replay the mover stands for itself wherever it is seen, and
 * the square that it has left stands for nothing.
 */
function meantSquare(square: Square, journey: Journey | undefined): Square | undefined {
  if (journey?.path[journey.at] === square) return journey.path[0];
  return journey?.path[0] === square ? undefined : square;
}

export function erase(pressed: Square, journey: Journey | undefined, apply?: Apply): void {
  const square = meantSquare(pressed, journey);
  if (square !== undefined) put(square, undefined, apply);
}

export const rewind = (): void => boardPage.step({ hop: 0, moment: undefined });

/** What a press on the board does with the current tool. */
export function beginEdit(pressed: Square, journey: Journey | undefined): Gesture | undefined {
  const { tool, showsMore } = usePalette.getState();
  const position = positionNow();
  if (tool === 'draw') return undefined;
  // The first piece erased ends the replay.
  if (tool === 'erase')
    return stroke(pressed, (entered, apply) =>
      erase(entered, positionNow() === position ? journey : undefined, apply),
    );
  const square = meantSquare(pressed, journey);
  if (square === undefined) return { onRelease: rewind };

  const queen = loneQueen(position);
  const click = (): void => {
    if (position.pieces.get(square) === tool) put(square, undefined);
    else if (tool === 'white-king' && queen !== undefined) move(queen, square);
    else if (square !== queen) put(square, tool);
    else rewind();
  };
  const carries = position.pieces.get(square);
  if (carries) return { carries, onRelease: (to, moved) => (moved ? move(square, to) : click()) };

  return stroke(square, (entered, apply) => {
    if (positionNow().pieces.has(entered)) return;
    const lone = tool === 'white-king' && !showsMore ? loneQueen(positionNow()) : undefined;
    if (lone === undefined) put(entered, tool, apply);
    else move(lone, entered, apply);
  });
}
