import { useEffect, useMemo, useState, type JSX } from 'react';
import { LectureActions } from '../../backtracking/LectureBoard';
import { queensScene } from '../../backtracking/scenes';
import { constructSolution, makeSolution, MAX_BY_HAND, queensOf } from '../../core/queens/question';
import { useT } from '../../i18n/language';
import { download, downloadPng } from '../../sharing/download';
import { Button } from '../../ui/controls/Button';
import { Stage } from '../../ui/layout/Workbench';

const PIXELS = 1000;
const SMALLEST_DOT = 3;
const FIRST_ROWS = 12;

/** One solution of a board too large to draw: a dot for each queen. */
export function Plot({ size }: { size: number }): JSX.Element {
  const t = useT();
  // The stage appears after this component does, so the canvas is state.
  const [canvas, setCanvas] = useState<HTMLCanvasElement | null>(null);
  const solution = useMemo(() => constructSolution(size)!, [size]);

  useEffect(() => {
    const context = canvas?.getContext('2d');
    if (!context) return;
    const colour = (name: string): string =>
      getComputedStyle(context.canvas).getPropertyValue(name);
    const scale = PIXELS / size;
    const dot = Math.max(SMALLEST_DOT, scale);
    context.fillStyle = colour('--square-light');
    context.fillRect(0, 0, PIXELS, PIXELS);
    context.fillStyle = colour('--black-top');
    // Neighbouring queens that fall on one pixel are drawn once.
    let last = -1;
    solution.forEach((row, column) => {
      const [x, y] = [Math.floor(column * scale), Math.floor((size - row) * scale)];
      if (x * PIXELS + y !== last) context.fillRect(x, y, dot, dot);
      last = x * PIXELS + y;
    });
  }, [canvas, size, solution]);

  const caption = t('queens.plot', { size });
  return (
    <>
      <Stage
        board={
          <canvas
            ref={setCanvas}
            className="picture"
            role="img"
            aria-label={caption}
            width={PIXELS}
            height={PIXELS}
          />
        }
        caption={caption}
      />
      <LectureActions pictured={queensScene(1, queensOf([1]))} />
      <section className="card stack">
        <div role="status" className="stack">
          <strong className="headline">{t('queens.placed', { placed: size, size })}</strong>{' '}
          <p className="code">[{solution.slice(0, FIRST_ROWS).join(',')},…]</p>
        </div>
        <p className="muted">{t('queens.plotNote', { max: MAX_BY_HAND })}</p>
        <div className="row">
          <Button onClick={() => download(`${makeSolution(solution)}\n`, `queens ${size}`, 'txt')}>
            {t('share.download')}
          </Button>
          <Button onClick={() => downloadPng(canvas!, `queens ${size}`)}>{t('share.png')}</Button>
        </div>
      </section>
    </>
  );
}
