import { useMemo, type JSX } from 'react';
import type { Lesson } from '../../core/lessons/course';
import { gamesOf, hashOfGame } from '../../draughts/match/lesson-games';
import { IdeaPicture } from '../../draughts/view/PositionPicture';
import { useT } from '../../i18n/language';
import { LinkButton } from '../../ui/controls/Button';
import { useReadAloud } from '../../ui/speech';
import { hashOf, stopAfter } from './page';
import { Face } from '../../draughts/art/Face';
import styles from './learn.module.css';

export function GamePart({ lesson }: { lesson: Lesson }): JSX.Element {
  const { rules, number } = lesson;
  const t = useT(rules);
  const games = useMemo(() => gamesOf(t, lesson), [t, lesson]);
  const after = stopAfter(number);
  useReadAloud(games.length === 1 ? `${games[0]!.name}. ${games[0]!.task}` : undefined);
  return (
    <div className={styles.games}>
      {games.map((game, i) => (
        <section key={i} className={`card ${styles.game}`} aria-label={game.name}>
          <IdeaPicture position={game.position} line={[]} />
          <div className="stack">
            <h2 className="headline">{game.name}</h2>
            <p>{game.task}</p>
            <LinkButton main primary href={hashOfGame(game, number, false)}>
              {t('play.players.two')}
            </LinkButton>
            <LinkButton main href={hashOfGame(game, number, true)}>
              <span className={styles.rival}>
                <Face who={game.who} />
              </span>
              {t('course.againstDama')}
            </LinkButton>
          </div>
        </section>
      ))}
      <div className="row">
        <LinkButton href={hashOf({ lesson: number, part: 'homework' })}>
          {t('course.homework')}
        </LinkButton>
        <LinkButton href={hashOf(after)}>
          {after.term ? t('learn.testOf', { term: after.term }) : t('learn.nextLesson')}
        </LinkButton>
      </div>
    </div>
  );
}
