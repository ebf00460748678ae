import { useState, type JSX, type MouseEvent } from 'react';
import type { Shape } from '../../core/board/diagram';
import type { Square } from '../../core/board/square';
import type { Question } from '../../core/live/question';
import type { Translate } from '../../i18n/translate';
import { useHelpLine } from '../actions/keys';
import { Shapes } from './Annotations';
import { Cells } from './Cells';
import { Ground, Overlay } from './Drawing';
import { FigureShape } from './FigureShape';
import { moveTo, viewBoxOf } from './geometry';
import { useMirror, useMirrored } from './mirror';
import { MovingJourney } from './MovingJourney';
import type { Scene } from './scene';
import { usePointer, type Gesture } from './use-pointer';
import styles from './Board.module.css';

export interface BoardProps {
  readonly scene: Scene;
  readonly t: Translate;
  readonly label?: string;
  /** What a live class can be asked here. */
  readonly question?: (() => Question) | undefined;
  /** A live lesson passes on every board but such a one. */
  readonly isPrivate?: boolean;
  /** A keyboard user lands on the board when it appears, and hears the caption as its description. */
  readonly takesFocus?: boolean;
  /** A press that it does not take up draws, if the board can be drawn on. */
  readonly onPress?: ((square: Square) => Gesture | undefined) | undefined;
  /** Where a finger drags at once. Elsewhere it has to rest first, so that a swipe scrolls. */
  readonly grabs?: ((square: Square) => boolean) | undefined;
  readonly onErase?: (square: Square) => void;
  /** The right button always draws. */
  readonly onDraw?: ((shape: Shape) => void) | undefined;
  /** What a tap on a square does in place of drawing a ring. A drag from it still draws. */
  readonly onTap?: (square: Square) => (() => void) | undefined;
}

/** A click must not focus a square: the arrow keys would then stop stepping through the replay. */
function keepFocusAway(event: MouseEvent): void {
  event.preventDefault();
  const focused = document.activeElement;
  if (focused instanceof HTMLElement || focused instanceof SVGElement) focused.blur();
}

/** The one board that can be touched. */
export function Board({
  scene: own,
  t,
  label,
  question,
  isPrivate = false,
  takesFocus = false,
  onPress,
  grabs,
  onErase,
  onDraw,
  onTap,
}: BoardProps): JSX.Element {
  const [sketch, setSketch] = useState<Shape>();

  useMirrored('scene', isPrivate ? undefined : own);
  useMirrored('question', question);
  const hint = useMirror((mirror) => mirror.hint);
  const scene = hint.length > 0 ? { ...own, shapes: [...(own.shapes ?? []), ...hint] } : own;
  useHelpLine('useBoard');
  useHelpLine('hold', !!onPress && !grabs);
  useHelpLine('erase', !!onErase);
  useHelpLine('draw', !!onDraw);

  function drawFrom(from: Square): Gesture | undefined {
    if (!onDraw) return undefined;
    setSketch({ from, to: from });
    return {
      onEnter: (to) => setSketch({ from, to }),
      onRelease: (to, moved) => {
        const tap = moved ? undefined : onTap?.(from);
        if (tap) tap();
        else if (to !== undefined) onDraw({ from, to });
      },
      onEnd: () => setSketch(undefined),
    };
  }

  /** Keys draw in two presses: one on each end, or two on a square for a ring. */
  function choose(square: Square): void {
    const tap = !sketch && onDraw && onTap?.(square);
    if (tap) return tap();
    const gesture = onPress?.(square);
    gesture?.onRelease?.(square, false);
    gesture?.onEnd?.();
    if (!gesture && sketch) onDraw?.({ from: sketch.from, to: square });
    setSketch(gesture || sketch || !onDraw ? undefined : { from: square, to: square });
  }

  const { surface, carried } = usePointer(
    scene,
    (square, isSecondary) => (isSecondary ? undefined : onPress?.(square)) ?? drawFrom(square),
    grabs,
  );

  const { journey } = scene;
  const viewBox = viewBoxOf(scene);

  return (
    <div className={styles.board} data-board>
      <svg viewBox={viewBox} aria-hidden>
        <Ground scene={scene} />
      </svg>
      {journey && <MovingJourney scene={scene} journey={journey} />}
      <svg
        role="grid"
        aria-describedby={takesFocus ? 'caption' : undefined}
        aria-label={label ?? t('board.label', { size: scene.size })}
        className={onPress || onDraw ? styles.isLive : undefined}
        viewBox={viewBox}
        onContextMenu={(event) => onDraw && event.preventDefault()}
        {...surface}
        onMouseDown={(event) => {
          keepFocusAway(event);
          surface.onMouseDown();
        }}
      >
        <g aria-hidden pointerEvents="none">
          <Overlay scene={scene} />
          {sketch && (
            <g opacity={0.6}>
              <Shapes scene={{ ...scene, shapes: [sketch] }} />
            </g>
          )}
          {carried && (
            <g transform={`${moveTo(carried.at)} scale(1.15)`}>
              <FigureShape figure={carried.figure} />
            </g>
          )}
        </g>
        <Cells scene={scene} t={t} takesFocus={takesFocus} onChoose={choose} onErase={onErase} />
      </svg>
    </div>
  );
}
