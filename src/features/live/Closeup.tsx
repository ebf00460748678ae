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
import { freeSeat, setLesson, useLesson } from './lesson';
import { changeGame } from './play';
import { tell } from './room';
import { removePupil } from './seating';
import { WholeBoard } from './WholeBoard';
import styles from './stage.module.css';

function Verdicts({ game }: { game: PairedGame }): JSX.Element {
  const t = useT();
  const decide = (result: GameResult): void =>
    changeGame(game.id, (own) => ({
      ...own,
      stoppage: result === 'draw' ? { reason: 'agreement' } : { reason: 'decided', winner: result },
    }));
  return (
    <div className="row" role="group" aria-label={t('live.decide')}>
      {t('live.decide')}
      {RESULTS.map((result) => (
        <Button key={result} onClick={() => decide(result)}>
          {t(result === 'draw' ? 'game.drawn' : `game.won.${result}`)}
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
        <Button primary onClick={closing(() => setLesson({ spotlight: peer }))}>
          {t('live.project')}
        </Button>
      )}
      <Button onClick={closing(() => freeSeat(peer))}>{t('live.free')}</Button>
      <Button onClick={closing(() => removePupil(peer))}>{t('live.remove')}</Button>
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
  const close = (): void => setLesson({ spotlight: undefined });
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
