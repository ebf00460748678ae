import type { JSX, ReactNode } from 'react';
import { datesIn, useLanguage, useT } from '../../i18n/language';
import { type Translate } from '../../i18n/translate';
import { Button } from '../../ui/controls/Button';
import { Icon } from '../../ui/controls/Icon';
import { type RulesId } from '../../core/board/rule-sets';
import { LESSONS_PER_TERM, type Term } from '../../core/lessons/syllabus';
import styles from './Certificates.module.css';

interface Award {
  /** Without one, there is a line to write it on. */
  readonly name: string;
  readonly deed: string;
  readonly detail: string;
  /** 0 where the day is not known, as for a test on paper. */
  readonly at: number;
}

export const termAward = (
  t: Translate,
  name: string,
  rules: RulesId,
  term: Term,
  { right, total = LESSONS_PER_TERM, at }: { right: number; total?: number; at: number },
): Award => ({
  name,
  deed: t('certificate.passed', { term: t(`term.${term}`) }),
  detail: t('certificate.score', { right, total, rules: t(`rules.${rules}`) }),
  at,
});

/** One sheet for each. `children` stand beside Print, and are not printed. */
export function Certificates({
  awards,
  children,
}: {
  awards: readonly Award[];
  children?: ReactNode;
}): JSX.Element {
  const t = useT();
  const { language } = useLanguage();
  return (
    <div className={styles.certificates}>
      <style>{'@page { size: landscape; margin: 12mm }'}</style>
      <div className="row">
        <Button primary onClick={() => print()}>
          {t('worksheet.print')}
        </Button>
        {children}
      </div>
      {awards.map(({ name, deed, detail, at }, i) => (
        <article key={i}>
          <Icon name="medal" />
          <h2>{t('certificate.title')}</h2>
          <p className={`user-text ${styles.name}`}>{name}</p>
          <p className={`user-text ${styles.deed}`}>{deed}</p>
          <p>{detail}</p>
          <footer>
            <span>
              {at > 0
                ? datesIn(language, { dateStyle: 'long' }).format(at)
                : t('word.labelled', { label: t('details.date'), text: '_'.repeat(20) })}
            </span>
            <span>{t('certificate.signed')}</span>
          </footer>
        </article>
      ))}
    </div>
  );
}
