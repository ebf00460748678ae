import { useMemo, useState, type JSX } from 'react';
import { makeHash } from '../../../core/notation/link';
import type { Assignment } from '../../../core/school/records';
import { lessonOf, setIdIn, testIn } from '../../../core/school/source';
import { packSet } from '../../../core/sets/set-link';
import { useT } from '../../../i18n/language';
import { nameOfAssignment } from '../../../i18n/school';
import { givingOf, sourceQuery } from '../../../state/routing/use-linked-set';
import { Icon } from '../../../ui/controls/Icon';
import { Button } from '../../../ui/controls/Button';
import { HandInDialog } from '../../../draughts/pupil/HandInDialog';
import { isDone, type Task } from './use-tasks';
import styles from './home.module.css';

const MOST_SHOWN = 4;

function hashOfWork(assignment: Assignment): string {
  const [ref, test] = [lessonOf(assignment.source), testIn(assignment.source ?? '')];
  if (test) return makeHash('learn', { rules: test.rules, term: test.term, part: 'test' });
  if (ref)
    return makeHash('learn', { ...ref, part: ref.part === 'homework' ? ref.part : undefined });
  const [of, given] = [setIdIn(assignment.source), givingOf(assignment)];
  return makeHash(
    'practice',
    sourceQuery({ kind: 'packed', packed: packSet(assignment), of, given }),
  );
}

function TaskLink(task: Task): JSX.Element {
  const { assignment, isFresh, solved, total, isToHandIn } = task;
  const [isHandingIn, setHandingIn] = useState(false);
  const t = useT(lessonOf(assignment.source)?.rules);
  const href = useMemo(() => hashOfWork(assignment), [assignment]);
  const name = nameOfAssignment(t, assignment);
  const work = useMemo(() => ({ assignment, isFresh }), [assignment, isFresh]);
  const close = (): void => setHandingIn(false);
  return (
    <li>
      <a href={href} data-done={isDone(task) || undefined}>
        <Icon name={isDone(task) ? 'check' : 'home'} />
        <strong className="user-text">{name}</strong>{' '}
        <small>
          {!testIn(assignment.source ?? '') &&
            `${t('practice.solved', { solved, total })}${isToHandIn ? ' · ' : ''}`}
          {isToHandIn && <b>{t('handIn.notYet')}</b>}
        </small>
      </a>
      {isToHandIn && (
        <Button aria-description={name} onClick={() => setHandingIn(true)}>
          {t('handIn.title')}
        </Button>
      )}
      {isHandingIn && <HandInDialog title={name} work={work} onChanged={close} onClose={close} />}
    </li>
  );
}

/** The latest stays in view when it is done, and older ones only until then. */
export function Homework({ tasks }: { tasks: readonly Task[] }): JSX.Element | false {
  const t = useT();
  const shown = tasks
    .filter((task, i) => i === 0 || !isDone(task))
    .filter(({ isToHandIn }, i) => i < (isToHandIn ? 2 : 1) * MOST_SHOWN);
  const list = (some: readonly Task[]): JSX.Element => (
    <ul className={styles.homework}>
      {some.map((task) => (
        <TaskLink key={task.assignment.id} {...task} />
      ))}
    </ul>
  );
  return (
    tasks.length > 0 && (
      <section className="stack" aria-label={t('card.homework')}>
        <h3>{t('card.homework')}</h3>
        {list(shown)}
        {tasks.length > shown.length && (
          <details>
            <summary>{t('card.earlier')}</summary>
            {list(tasks.filter((task) => !shown.includes(task)))}
          </details>
        )}
      </section>
    )
  );
}
