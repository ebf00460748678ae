import { useEffect, useEffectEvent, useMemo, useState, type JSX } from 'react';
import { makeHash, type Query } from '../../core/notation/link';
import { catching, type Problem } from '../../core/problem';
import { pupilsOf } from '../../core/school/classes';
import { unpackDelivery } from '../../core/school/inbox';
import type { Assignment, SchoolClass } from '../../core/school/records';
import { dateOf, rowsOf, tablesOf } from '../../core/school/results';
import { find } from '../../core/school/school';
import { lessonOf, sourceOfLesson } from '../../core/school/source';
import { casesIn } from '../../core/school/table';
import { announceReceived } from '../../draughts/classes/result-notices';
import { useT } from '../../i18n/language';
import { nameOfAssignment } from '../../i18n/school';
import { BackupButton } from '../../saving/backup/BackupButton';
import { Bin } from '../../saving/Bin';
import { ExportAll } from '../../saving/backup/ExportAll';
import { navigate, useAddress } from '../../state/routing/address';
import { usePage } from '../../state/routing/page';
import { chooseClass, useChosenClass, useClasses } from '../../state/school/classes';
import { receive, type Received } from '../../state/school/receive';
import {
  useIsLoaded,
  useSchool,
  useUnreadableCount,
  useWholeSchool,
} from '../../state/school/store';
import { Button, LinkButton } from '../../ui/controls/Button';
import { Alert } from '../../ui/controls/messages';
import { ProblemAlert } from '../../ui/controls/ProblemAlert';
import { lazyPart } from '../../ui/controls/lazy-part';
import { AssignmentView } from './AssignmentView';
import { ClassView } from './ClassView';
import { Judging } from '../../draughts/classes/Judging';
import { NewClassDialog } from './NewClassDialog';
import { classPage } from './page';
import { Tries } from './Tries';
import { useTables } from '../../draughts/classes/use-tables';
import { MoveOffer, WhereKept } from '../../saving/server/WhereKept';
import { useIsSignedOut, teacherOfTab } from '../../state/sync/account';
import { useStatus } from '../../state/sync/status';
import styles from './class.module.css';
import pages from '../../ui/layout/pages.module.css';

const Scanner = lazyPart(() => import('./Scanner'));

/** Stores the hand-in that the address brings. */
function useArrival(word: string | undefined): {
  isArriving: boolean;
  refusal?: Problem | undefined;
} {
  const t = useT();
  const [filed, setFiled] = useState<string>();
  const handIn = useMemo(
    () => (word === undefined ? undefined : catching(() => unpackDelivery(word))),
    [word],
  );
  const announce = useEffectEvent((received: Received) => {
    if (received.id && useAddress.getState().screen === 'class')
      classPage.step({ id: received.id, classId: undefined, handIn: undefined });
    setFiled(word);
    announceReceived(t, received);
  });
  useEffect(() => {
    if (handIn?.value) void receive([handIn.value]).then(announce);
  }, [handIn]);
  return { isArriving: !!handIn?.value && filed !== word, refusal: handIn?.problem };
}

/** A lesson's exercises and its homework are two tables, and each leads to the other. */
function TableHeading({
  table,
  own,
}: {
  table: Assignment;
  own: SchoolClass | undefined;
}): JSX.Element {
  const ref = lessonOf(table.source);
  const t = useT(ref?.rules);
  const part = ref?.part === 'homework' ? 'exercises' : 'homework';
  const source = ref && sourceOfLesson({ ...ref, part });
  const twin = useSchool((school) =>
    source ? tablesOf(school, own?.id).findLast((other) => other.source === source) : undefined,
  );
  return (
    <div className="spread wraps">
      <h2 className="user-text">{nameOfAssignment(t, table)}</h2>
      <div className={`row ${styles.classActions}`}>
        {twin && (
          <LinkButton href={makeHash('class', { id: twin.id })}>{t(`course.${part}`)}</LinkButton>
        )}
        {own && (
          <LinkButton href={makeHash('class', { class: own.id })}>{t('class.back')}</LinkButton>
        )}
      </div>
    </div>
  );
}

