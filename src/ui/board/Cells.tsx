import { memo, useEffect, useRef, useState, type JSX, type KeyboardEvent } from 'react';
import {
  columnOf,
  oneTo,
  rowOf,
  squareAt,
  squareName,
  squarePair,
  type Square,
} from '../../core/board/square';
import type { Translate } from '../../i18n/translate';
import { isUsingKeys } from '../controls/focus';
import { centreOf, squareUnder, UNIT, type View } from './geometry';
import { isLifted, occupants, type Scene } from './scene';
import styles from './Board.module.css';

interface CellRowProps extends View {
  readonly row: number;
  /** Each square's name and figure, and what more there is to say, as text, so that it compares by value. */
  readonly words: string;
  readonly cursor: Square | undefined;
}

const CellRow = memo(function CellRow({ row, words, cursor, ...view }: CellRowProps): JSX.Element {
  const cells = words.split('\n').map((cell, i) => {
    const square = squareAt(i + 1, row);
    const [label, description] = cell.split('\t');
    const { x, y } = centreOf(square, view);
    return (
      <rect
        key={square}
        role="gridcell"
        aria-label={label}
        aria-description={description || undefined}
        data-square={square}
        tabIndex={square === cursor ? 0 : -1}
        x={x - UNIT / 2}
        y={y - UNIT / 2}
        width={UNIT}
        height={UNIT}
      />
    );
  });
  return <g role="row">{view.flipped ? cells.reverse() : cells}</g>;
});

/** A square is called what the board and the sentences beside it call it. */
function namerFor({ numbered = [], coordinates }: Scene): (square: Square) => string {
  const numbers = new Map(numbered.map((square, i) => [square, String(i + 1)]));
  return (square) =>
    numbers.get(square) ?? (coordinates === 'pairs' ? squarePair : squareName)(square);
}

function descriptions(
  { marks, shapes, journey }: Scene,
  nameOf: (square: Square) => string,
  t: Translate,
): Map<Square, string> {
  const all = new Map<Square, string>();
  const add = (square: Square, text: string): void =>
    void all.set(square, all.has(square) ? `${all.get(square)}, ${text}` : text);
  for (const { square, kind, label = '', spoken = label } of marks ?? [])
    add(square, kind === 'label' ? spoken : t(`mark.${kind}`));
  for (const { from, to } of shapes ?? [])
    add(from, from === to ? t('mark.ring') : t('mark.arrow', { to: nameOf(to) }));
  if (journey && !isLifted(journey, journey.at))
    for (const square of journey.taken.slice(0, journey.at)) add(square, t('mark.jumped'));
  return all;
}

const STEPS: Readonly<Record<string, readonly [number, number] | undefined>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface CellsProps {
  readonly scene: Scene;
  readonly t: Translate;
  readonly takesFocus: boolean;
  readonly onChoose: (square: Square) => void;
  readonly onErase: ((square: Square) => void) | undefined;
}

/** The squares as keyboards and screen readers meet them. */
export function Cells({ scene, t, takesFocus, onChoose, onErase }: CellsProps): JSX.Element {
  const { size, flipped } = scene;
  const layer = useRef<SVGGElement>(null);
  const [visited, setVisited] = useState<Square>();
  const standing = occupants(scene);
  const nameOf = namerFor(scene);
  const notes = descriptions(scene, nameOf, t);
  const wanted = visited ?? scene.journey?.path[0] ?? squareAt(1, 1);
  const cursor = squareAt(Math.min(size, columnOf(wanted)), Math.min(size, rowOf(wanted)));

  useEffect(() => {
    if (takesFocus && isUsingKeys())
      layer.current?.querySelector<SVGElement>('[tabindex="0"]')?.focus();
  }, [takesFocus]);

  function wordsOf(square: Square): string {
    const figure = standing.get(square);
    return `${nameOf(square)}${figure ? `, ${t(`figure.${figure}`)}` : ''}\t${notes.get(square) ?? ''}`;
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (step) {
      const { x, y } = centreOf(cursor, scene);
      const next = squareUnder({ x: x + step[0] * UNIT, y: y + step[1] * UNIT }, scene);
      layer.current?.querySelector<SVGElement>(`[data-square="${next}"]`)?.focus();
    } else if (event.key === 'Enter' || event.key === ' ') onChoose(cursor);
    else if (onErase && (event.key === 'Delete' || event.key === 'Backspace')) onErase(cursor);
    else return;
    event.preventDefault();
  }

  const squareOf = (target: EventTarget): Square =>
    Number(target instanceof SVGElement && target.dataset.square);
  const rows = flipped ? oneTo(size) : oneTo(size).reverse();
  return (
    <g
      ref={layer}
      role="rowgroup"
      className={styles.cells}
      onKeyDown={onKeyDown}
      onFocus={(event) => setVisited(squareOf(event.target))}
      // A screen reader's click comes with no pointer before it.
      onClick={(event) => event.detail === 0 && onChoose(squareOf(event.target))}
    >
      {rows.map((row) => (
        <CellRow
          key={row}
          row={row}
          size={size}
          flipped={flipped}
          cursor={rowOf(cursor) === row ? cursor : undefined}
          words={oneTo(size)
            .map((column) => wordsOf(squareAt(column, row)))
            .join('\n')}
        />
      ))}
    </g>
  );
}
