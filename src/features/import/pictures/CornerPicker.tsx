import { useRef, useState, type JSX, type KeyboardEvent, type PointerEvent } from 'react';
import {
  cornersOf,
  isConvex,
  mapCorners,
  type Corners,
  type Point,
} from '../../../core/vision/perspective';
import type { Raster } from '../../../core/vision/raster';
import { Pixels } from '../../../draughts/pictures/Pixels';
import { useT } from '../../../i18n/language';
import { pointsOf } from '../../../ui/board/geometry';
import { Button } from '../../../ui/controls/Button';
import styles from './dialog.module.css';

const ARROWS: Readonly<Record<string, Point | undefined>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const within = (percent: number): number => Math.max(0, Math.min(100, percent));

interface CornerPickerProps {
  readonly picture: Raster;
  /** Missing if no board was found. */
  readonly found: Corners | undefined;
  readonly onPlace: (corners: Corners) => void;
}

/** Four handles on a picture. They are kept in hundredths of its width and height. */
export function CornerPicker({ picture, found, onPlace }: CornerPickerProps): JSX.Element {
  const t = useT();
  const frame = useRef<HTMLDivElement>(null);
  const { width, height } = picture;
  const [corners, setCorners] = useState(
    found
      ? mapCorners(found, ({ x, y }) => ({ x: (100 * x) / width, y: (100 * y) / height }))
      : cornersOf(4, 4, 96, 96),
  );
  const move = (corner: Point, x: number, y: number): void =>
    setCorners(
      mapCorners(corners, (own) => (own === corner ? { x: within(x), y: within(y) } : own)),
    );

  function drag(corner: Point, { currentTarget, pointerId, clientX, clientY }: PointerEvent): void {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const box = frame.current!.getBoundingClientRect();
    move(
      corner,
      (100 * (clientX - box.left)) / box.width,
      (100 * (clientY - box.top)) / box.height,
    );
  }
  function nudge(corner: Point, event: KeyboardEvent): void {
    const [way, by] = [ARROWS[event.key], event.shiftKey ? 5 : 0.5];
    if (!way) return;
    event.preventDefault();
    move(corner, corner.x + by * way.x, corner.y + by * way.y);
  }
  return (
    <>
      {!found && <p className="note">{t('problem.no-board')}</p>}
      <p>{t('picture.dragCorners')}</p>
      <div
        ref={frame}
        className={styles.corners}
        style={{ maxWidth: `max(130px, (100dvh - 270px) * ${width / height})` }}
      >
        <Pixels raster={picture} />
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden>
          <polygon points={pointsOf(corners)} />
        </svg>
        {corners.map((corner, i) => (
          <button
            key={i}
            type="button"
            aria-label={t('picture.corner', { number: i + 1 })}
            style={{ left: `${corner.x}%`, top: `${corner.y}%` }}
            onPointerDown={({ currentTarget, pointerId }) =>
              currentTarget.setPointerCapture(pointerId)
            }
            onPointerMove={(event) => drag(corner, event)}
            onKeyDown={(event) => nudge(corner, event)}
          />
        ))}
      </div>
      <div className={styles.read}>
        <Button
          primary
          inactive={!isConvex(corners)}
          onClick={() =>
            onPlace(
              mapCorners(corners, ({ x, y }) => ({ x: (x * width) / 100, y: (y * height) / 100 })),
            )
          }
        >
          {t('picture.read')}
        </Button>
      </div>
    </>
  );
}
