import type { JSX } from 'react';
import type { RulesId } from '../../core/board/rule-sets';
import { StoryBoard } from '../../draughts/plans/StoryBoard';
import { helpAtHome } from '../../i18n/course';
import { useT } from '../../i18n/language';
import { useCourse } from '../../state/use-course';
import styles from './worksheet.module.css';

/** The head of a homework sheet, for a parent who has never played. */
export function ForHome({ rules, lesson }: { rules: RulesId; lesson: number }): JSX.Element {
  const t = useT(rules);
  const { basics, rule, example } = helpAtHome(t, useCourse(rules)[lesson - 1]!);
  return (
    <section className={styles.forHome} aria-label={t('atHome.title')}>
      <div>
        <p>
          <b>{t('atHome.rule')}</b> {rule}
        </p>
        <p>
          <b>{t('atHome.basics')}</b> {basics}
        </p>
      </div>
      <b>{t('atHome.example')}</b>
      <StoryBoard entry={example} />
    </section>
  );
}
