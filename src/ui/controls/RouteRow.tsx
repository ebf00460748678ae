import { useEffect, useRef, type JSX } from 'react';
import type { Square } from '../../core/board/square';
import { Thumbnail } from '../board/Drawing';
import type { Scene } from '../board/scene';
import { reveal, revealBoard } from './reveal';

interface RouteRowProps {
  readonly number?: string | undefined;
  readonly scene: Scene;
  readonly path: readonly Square[];
  readonly write: (square: Square) => string;
  readonly joiner: string;
  /** Further landings, as text, that are no squares of this board. */
  readonly beyond?: readonly string[];
  readonly detail: string;
  /** The detail says what is wrong with the route. */
  readonly isWrong?: boolean;
  /** The hop on the board, if this is the route on the board. */
  readonly at: number | undefined;
  readonly onSelect: () => void;
  readonly onPreview?: (isOn: boolean) => void;
}

const NONE: readonly string[] = [];

export function RouteRow({
  number,
  scene,
  path,
  write,
  joiner,
  beyond = NONE,
  detail,
  isWrong,
  at,
  onSelect,
  onPreview,
}: RouteRowProps): JSX.Element {
  const row = useRef<HTMLLIElement>(null);
  const isCurrent = at !== undefined;
  const isNew = useRef(true);
  useEffect(() => {
    // A new list's first row is in view already, and measuring would hold up its first paint.
    if (isCurrent && (!isNew.current || row.current!.previousSibling)) reveal(row.current!);
    isNew.current = false;
  }, [isCurrent]);

  const names = [...path.map(write), ...beyond];
  return (
    <li ref={row}>
      <button
        type="button"
        className="route-row"
        aria-current={isCurrent}
        onClick={() => {
          onSelect();
          revealBoard();
        }}
        onPointerEnter={(event) => event.pointerType === 'mouse' && onPreview?.(true)}
        onPointerLeave={() => onPreview?.(false)}
        onFocus={() => onPreview?.(true)}
        onBlur={() => onPreview?.(false)}
      >
        {number && <span className="route-number">{number} </span>}
        <Thumbnail scene={scene} path={path} />
        <span className="route-text">
          <span>
            {at ? (
              <>
                {[...names.slice(0, at), ''].join(joiner)}
                <b>{names[at]}</b>
                {['', ...names.slice(at + 1)].join(joiner)}
              </>
            ) : (
              names.join(joiner)
            )}
          </span>{' '}
          <small data-verdict={isWrong ? 'wrong' : undefined}>{detail}</small>
        </span>
      </button>
    </li>
  );
}
