import { useState, type JSX } from 'react';
import { squareName, type Square } from '../../core/board/square';
import { jumpsFrom } from '../../core/knight/paths';
import { useT } from '../../i18n/language';
import { Board } from '../../ui/board/Board';
import type { Mark, Scene } from '../../ui/board/scene';
import { Button } from '../../ui/controls/Button';
import { Stage } from '../../ui/layout/Workbench';
import { knightScene } from './scene';

interface ExploreTabProps {
  readonly size: number;
  readonly path: readonly Square[];
  readonly onPath: (path: readonly Square[]) => void;
  readonly actions: (scene: Scene) => JSX.Element;
}

/** A path by hand. Each jump is checked as it is made. */
export function ExploreTab({ size, path, onPath, actions }: ExploreTabProps): JSX.Element {
  const t = useT();
  const [miss, setMiss] = useState<{ path: readonly Square[]; square: Square }>();
  const here = path.at(-1);
  const jumps = here === undefined ? [] : jumpsFrom(here, size);
  const wrong = miss?.path === path ? miss.square : undefined;

  function choose(square: Square): void {
    if (jumps.includes(square)) onPath([...path, square]);
    // Before the first jump, a click elsewhere asks about that square instead.
    else if (path.length <= 1) onPath([square]);
    else if (square !== here) setMiss({ path, square });
  }

  const marks = jumps.map((square): Mark => ({ square, kind: 'target' }));
  const scene = knightScene(
    size,
    path,
    path.length - 1,
    wrong ? [...marks, { square: wrong, kind: 'wrong' }] : marks,
  );
  const from = here && squareName(here);
  const caption = !from
    ? t('knight.begin')
    : wrong
      ? t('knight.notAJump', { from, to: squareName(wrong) })
      : t(jumps.length > 0 ? 'knight.reaches' : 'knight.stuck', {
          from,
          squares: jumps.map(squareName).join(', '),
        });
  return (
    <>
      <Stage
        board={
          <Board
            t={t}
            scene={scene}
            onPress={(square) => ({
              carries: square === here ? 'knight' : undefined,
              onRelease: (to) => to !== undefined && choose(to),
            })}
          />
        }
        caption={caption}
        tone={wrong ? 'wrong' : undefined}
      >
        <div className="row">
          <Button inactive={path.length === 0} onClick={() => onPath(path.slice(0, -1))}>
            {t('knight.takeBack')}
          </Button>
          <Button inactive={path.length === 0} onClick={() => onPath([])}>
            {t('tool.clear')}
          </Button>
        </div>
      </Stage>
      {actions(scene)}
      <div role="status" className="stack">
        <strong className="headline">
          {t('knight.jumps', { count: Math.max(0, path.length - 1) })}
        </strong>{' '}
        {path.length > 1 && <p>{t('knight.valid', { path: path.map(squareName).join(' ') })}</p>}
      </div>
      <p className="muted">{t('knight.about')}</p>
    </>
  );
}
