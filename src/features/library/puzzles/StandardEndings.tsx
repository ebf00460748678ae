import { useMemo, type JSX } from 'react';
import { diagramOf } from '../../../core/board/diagram';
import type { RulesId } from '../../../core/board/rule-sets';
import { diagramQuery, makeHash } from '../../../core/notation/link';
import { standardEndingsFor, type StandardEnding } from '../../../core/puzzles/standard-endings';
import { IdeaPicture } from '../../../draughts/view/PositionPicture';
import { describeWorth } from '../../../i18n/endings';
import { useT } from '../../../i18n/language';
import pages from '../../../ui/layout/pages.module.css';
import styles from './endings.module.css';

function EndingCard({ id, position, value, plies }: StandardEnding): JSX.Element {
  const t = useT(position.rules);
  const title = t(`standard.${id}`);
  const query = diagramQuery({ ...diagramOf(position), title });
  return (
    <a className={styles.link} href={makeHash('game', { ...query, dama: 'black', level: 4 })}>
      <IdeaPicture position={position} line={[]} />
      <span className={styles.words}>
        <strong>{title}</strong> <span className="muted">{t(`standard.${id}.idea`)}</span>{' '}
        <b className={styles.value}>
          {value === 'draw'
            ? t('standard.drawn')
            : describeWorth(t, position.turn, { value, plies, within: plies })}
        </b>
      </span>
    </a>
  );
}

/** Each opens as a game against Dama at the level that plays from the tables. */
export function StandardEndings({ rules }: { rules: RulesId }): JSX.Element {
  const t = useT(rules);
  const endings = useMemo(() => standardEndingsFor(rules), [rules]);
  return (
    <section className={styles.standard}>
      <h2>{t('theme.standard')}</h2>
      <p className="muted">{t('standard.intro')}</p>
      <ul className={`${pages.cards} ${styles.endings}`}>
        {endings.map((ending) => (
          <li key={ending.id}>
            <EndingCard {...ending} />
          </li>
        ))}
      </ul>
    </section>
  );
}
