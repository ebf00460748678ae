import { useEffect, useEffectEvent, useMemo, useState, type JSX } from 'react';
import { unpackHandIn } from '../../core/class/hand-in-link';
import type { SavedRegister } from '../../core/class/register';
import { keyOfName, rowsOf } from '../../core/class/rows';
import type { SchoolClass } from '../../core/class/school-class';
import { lessonOf, sourceOfLesson } from '../../core/class/source';
import { makeHash, type Query } from '../../core/notation/link';
import { catching, type Problem } from '../../core/problem';
import { sortedBy } from '../../core/tasks/random';
import { useT } from '../../i18n/language';
import { Bin } from '../../saving/Bin';
import { useChosenClass } from '../../draughts/classes/ClassChoice';
import { ExportAll } from '../../saving/ExportAll';
import { announceReceived } from '../../draughts/classes/result-notices';
import { navigate, useAddress } from '../../state/routing/address';
import { usePage } from '../../state/routing/page';
import { receive, tableIdOf, type Received } from '../../state/shelf/receive';
import { useShelf } from '../../state/shelf/store';
import { Button, LinkButton } from '../../ui/controls/Button';
import { Alert } from '../../ui/controls/messages';
import { ProblemAlert } from '../../ui/controls/ProblemAlert';
import { lazyPart } from '../../ui/controls/lazy-part';
import { useLatest } from '../../workers/use-job';
import { ClassView } from './ClassView';
import { NewClassDialog } from './NamesForm';
import { classPage } from './page';
import { RegisterView } from './RegisterView';
import { nameOfTable } from './report';
import { Tries } from './Tries';
import { useMarks } from './use-marks';
import { lastHandedIn } from './year';
import styles from './class.module.css';
import pages from '../../ui/layout/pages.module.css';

const Scanner = lazyPart(() => import('./Scanner'));

/** Stores the hand-in that the address brings. What is wrong with it, if anything. */
function useArrival(word: string | undefined): Problem | undefined {
  const t = useT();
  const handIn = useMemo(
    () => (word === undefined ? undefined : catching(() => unpackHandIn(word))),
    [word],
  );
  const announce = useEffectEvent((received: Received) => {
    if (received.id && useAddress.getState().screen === 'class')
      classPage.step({ id: received.id, classId: undefined, handIn: undefined });
    announceReceived(t, received);
  });
  useEffect(() => {
    if (handIn?.value) void receive([handIn.value]).then(announce);
  }, [handIn]);
  return handIn?.problem;
}

/** A lesson's exercises and its homework are two tables, and each leads to the other. */
function TableHeading({
  table,
  own,
}: {
  table: SavedRegister;
  own: SchoolClass | undefined;
}): JSX.Element {
  const ref = lessonOf(table.source);
  const t = useT(ref?.rules);
  const part = ref?.part === 'homework' ? 'exercises' : 'homework';
  const twinId = ref && tableIdOf(sourceOfLesson({ ...ref, part }), own?.id);
  const twin = useShelf(({ results }) => results.find(({ id }) => id === twinId));
  return (
    <div className="spread wraps">
      <h2 className="user-text">{nameOfTable(t, table)}</h2>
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

function Shelves({
  current,
  loose,
}: {
  current: string | undefined;
  loose: readonly SavedRegister[];
}): JSX.Element {
  const t = useT();
  const { classes, unreadableResults, unreadableClasses } = useShelf();
  const [dialog, open] = useState<'class' | 'scanner'>();
  const link = (id: string, query: Query, name: string, detail: string): JSX.Element => (
    <li key={id}>
      <a className="route-row" href={makeHash('class', query)} aria-current={id === current}>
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
        {classes.map(({ id, name, members }) =>
          link(id, { class: id }, name, t('class.size', { count: members.length })),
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
      <p className="muted" data-needed={!('mediaDevices' in navigator) || undefined}>
        {t('class.how')} {!('mediaDevices' in navigator) && t('scan.insecure')}
      </p>
      {loose.length > 0 && <h3>{t('class.loose')}</h3>}
      <ul className="plain-list">
        {loose.map((table) =>
          link(
            table.id,
            { id: table.id },
            nameOfTable(t, table),
            t('class.count', { count: rowsOf(table, undefined).length }),
          ),
        )}
      </ul>
      <div className="row">
        <ExportAll />
      </div>
      <Bin />
      {unreadableResults.length + unreadableClasses.length > 0 && (
        <Alert>{t('class.unreadable')}</Alert>
      )}
      {dialog === 'class' && (
        <NewClassDialog
          onMade={({ id }) => navigate(makeHash('class', { class: id }))}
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
  const { isLoaded, results, classes } = useShelf();
  const chosen = useChosenClass();
  const refusal = useArrival(page.handIn);
  const classOf = (id: string | undefined): SchoolClass | undefined =>
    classes.find((other) => other.id === id);
  const loose = sortedBy(
    results.filter(({ classId }) => !classOf(classId)),
    (other) => -lastHandedIn(other),
  );
  const isNamed = page.id !== undefined || page.classId !== undefined;
  const usual = chosen ?? classes[0];
  const table = isNamed ? results.find(({ id }) => id === page.id) : usual ? undefined : loose[0];
  const own = table ? classOf(table.classId) : isNamed ? classOf(page.classId) : usual;
  const marksOf = useMarks(useMemo(() => (table ? [table] : []), [table]));
  const fresh = table && marksOf(table);
  // While new tries are judged, the table stays as it was.
  const marked = useLatest(
    useMemo(() => table && fresh && { table, marks: fresh }, [table, fresh]),
    table?.id,
  );
  if (!isLoaded) return null;

  // Released links name the row by its name.
  const row =
    marked &&
    page.pupil &&
    rowsOf(marked.table, own).find(
      ({ key }) => key === page.pupil || key === keyOfName(page.pupil!),
    );
  const [entry, steps, marks] = [
    marked?.table.entries[page.at],
    row ? row.work.steps[page.at] : undefined,
    marked?.marks[page.at],
  ];
  if (row && entry && steps?.length && marks)
    return (
      <Tries
        page={page}
        name={row.name}
        entry={entry}
        steps={steps}
        marks={marks}
        classId={own?.id}
      />
    );

  return (
    <div className={`${pages.page} ${styles.class}`}>
      <Shelves current={own?.id ?? table?.id} loose={loose} />
      <section className="card stack">
        <ProblemAlert problem={problem ?? refusal} />
        {isNamed && !table && !own && <Alert>{t('class.gone')}</Alert>}
        {table ? (
          <>
            <TableHeading table={table} own={own} />
            {marked ? (
              <RegisterView key={table.id} {...marked} own={own} offset={page.offset} />
            ) : (
              <progress aria-label={t('job.progress')} />
            )}
          </>
        ) : own ? (
          <ClassView key={own.id} own={own} page={page} />
        ) : (
          !isNamed && <p className="empty">{t('class.empty')}</p>
        )}
      </section>
    </div>
  );
}
