import { useMemo, type JSX } from 'react';
import { LectureBoard } from '../../backtracking/LectureBoard';
import { UNWATCHED } from '../../backtracking/params';
import { knightScene } from '../../backtracking/scenes';
import { useLettering } from '../../backtracking/use-lettering';
import { Watch } from '../../backtracking/watch/Watch';
import type { KnightQuestion } from '../../core/knight/paths';
import { whyNoTour } from '../../core/knight/tour';
import { catching } from '../../core/problem';
import { useT } from '../../i18n/language';
import { Segments } from '../../ui/controls/Segments';
import { Stage } from '../../ui/layout/Workbench';
import { useJob } from '../../workers/use-job';
import { FIELDS, knightPage, SEARCHES, specOf, type KnightPage } from './page';
import { QuestionForm } from './QuestionForm';
import { describeQuestion, knightSubject } from './subject';
import styles from './knight.module.css';

/** What the stops on the way save. */
function Pruning({ question }: { question: KnightQuestion }): JSX.Element {
  const t = useT();
  const hasStops = question.via.some(({ jump }) => jump < question.jumps);
  const job = useJob('pruning', hasStops ? [question] : undefined);
  return (
    <p role="status" className="muted user-text projected" aria-busy={job.status === 'running'}>
      {hasStops ? job.result && t('knight.pruning', job.result) : t('knight.noStops')}
    </p>
  );
}

export function WatchTab({ page }: { page: KnightPage }): JSX.Element {
  const lettering = useLettering();
  const { t, write } = lettering;
  const { size, path, form, search, watching } = page;
  const { value: spec, problem } = useMemo(
    () => catching(() => specOf({ size, path, form, search })),
    [size, path, form, search],
  );
  const subject = useMemo(() => spec && knightSubject(lettering, spec), [lettering, spec]);
  const why = spec?.kind === 'tour' && whyNoTour(spec.question);
  return (
    <>
      <div className={styles.knightQuestion}>
        <Segments
          label={t('queens.strategy')}
          options={SEARCHES.map((id) => [id, t(`knight.search.${id}`)])}
          value={search}
          onChange={(id) => knightPage.edit({ search: id, watching: UNWATCHED })}
        />
        <QuestionForm
          page={page}
          fields={search === 'paths' ? FIELDS : ['from']}
          problem={problem}
        />
      </div>
      {spec?.kind === 'paths' && page.isPresenting && (
        <p className="projected">{describeQuestion(lettering, spec.question)}</p>
      )}
      {spec?.kind === 'paths' && <Pruning question={spec.question} />}
      {why && (
        <p className="note projected">
          {t(`knight.noTour.${why}`, { size, from: write(spec.question.from) })}
        </p>
      )}
      {subject ? (
        <Watch
          subject={subject}
          watching={watching}
          onWatch={(reached) => knightPage.step({ watching: reached })}
        />
      ) : (
        <Stage board={<LectureBoard scene={knightScene(size, [], 0)} />} caption="" />
      )}
    </>
  );
}
