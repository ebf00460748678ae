import { useMemo, useState, type JSX } from 'react';
import { testOf, type Lesson } from '../../core/lessons/course';
import type { Term } from '../../core/lessons/syllabus';
import type { Worker } from '../../core/school/commands/work';
import {
  bestTake,
  takesOf,
  isRight,
  PASS_MARK,
  takeFor,
  type Score,
} from '../../core/school/progress';
import { UNTOUCHED } from '../../draughts/exercise/tried';
import { HandInDialog } from '../../draughts/pupil/HandInDialog';
import { Medal } from '../../draughts/pupil/Medal';
import { Runner } from '../../draughts/pupil/Runner';
import { useT } from '../../i18n/language';
import { sentences } from '../../i18n/sentences';
import { useWorkingOn } from '../../state/live/at-work';
import { useWholeSchool } from '../../state/school/store';
import { recordTry } from '../../state/school/work';
import { Button, LinkButton } from '../../ui/controls/Button';
import { Dots } from '../../ui/controls/Dots';
import finish from '../../draughts/pupil/finish.module.css';
import task from '../../draughts/pupil/pupil.module.css';
import { hashOf, learnPage, type LearnPage } from './page';
import { noteWorkUnder, useForms } from './standing';
import { Delivery } from '../../draughts/pupil/Delivery';
import { useDelivery } from '../../state/sync/delivery';

interface TermTestProps {
  readonly page: LearnPage;
  readonly course: readonly Lesson[];
  readonly term: Term;
  readonly taker: Worker;
  readonly hasPassed: boolean;
  /** Gives the test to the other of a pair. */
  readonly onHandOver: (() => void) | undefined;
}

const isAnswered = ({ isSolved, mistakes }: Score): boolean => isSolved || mistakes > 0;

const open = (at: number): void => learnPage.step({ part: 'test', at, tried: UNTOUCHED });

export function TermTest({
  page,
  course,
  term,
  taker,
  hasPassed,
  onHandOver,
}: TermTestProps): JSX.Element {
  const { rules, at } = page;
  const t = useT(rules);
  const [school, forms] = [useWholeSchool(), useForms(course, term)];
  const takes = useMemo(() => takesOf(school, taker.id, forms), [school, taker.id, forms]);
  const [openedAt] = useState(() => Date.now());
  const {
    id: take,
    form,
    scores,
    right,
  } = useMemo(
    () => takeFor(takes, forms, page.take, openedAt),
    [takes, forms, page.take, openedAt],
  );
  const work = forms[form]!;
  const entries = useMemo(() => testOf(course, term, form), [course, term, form]);
  const total = entries.length;
  const firstOpen = scores.findIndex((score) => !isAnswered(score));
  const delivery = useDelivery();
  const [isHandingIn, setHandingIn] = useState(false);
  // The teacher's wall counts what the test does.
  const counted = useMemo(
    () => scores.map((own) => ({ ...own, isSolved: isRight(own) })),
    [scores],
  );
  useWorkingOn(work, counted, at ?? total, taker.id);

  const entry = at === undefined ? undefined : entries[at];
  if (entry) {
    const go = (): void => open(at! + 1);
    return (
      <Runner
        turn={`${take} ${at}`}
        heading={
          <p className={task.taskProgress}>
            <Dots done={scores.map(isRight)} current={at} />
            {t('practice.position', { number: at! + 1, total })}
          </p>
        }
        entry={entry}
        tried={page.tried}
        onTried={(tried) => learnPage.step({ tried })}
        onScore={(event) => {
          noteWorkUnder(rules);
          recordTry(work, at!, event, { take, taker });
        }}
        leave={{ label: t(isAnswered(scores[at!]!) ? 'action.next' : 'practice.skip'), go }}
        next={{ label: t('action.next'), go }}
      />
    );
  }

  const retake = (): void =>
    learnPage.step({ take: Math.max(Date.now(), take + 1), at: 0, tried: UNTOUCHED });
  // Back may bring the end of a test to someone who has not taken it.
  const isOver = at !== undefined && scores.some(isAnswered);
  const isPassed = right >= PASS_MARK;
  const hasResult = isOver || isPassed || firstOpen < 0;
  // The teacher counts the best go, which may have been at the other form.
  const best = bestTake(takes);
  const needs = t('test.needs', { count: PASS_MARK });
  return (
    <section className={`card stack ${finish.finish}`}>
      <Medal isWon={hasPassed || isPassed} />
      <div role="status">
        <p className="headline">
          {hasResult
            ? t(isPassed ? 'test.passed' : hasPassed ? 'test.stillPassed' : 'test.notYet')
            : t(`term.${term}`)}
        </p>{' '}
        <p>
          {hasResult
            ? sentences(t('test.result', { right, total }), !isPassed && !hasPassed && needs)
            : `${t('test.intro', { total })} ${needs}`}
        </p>
      </div>
      <div className="row">
        {hasPassed && (
          <LinkButton main primary href={hashOf({ term, part: 'certificate' })}>
            {t('test.toCertificate')}
          </LinkButton>
        )}
        {firstOpen >= 0 && (
          <Button main primary={!hasPassed} onClick={() => open(firstOpen)}>
            {t(scores.some(isAnswered) ? 'action.continue' : 'pupil.start')}
          </Button>
        )}
        {hasResult && (
          <Button main primary={!hasPassed && firstOpen < 0} onClick={retake}>
            {t('test.again')}
          </Button>
        )}
        {onHandOver && (
          <Button main onClick={onHandOver}>
            {t('pupil.change')}
          </Button>
        )}
      </div>
      {(hasResult || hasPassed || scores.some(isAnswered)) &&
        (delivery ? (
          <Delivery />
        ) : (
          <Button onClick={() => setHandingIn(true)}>{t('handIn.title')}</Button>
        ))}
      {isHandingIn && (
        <HandInDialog
          title={t('learn.testOf', { term })}
          work={forms[best?.form ?? form]!}
          onChanged={() => learnPage.step({ at: undefined, take: undefined })}
          onClose={() => setHandingIn(false)}
        />
      )}
    </section>
  );
}
