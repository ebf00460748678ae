import { useState, type JSX } from 'react';
import { LectureBoard } from '../../backtracking/LectureBoard';
import { knightScene } from '../../backtracking/scenes';
import { useLettering } from '../../backtracking/use-lettering';
import type { Square } from '../../core/board/square';
import { jumpsFrom } from '../../core/knight/paths';
import { Action } from '../../ui/actions/Action';
import type { Mark } from '../../ui/board/scene';
import { Button } from '../../ui/controls/Button';
import { Prompt, Stage } from '../../ui/layout/Workbench';
import { knightPage, UNCHOSEN, type KnightPage } from './page';

const onPath = (path: readonly Square[]): void => knightPage.edit({ ...UNCHOSEN, path });

/** A path by hand. Each jump is checked as it is made. */
export function ExploreTab({ page: { size, path } }: { page: KnightPage }): JSX.Element {
  const { t, write } = useLettering();
  const [miss, setMiss] = useState<{ path: readonly Square[]; square: Square }>();
  const here = path.at(-1);
  const jumps = here === undefined ? [] : jumpsFrom(here, size);
  const wrong = miss?.path === path ? miss.square : undefined;

  function choose(square: Square): void {
    if (path.length === 0 || jumps.includes(square)) onPath([...path, square]);
    else if (square !== here) setMiss({ path, square });
  }

  const marks = jumps.map((square): Mark => ({ square, kind: 'target' }));
  const scene = knightScene(
    size,
    path,
    path.length - 1,
    wrong ? [...marks, { square: wrong, kind: 'wrong' }] : marks,
  );
  const from = here && write(here);
  const caption = !from ? (
    <Prompt>{t('knight.begin')}</Prompt>
  ) : wrong ? (
    t('knight.notAJump', { from, to: write(wrong) })
  ) : (
    t(jumps.length > 0 ? 'knight.reaches' : 'knight.stuck', {
      from,
      squares: jumps.map(write).join(', '),
    })
  );
  return (
    <>
      <Stage
        board={
          <LectureBoard
            scene={scene}
            onPress={(square) => ({
              carries: square === here ? 'knight' : undefined,
              onRelease: (to, moved) =>
                to !== undefined && (!moved || square === here) && choose(to),
            })}
          />
        }
        caption={caption}
        tone={wrong ? 'wrong' : undefined}
      >
        <div className="row">
          <Action
            id="takeBack"
            look="words"
            inactive={path.length === 0}
            run={() => onPath(path.slice(0, -1))}
          />
          <Button inactive={path.length === 0} onClick={() => onPath([])}>
            {t('tool.clear')}
          </Button>
          {wrong && path.length === 1 && (
            <Button onClick={() => onPath([wrong])}>
              {t('knight.startThere', { square: write(wrong) })}
            </Button>
          )}
        </div>
      </Stage>
      <section className="card stack">
        <div role="status" className="stack">
          <strong className="headline">
            {t('knight.jumps', { count: Math.max(0, path.length - 1) })}
          </strong>{' '}
          {path.length > 1 && <p>{t('knight.valid', { path: path.map(write).join(' ') })}</p>}
        </div>
        <p className="muted">{t('knight.about')}</p>
      </section>
    </>
  );
}
