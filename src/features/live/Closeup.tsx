import { useEffect, useState, type JSX } from 'react';
import { toggleShape, type Shape } from '../../core/board/diagram';
import { RESULTS, type GameResult } from '../../core/school/tournament';
import { stateOf } from '../../core/live/games';
import type { PairedGame } from '../../core/live/room-lesson';
import { useT } from '../../i18n/language';
import { Board } from '../../ui/board/Board';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import { useLatest } from '../../workers/use-job';
import { useNamesOf, useSceneAt } from './desks';
import { order, useLesson } from '../../state/live/lesson';
import { changeGames } from './play';
import { tell } from './room';
import { freeSeat } from './seating';
import { WholeBoard } from './WholeBoard';
import { direct } from '../../core/live/reduce';
import { pieceOf } from '../../core/board/piece';
import { FigureIcon } from '../../ui/layout/Tools';
import styles from './stage.module.css';

function Verdicts({ game }: { game: PairedGame }): JSX.Element {
  const t = useT();
  const namesOf = useNamesOf();
  const decide = (result: GameResult): void =>
    changeGames((lesson) => direct(lesson, { type: 'decide', id: game.id, result }));
  return (
    <div className={`row ${styles.verdicts}`} role="group" aria-label={t('live.decide')}>
      {t('live.decide')}
      {RESULTS.map((result) => (
        <Button key={result} onClick={() => decide(result)}>
          {result !== 'draw' && <FigureIcon figure={pieceOf(result, false)} />}
          {result === 'draw'
            ? t('game.drawn')
            : t(`live.wonAs.${result}`, { name: namesOf([game[result]]) })}
        </Button>
      ))}
    </div>
  );
}

/** One tablet's board, large. What the teacher draws on it shows on that tablet alone. */
export function Closeup({ peer, onClose }: { peer: string; onClose: () => void }): JSX.Element {
  const t = useT();
  const pupils = useLesson(({ seats }) => seats[peer]);
  const name = useNamesOf()(pupils ?? []);
  const { scene, game } = useSceneAt(peer);
  const pieces = scene && [...scene.figures].join();
  const [drawn, draw] = useState<{ pieces: string | undefined; shapes: readonly Shape[] }>();
  const shapes = drawn && drawn.pieces === pieces ? drawn.shapes : [];
  useEffect(() => tell([peer], { type: 'lower-hand' }), [peer]);

  function onDraw(shape: Shape): void {
    const next = toggleShape(shapes, shape);
    draw({ pieces, shapes: next });
    tell([peer], { type: 'hint', shapes: [...next] });
  }
  const closing = (run: () => void) => (): void => {
    onClose();
    run();
  };
  const actions = (
    <div className="row">
      {scene && (
        <Button primary onClick={closing(() => order({ type: 'spotlight', peer }))}>
          {t('live.project')}
        </Button>
      )}
      <Button onClick={closing(() => freeSeat(peer))}>{t('live.free')}</Button>
      <Button onClick={closing(() => freeSeat(peer, true))}>{t('live.remove')}</Button>
    </div>
  );
  if (!scene)
    return (
      <Dialog title={name} onClose={onClose}>
        {actions}
      </Dialog>
    );
  return (
    <WholeBoard
      title={name}
      board={
        <Board isPrivate t={t} scene={{ ...scene, shapes }} onDraw={onDraw} grabs={() => true} />
      }
      caption={<span className={styles.how}>{t('live.drawHint')}</span>}
      onClose={onClose}
    >
      {game && !stateOf(game).finish && <Verdicts game={game} />}
      {actions}
    </WholeBoard>
  );
}

/** The same for the whole room, without its name. */
export function Spotlight({ peer }: { peer: string }): JSX.Element {
  const t = useT();
  const scene = useLatest(useSceneAt(peer).scene, peer);
  const close = (): void => order({ type: 'close' });
  return (
    <WholeBoard
      title={t('live.spotlight')}
      board={scene && <Board isPrivate t={t} scene={scene} />}
      caption={t('present.whatMove')}
      onForward={close}
      onClose={close}
    />
  );
}