function Chooser({
  current,
  loose,
}: {
  current: string | undefined;
  loose: readonly Assignment[];
}): JSX.Element {
  const t = useT();
  const [school, classes, unreadable] = [useWholeSchool(), useClasses(), useUnreadableCount()];
  const [dialog, open] = useState<'class' | 'scanner'>();
  const link = (
    id: string,
    query: Query,
    name: string,
    detail: string,
    onClick?: () => void,
  ): JSX.Element => (
    <li key={id}>
      <a
        className="route-row"
        href={makeHash('class', query)}
        aria-current={id === current}
        onClick={onClick}
      >
        <span className="route-text">
          <span className="user-text">{name}</span> <small>{detail}</small>
        </span>
      </a>
    </li>
  );
  return (
    <aside className={`card stack ${styles.chooser}`} data-chosen={!!current || undefined}>
      <h2>{t('screen.class')}</h2>
      <ul className="plain-list">
        {classes.map(({ id, name }) =>
          link(
            id,
            { class: id },
            name,
            t('class.size', { count: pupilsOf(school, id).length }),
            () => chooseClass(id),
          ),
        )}
      </ul>
      <div className={`row ${styles.classActions}`}>
        <Button primary={!current} onClick={() => open('class')}>
          {t('class.new')}
        </Button>
        {'mediaDevices' in navigator && (
          <Button onClick={() => open('scanner')}>{t('scan.title')}</Button>
        )}
      </div>
      {!teacherOfTab && (
        <p className="muted" data-needed={!('mediaDevices' in navigator) || undefined}>
          {t('class.how')} {!('mediaDevices' in navigator) && t('scan.insecure')}
        </p>
      )}
      {loose.length > 0 && <h3>{t('class.loose')}</h3>}
      <ul className="plain-list">
        {loose.map((table) =>
          link(
            table.id,
            { id: table.id },
            nameOfAssignment(t, table),
            t('class.count', { count: rowsOf(school, table).length }),
          ),
        )}
      </ul>
      <div className={`row ${styles.classActions}`}>
        <ExportAll />
        <BackupButton />
      </div>
      <WhereKept />
      <Bin />
      {unreadable > 0 && <Alert>{t('sets.unreadable', { count: unreadable })}</Alert>}
      {dialog === 'class' && (
        <NewClassDialog
          onMade={(id) => navigate(makeHash('class', { class: id }))}
          onClose={() => open(undefined)}
        />
      )}
      {dialog === 'scanner' && <Scanner onClose={() => open(undefined)} />}
    </aside>
  );
}

export default function ClassScreen(): JSX.Element | null {
  const t = useT();
  const { page, problem } = usePage(classPage);
  const [school, isLoaded, classes] = [useWholeSchool(), useIsLoaded(), useClasses()];
  const [chosen, isLoading] = [useChosenClass(), useStatus((status) => status.isLoading)];
  const { isArriving, refusal } = useArrival(page.handIn);
  const isSignedOut = useIsSignedOut();
  const classOf = (id: string | undefined): SchoolClass | undefined =>
    classes.find((other) => other.id === id);
  const loose = useMemo(() => tablesOf(school, undefined).reverse(), [school]);
  const isNamed = page.id !== undefined || page.classId !== undefined;
  // A hand-in leads to its own table, so no grid is drawn on the way.
  const usual = isArriving ? undefined : (chosen ?? classes[0]);
  const named = find(school, 'assignment', page.id);
  const listed = named && dateOf(school, named) !== undefined ? named : undefined;
  const assignment = isNamed ? listed : usual || isArriving ? undefined : loose[0];
  const own = assignment ? classOf(assignment.classId) : isNamed ? classOf(page.classId) : usual;
  const [table] = useTables(useMemo(() => (assignment ? [assignment] : []), [assignment])) ?? [];
  if (!isLoaded) return null;

  const row = table?.rows.find(({ key }) => key === page.pupil);
  if (table && row?.steps[page.at]?.length)
    return row.grades[page.at] === 'pending' ? (
      <Judging cases={casesIn(table, [row])} />
    ) : (
      <Tries page={page} table={table} row={row} classId={own?.id} />
    );

  return (
    <div className={`${pages.page} ${styles.class}`}>
      <Chooser current={own?.id ?? assignment?.id} loose={loose} />
      <section className="card stack">
        <MoveOffer />
        <ProblemAlert problem={problem ?? refusal} />
        {isNamed && !assignment && !own && !isLoading && (
          <Alert>{t(isSignedOut ? 'server.signed-out' : 'class.gone')}</Alert>
        )}
        {assignment ? (
          <>
            <TableHeading table={assignment} own={own} />
            {table && (
              <AssignmentView key={assignment.id} table={table} own={own} offset={page.offset} />
            )}
          </>
        ) : own ? (
          <ClassView key={own.id} own={own} page={page} />
        ) : (
          !isNamed &&
          !isArriving &&
          !isLoading && (
            <p className="empty">{t(isSignedOut ? 'server.signed-out' : 'class.empty')}</p>
          )
        )}
      </section>
    </div>
  );
}
