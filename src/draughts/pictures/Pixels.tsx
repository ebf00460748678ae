import { useLayoutEffect, useRef, type JSX } from 'react';
import type { Raster } from '../../core/vision/raster';
import { useT } from '../../i18n/language';
import type { Laid } from '../../state/pictures';
import styles from './pictures.module.css';

export function Pixels({ raster }: { raster: Raster }): JSX.Element {
  const t = useT();
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height, data } = raster;
  useLayoutEffect(() => {
    canvas.current!.getContext('2d')!.putImageData(new ImageData(data, width, height), 0, 0);
  }, [width, height, data]);
  return (
    // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- The pixels are in no file.
    <canvas
      ref={canvas}
      role="img"
      aria-label={t('picture.yours')}
      className={styles.pixels}
      width={width}
      height={height}
    />
  );
}

/** The board of a picture, the same way up as its reading, with its doubtful squares framed. */
export function LaidPicture({
  laid,
  isFlipped = false,
}: {
  laid: Laid;
  isFlipped?: boolean;
}): JSX.Element {
  const { size, squares, flat } = laid.board;
  const { quarters, isMirrored } = laid.bearing;
  const degrees = 90 * quarters + (isFlipped ? 180 : 0);
  const share = (count: number): string => `${(100 * count) / size}%`;
  return (
    <div
      className={styles.laid}
      style={{ transform: `scaleX(${isMirrored ? -1 : 1}) rotate(${degrees}deg)` }}
    >
      <Pixels raster={flat} />
      {squares.map(
        ({ isDoubtful }, i) =>
          isDoubtful && (
            <span
              key={i}
              style={{ left: share(i % size), top: share(Math.floor(i / size)), width: share(1) }}
            />
          ),
      )}
    </div>
  );
}
