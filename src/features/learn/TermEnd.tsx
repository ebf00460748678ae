import { useEffect, useEffectEvent, useMemo, useState, type JSX } from 'react';
import type { RulesId } from '../../core/board/rule-sets';
import { LONGEST_NAME } from '../../core/class/names';
import { sourceOfTest } from '../../core/class/source';
import { TEST_FORMS, testOf, type Lesson } from '../../core/lessons/course';
import { LESSONS_PER_TERM, type Term } from '../../core/lessons/syllabus';
import { joined } from '../../core/pdn/comments';
import { exerciseKey } from '../../core/sets/entry';
import { Exercise } from '../../draughts/exercise/Exercise';
import { Certificates } from '../../draughts/pupil/Certificates';
import { HandInDialog } from '../../draughts/pupil/HandInDialog';
import { Medal } from '../../draughts/pupil/Medal';
import { PupilBar } from '../../draughts/pupil/PupilBar';
import { useOwnMoves } from '../../draughts/pupil/use-own-moves';
import { UNTOUCHED } from '../../draughts/exercise/tried';
import { useT } from '../../i18n/language';
import { useWorkingOn } from '../../state/live/at-work';
import { UNTESTED, type TestRecord } from '../../state/trail';
import { addToScore, changeTrail, clearScores, trailOf, useWork } from '../../state/progress';
import type { Scorecard } from '../../state/scorecard';
import { Button, LinkButton } from '../../ui/controls/Button';
import { Dots } from '../../ui/controls/Dots';
import { TextField } from '../../ui/controls/TextField';
import { Workbench } from '../../ui/layout/Workbench';
import finish from '../../draughts/pupil/finish.module.css';
import task from '../../draughts/pupil/pupil.module.css';
import { goTo, hashOf, learnPage, type LearnPage } from './page';
import { hasPassed, PASS_MARK } from './standing';

interface TermEndProps {
  readonly page: LearnPage;
  readonly course: readonly Lesson[];
  readonly term: Term;
}

const isRight = (card: Scorecard | undefined): boolean => !!card?.solved && card.mistakes === 0;
const isAnswered = (card: Scorecard | undefined): boolean =>
  !!card && (card.solved || card.mistakes > 0);

const open = (at: number): void => learnPage.step({ part: 'test', at, tried: UNTOUCHED });

function Test({ page, course, term }: TermEndProps): JSX.Element {
  const { rules } = page;
  const t = useT(rules);
  const work = useWork();
  const record = trailOf(work, rules).tests[term] ?? UNTESTED;
  const entries = useMemo(() => testOf(course, term, record.round), [course, term, record.round]);
  const cards = entries.map((entry) => work.scores[exerciseKey(entry)]);
  const [right, total] = [cards.filter(isRight).length, entries.length];
  const firstOpen = cards.findIndex((card) => !isAnswered(card));
  const [isHandingIn, setHandingIn] = useState(false);
  const moves = useOwnMoves(page.tried, (tried) => learnPage.step({ tried }));
  const { at } = page;
  const entry = at === undefined ? undefined : entries[at];
  const set = useMemo(
    () => ({
      name: t('learn.testOf', { term }),
      entries,
      source: sourceOfTest(rules, term, record.round % TEST_FORMS),
    }),
    [t, term, entries, rules, record.round],
  );
  useWorkingOn(set, at ?? total);
  const isOver = at !== undefined && !entry;

  const save = useEffectEvent((change: Partial<TestRecord>) =>
    changeTrail(rules, ({ tests }) => ({ tests: { ...tests, [term]: { ...record, ...change } } })),
  );
  useEffect(() => {
    if (right > record.best) save({ best: right, at: Date.now() });
  }, [right, record.best]);

  function retake(): void {
    clearScores(testOf(course, term, record.round + 1).map(exerciseKey));
    changeTrail(rules, ({ tests }) => ({
      tests: { ...tests, [term]: { ...record, round: record.round + 1 } },
    }));
    open(0);
  }

  if (entry) {
    const go = (): void => open(at! + 1);
    const heading = (
      <p className={task.taskProgress}>
        <Dots done={cards.map(isRight)} current={at} />
        {t('practice.position', { number: at! + 1, total })}
      </p>
    );
    return (
      <Workbench layout="pupil" notice={heading}>
        <Exercise
          key={`${record.round} ${at}`}
          entry={entry}
          {...moves}
          onScore={(event) => addToScore(exerciseKey(entry), event)}
          leave={{ label: t(isAnswered(cards[at!]) ? 'action.next' : 'practice.skip'), go }}
          next={{ label: t('action.next'), go }}
        />
      </Workbench>
    );
  }
  const hasResult = isOver || firstOpen < 0;
  const isPassed = right >= PASS_MARK;
  const needs = t('test.needs', { count: PASS_MARK });
  return (
    <section className={`card stack ${finish.finish}`}>
      <Medal isWon={hasResult && isPassed} />
      <div role="status">
        <p className="headline">
          {hasResult ? t(isPassed ? 'test.passed' : 'test.notYet') : t(`term.${term}`)}
        </p>{' '}
        <p>
          {hasResult
            ? joined(t('test.result', { right, total }), isPassed ? '' : needs)
            : `${t('test.intro', { total })} ${needs}`}
        </p>
      </div>
      <div className="row">
        {record.best >= PASS_MARK && (
          <LinkButton main primary href={hashOf({ term, part: 'certificate' })}>
            {t('test.toCertificate')}
          </LinkButton>
        )}
        {firstOpen >= 0 && (
          <Button main primary={!isPassed} onClick={() => open(firstOpen)}>
            {t(cards.some(isAnswered) || isOver ? 'action.continue' : 'pupil.start')}
          </Button>
        )}
        {hasResult && (
          <Button main primary={!isPassed && firstOpen < 0} onClick={retake}>
            {t('test.again')}
          </Button>
        )}
      </div>
      {hasResult && <Button onClick={() => setHandingIn(true)}>{t('handIn.title')}</Button>}
      {isHandingIn && (
        <HandInDialog
          set={set}
          onChanged={() => learnPage.step({ at: undefined })}
          onClose={() => setHandingIn(false)}
        />
      )}
    </section>
  );
}

function Award({
  rules,
  term,
  record,
}: {
  rules: RulesId;
  term: Term;
  record: TestRecord;
}): JSX.Element {
  const t = useT(rules);
  const work = useWork();
  const [name, setName] = useState(work.name);
  return (
    <Certificates
      awards={[
        {
          name,
          deed: t('certificate.passed', { term: t(`term.${term}`) }),
          detail: t('certificate.score', {
            right: record.best,
            total: LESSONS_PER_TERM,
            rules: t(`rules.${rules}`),
          }),
          at: record.at,
        },
      ]}
    >
      <TextField
        isBare
        label={t('handIn.name')}
        value={name}
        limit={LONGEST_NAME}
        onChange={setName}
      />
      <LinkButton href={hashOf({ term, part: 'test' })}>{t('learn.testOf', { term })}</LinkButton>
    </Certificates>
  );
}

/** A term's test, and the certificate of whoever has passed it. */
export function TermEnd(props: TermEndProps): JSX.Element {
  const {
    page: { rules, part },
    term,
  } = props;
  const t = useT(rules);
  const trail = trailOf(useWork(), rules);
  return (
    <>
      <PupilBar title={t('learn.testOf', { term })} onLeave={() => goTo()} />
      {part === 'certificate' && hasPassed(trail, term) ? (
        <Award rules={rules} term={term} record={trail.tests[term]!} />
      ) : (
        <Test {...props} />
      )}
    </>
  );
}
