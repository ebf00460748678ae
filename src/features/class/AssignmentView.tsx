import { useMemo, useState, type JSX } from 'react';
import { makeHash } from '../../core/notation/link';
import { driftOf } from '../../core/school/assignment';
import { inClass } from '../../core/school/commands/results';
import type { Assignment, SchoolClass } from '../../core/school/records';
import {
  onPaperAlone,
  audienceOf,
  dateOf,
  handedInAt,
  missingFrom,
} from '../../core/school/results';
import { find, findLive, keyOf } from '../../core/school/school';
import { testIn, lessonOf, setIdIn } from '../../core/school/source';
import { casesIn, hardOnes, type Table } from '../../core/school/table';
import { packSet } from '../../core/sets/set-link';
import { announceMove } from '../../draughts/classes/result-notices';
import { useDates, useT } from '../../i18n/language';
import { nameOfAssignment } from '../../i18n/school';
import { useNameOrder } from '../../i18n/name-order';
import { deleteWithUndo } from '../../saving/save-notices';
import { navigate } from '../../state/routing/address';
import { makePageStart } from '../../state/routing/params';
import { useClasses } from '../../state/school/classes';
import { dispatch, schoolNow, useWholeSchool } from '../../state/school/store';
import { Button } from '../../ui/controls/Button';
import { Menu } from '../../ui/controls/fields';
import { Pager } from '../../ui/controls/Pager';
import { pageOf } from '../../ui/controls/paging';
import { linesOfTable } from './csv';
import { Judging } from '../../draughts/classes/Judging';
import { NewClassDialog } from './NewClassDialog';
import { classPage, ROWS } from './page';
import { Positions } from './Positions';
import { Legend, ResultsTable } from './ResultsTable';
import { RowDialog } from './RowDialog';
import { withNotes } from '../../draughts/classes/year';
import { useIsPrinting } from '../../ui/use-is-printing';
import { downloadCsv } from '../../sharing/csv';
import styles from './class.module.css';

function IntoClass({
  assignment,
  names,
}: {
  assignment: Assignment;
  names: readonly string[];
}): JSX.Element {
  const t = useT();
  const classes = useClasses();
  const [isNaming, setNaming] = useState(false);
  function put(classId: string): void {
    const school = schoolNow();
    void dispatch({ kind: 'put-in-class', assignment: assignment.id, classId });
    announceMove(t, find(school, 'class', classId)!.name, handedInAt(school, assignment.id), () =>
      navigate(makeHash('class', { id: assignment.id })),
    );
    classPage.step({ id: inClass(assignment, classId).id });
  }
  return (
    <>
      <Menu
        label={t('class.into')}
        options={[...classes.map(({ id, name }) => [id, name] as const), ['+', t('class.new')]]}
        onChange={(id) => (id === '+' ? setNaming(true) : put(id))}
      />
      {isNaming && (
        <NewClassDialog
          names={`${names.join('\n')}\n`}
          onMade={put}
          onClose={() => setNaming(false)}
        />
      )}
    </>
  );
}

/** When a set was given and to whom, and how it has been changed since. */
function Origin({ assignment }: { assignment: Assignment }): JSX.Element | false {
  const t = useT();
  const [school, writeDate] = [useWholeSchool(), useDates()];
  const { givenAt, pupils, source } = assignment;
  const set = findLive(school, 'set', setIdIn(source));
  const drift = set && driftOf(assignment, set);
  const names = audienceOf(school, assignment).map(({ name }) => name);
  const sentences = [
    set &&
      givenAt &&
      dateOf(school, assignment) === givenAt &&
      t('class.givenOn', { date: writeDate(givenAt) }),
    pupils && t('class.givenTo', { names: names.join(', ') }),
    drift?.isRenamed && t('class.setRenamed', { name: set!.name }),
    drift?.isChanged && t('class.setChanged'),
  ].filter(Boolean);
  const hasDrifted = drift?.isRenamed || drift?.isChanged;
  return (
    sentences.length > 0 && (
      <p className={hasDrifted ? 'note' : 'muted user-text'}>{sentences.join(' ')}</p>
    )
  );
}

interface AssignmentViewProps {
  readonly table: Table;
  readonly own: SchoolClass | undefined;
  readonly offset: bigint;
}

/** One assignment: who did what, and where the class went wrong. */
export function AssignmentView({ table: unsorted, own, offset }: AssignmentViewProps): JSX.Element {
  const { assignment } = unsorted;
  const t = useT(lessonOf(assignment.source)?.rules);
  const byName = useNameOrder();
  const name = nameOfAssignment(t, assignment);
  const table = useMemo(
    () => ({ ...unsorted, rows: unsorted.rows.toSorted(byName) }),
    [unsorted, byName],
  );
  const { rows } = table;
  const { place, items } = useMemo(() => pageOf(rows, offset, ROWS), [rows, offset]);
  const cases = useMemo(() => {
    const shown = casesIn(table, items);
    return shown.length > 0 ? shown : casesIn(table, rows);
  }, [table, items, rows]);
  const isPrinting = useIsPrinting();
  const [edited, edit] = useState<string>();
  const row = rows.find(({ key }) => key === edited);
  const school = useWholeSchool();
  // Only those who take a test again get its second form, so nobody owes it.
  const isOwed = !testIn(assignment.source ?? '')?.form;
  const missing = (isOwed ? missingFrom(school, assignment, rows) : []).sort((a, b) =>
    byName({ name: a }, { name: b }),
  );
  const [missed, onPaper] = [hardOnes(table), onPaperAlone(school, assignment, rows)];

  const presentMissed = (): void =>
    navigate(makeHash('present', { set: packSet({ name, entries: withNotes(missed) }) }));

  function remove(): void {
    const keys = [assignment, ...rows.flatMap(({ sittings }) => sittings)].map(keyOf);
    classPage.step({ id: undefined, classId: own?.id, offset: 0n });
    deleteWithUndo(t('class.deleted', { name }), keys);
  }

  return (
    <>
      <Origin assignment={assignment} />
      <p role="status" className="user-text">
        {t('class.count', { count: rows.length })}{' '}
        {onPaper > 0 && `${t('class.onPaper', { number: onPaper })} `}
        {missing.length > 0
          ? t('class.missing', { names: missing.join(', ') })
          : isOwed && (own || assignment.roll) && t('class.noneMissing')}
      </p>
      <div className={`row ${styles.classActions}`}>
        {missed.length > 0 && (
          <Button primary onClick={presentMissed}>
            {t('class.presentMissed', { count: missed.length })}
          </Button>
        )}
        {!own && (
          <IntoClass
            assignment={assignment}
            names={[...rows.map((other) => other.name), ...missing]}
          />
        )}
        <Button
          inactive={cases.length > 0}
          onClick={() => downloadCsv(name, linesOfTable(t, table, missing))}
        >
          {t('class.csv')}
        </Button>
        <Button onClick={remove}>{t('class.delete')}</Button>
      </div>
      <Legend hasUnasked={table.judged.some((judged) => judged?.isExercise === false)} />
      <ResultsTable
        id={assignment.id}
        page={makePageStart(offset, ROWS)}
        entries={assignment.entries}
        rows={isPrinting ? rows : items}
        onEdit={edit}
      />
      <Judging cases={cases} />
      {!isPrinting && <Pager {...place} onGoTo={(index) => classPage.step({ offset: index })} />}
      <Positions table={table} />
      {row && <RowDialog table={table} row={row} onClose={() => edit(undefined)} />}
    </>
  );
}
