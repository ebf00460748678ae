import type { JSX } from 'react';
import { diagramOf } from '../../core/board/diagram';
import { materialOf } from '../../core/board/material';
import { opponentOf, pieceOf, type Colour } from '../../core/board/piece';
import type { Position } from '../../core/board/position';
import { diagramQuery, makeHash } from '../../core/notation/link';
import { playersOf } from '../../core/pdn/tags';
import { useT } from '../../i18n/language';
import { describeEnding } from '../../i18n/moves';
import { describeResult } from '../../i18n/results';
import { navigate } from '../../state/routing/address';
import { makeFlag } from '../../state/routing/params';
import { Action } from '../../ui/actions/Action';
import { Button, LinkButton } from '../../ui/controls/Button';
import { FigureIcon } from '../../ui/layout/Tools';
import { mayTakeBack, takeBack } from './actions';
import type { AnalysePage } from './page';
import type { Situation } from './situation';
import styles from './analyse.module.css';

function MaterialOf({ position, colour }: { position: Position; colour: Colour }): JSX.Element {
  const t = useT(position.rules);
  const { men, kings } = materialOf(position, colour);
  const words = t(`play.material.${colour}`, {
    men: t('play.men', { count: men }),
    kings: t('play.kings', { count: kings }),
  });
  return (
    <span role="img" aria-label={words} title={words}>
      <FigureIcon figure={pieceOf(colour, false)} />
      {men}
      {kings > 0 && <FigureIcon figure={pieceOf(colour, true)} />}
      {kings > 0 && kings}
    </span>
  );
}

/** Who is to move or how the game ended, the material, and where to go from here. */
export function StatusCard({
  page,
  situation,
}: {
  page: AnalysePage;
  situation: Situation;
}): JSX.Element {
  const { study, position, finish } = situation;
  const t = useT(position.rules);
  const players = playersOf(study.tags, position.rules);
  const about = [study.title !== players && study.title, players].filter(Boolean).join(' · ');
  const result = describeResult(t, study.tags, position.rules);
  const againstDama = makeHash('game', {
    ...diagramQuery(diagramOf(position)),
    dama: opponentOf(position.turn),
    who: 'owl',
  });
  const toCaptures = (): void =>
    navigate(
      makeHash('captures', {
        ...diagramQuery(diagramOf(position)),
        flip: makeFlag(page.isFlipped),
      }),
    );
  return (
    <section className="card result" aria-label={t('play.label')}>
      {(about || result) && (
        <p className={`muted ${styles.about}`}>
          <span className="one-line" title={about}>
            {about}
            {about && result && ' ·'}
          </span>{' '}
          <span>{result}</span>
        </p>
      )}
      <div className="result-head">
        <strong role="status" className={styles.gameStatus}>
          {finish ? describeEnding(t, finish) : t(`turn.${position.turn}`)}
        </strong>
        <span className={styles.material}>
          <MaterialOf position={position} colour="white" />
          <MaterialOf position={position} colour="black" />
        </span>
      </div>
      <div className="row">
        <Action
          id="takeBack"
          look="words"
          inactive={!mayTakeBack(page, situation)}
          run={() => takeBack(page, situation)}
        />
        <Button onClick={toCaptures}>{t('play.toCaptures')}</Button>
        {!finish && <LinkButton href={againstDama}>{t('details.playOut')}</LinkButton>}
      </div>
    </section>
  );
}
