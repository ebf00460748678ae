import type { Column } from '../../core/school/columns';
import { placeOf } from '../../core/school/diary';
import { sortedBy } from '../../core/tasks/random';
import {
  useEffect,
  useEffectEvent,
  useRef,
  useState,
  type FocusEvent,
  type JSX,
  type KeyboardEvent,
} from 'react';
import { timetableOf } from '../../core/lessons/timetable';
import { useLessonSet } from '../../state/routing/use-linked-set';
import { noteOn, parseMark } from '../../core/school/notes';
import { type Note, type PaperMark, type Pupil, type SchoolClass } from '../../core/school/records';
import { hasMissed } from '../../core/school/register';
import { useT } from '../../i18n/language';
import { markMissed, writeNote } from '../../state/school/classes';
import { useWholeSchool } from '../../state/school/store';
import { Button } from '../../ui/controls/Button';
import { Select } from '../../ui/controls/fields';
import { isUsingKeys } from '../../ui/controls/focus';
import { bringIntoView } from '../../ui/controls/reveal';
import { useNow } from '../../ui/use-now';
import { classPage } from './page';
import { RemarkField } from './RemarkField';
import styles from './marks.module.css';

type Part = 'main' | 'homework';

/** As in a spreadsheet: Enter and the arrows stay in their column. */
function moveInColumn(event: KeyboardEvent): void {
  const rows = { Enter: event.shiftKey ? -1 : 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
  const cell = event.target instanceof HTMLInputElement ? event.target.closest('td') : null;
  if (!rows || !cell || cell.querySelector('[aria-invalid=true]')) return;
  const row = cell.parentElement![rows > 0 ? 'nextElementSibling' : 'previousElementSibling'];
  const next = row?.children[cell.cellIndex]?.querySelector('input');
  event.preventDefault();
  next?.focus();
  next?.select();
}

interface MarkFieldProps {
  readonly label: string;
  readonly mark: PaperMark | undefined;
  readonly outOf: number;
  readonly takesFocus: boolean;
  readonly onChange: (mark: PaperMark | undefined) => void;
}

/** Each key is saved. What is no mark stays in the box, with the reason, and the mark from before the typing stays stored. */
function MarkField({ label, mark, outOf, takesFocus, onChange }: MarkFieldProps): JSX.Element {
  const t = useT();
  const [typed, setTyped] = useState<{ text: string; over: PaperMark | undefined }>();
  const isMark = (text: string): boolean => text.trim() === '' || !!parseMark(text, outOf);
  const isWrong = !!typed && !isMark(typed.text);
  function type(text: string): void {
    const over = typed ? typed.over : mark;
    setTyped({ text, over });
    onChange(isMark(text) ? parseMark(text, outOf) : over);
  }
  // A larger total can make a mark of what was refused.
  const onTotal = useEffectEvent(() => {
    if (!typed || isWrong) return;
    onChange(parseMark(typed.text, outOf));
    setTyped(undefined);
  });
  useEffect(() => onTotal(), [outOf]);
  return (
    <>
      <input
        aria-label={label}
        aria-invalid={isWrong}
        inputMode="numeric"
        enterKeyHint="next"
        autoComplete="off"
        // oxlint-disable-next-line jsx-a11y/no-autofocus -- The teacher has just pressed this pupil's cell.
        autoFocus={takesFocus}
        value={
          typed?.text ??
          (mark ? (mark.asked === outOf ? mark.solved : `${mark.solved}/${mark.asked}`) : '')
        }
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => type(target.value)}
        onBlur={() => isWrong || setTyped(undefined)}
      />
      {isWrong && (
        <small role="alert" ref={bringIntoView}>
          {t('marks.bad', { max: outOf })}
        </small>
      )}
    </>
  );
}

function OutOf({
  label,
  value,
  onChange,
}: {
  label: string;
  value: number;
  onChange: (value: number) => void;
}): JSX.Element {
  const t = useT();
  const most = Math.max(value, 30);
  return (
    <th scope="col">
      {label}
      <Select
        label={`${label}: ${t('marks.outOf', { number: value })}`}
        value={value}
        options={Array.from({ length: most }, (_, i) => [
          most - i,
          t('marks.outOf', { number: most - i }),
        ])}
        onChange={onChange}
      />
    </th>
  );
}

/** On a phone, the pupil's name is on a line above the field. */
function revealRow({ currentTarget }: FocusEvent): void {
  if (isUsingKeys()) bringIntoView(currentTarget);
}

interface MarkSheetProps {
  readonly own: SchoolClass;
  readonly columns: readonly Column[];
  readonly column: Column;
  readonly pupils: readonly Pupil[];
  /** The pupil whose cell was pressed. */
  readonly first: string | undefined;
}

/** One column of the grid, opened up to be written in. */
export function MarkSheet({
  own: schoolClass,
  columns,
  column,
  pupils,
  first = pupils[0]?.id,
}: MarkSheetProps): JSX.Element {
  const [t, school] = [useT(), useWholeSchool()];
  const sheet = useRef<HTMLDivElement>(null);
  const notes = pupils.map(({ id }) => noteOn(school, id, column.key));
  const parts: Part[] = column.lesson ? ['main', 'homework'] : ['main'];
  const lesson = column.lesson ?? 1;
  const { reached, diary } = placeOf(school, schoolClass, useNow());
  // Nobody can have missed a lesson that is yet to come.
  const isAhead =
    (column.lesson ?? 0) > reached &&
    !diary.some((entry) => entry.lesson === lesson && entry.as !== 'untaught') &&
    !notes.some((note) => note?.main ?? note?.homework);
  const story = useLessonSet({ rules: schoolClass.rules, lesson, part: 'story' }).entries;
  // A class on paper does only as many as its plan has time for.
  const sizes = column.lesson
    ? { ...column.sizes, main: timetableOf(lesson, story.length).exercisesOnWood }
    : column.sizes;
  function usual(part: Part): number {
    const totals = [sizes[part], ...notes.flatMap((note) => note?.[part]?.asked ?? [])];
    const timesOf = (total: number): number =>
      totals.slice(1).filter((own) => own === total).length;
    return sortedBy(totals, (total) => -timesOf(total))[0]!;
  }
  const [outOf, setOutOf] = useState({ main: usual('main'), homework: usual('homework') });
  const labelOf = (part: Part): string =>
    t(part === 'homework' ? 'course.homework' : column.lesson ? 'screen.worksheet' : 'marks.right');
  const write = (pupil: Pupil, change: Partial<Note>): void => writeNote(pupil, column.key, change);

  /** Marks that were entered against the old total follow it, where they fit. One that has had a total of its own keeps that. */
  function changeOutOf(part: Part, asked: number): void {
    for (const [i, pupil] of pupils.entries()) {
      const mark = notes[i]?.[part];
      if (!mark || mark.hasOwnTotal) continue;
      const follows = mark.asked === outOf[part] && mark.solved <= asked;
      write(pupil, { [part]: follows ? { ...mark, asked } : { ...mark, hasOwnTotal: true } });
    }
    setOutOf({ ...outOf, [part]: asked });
  }

  /** What is no mark has not been saved, so the sheet stays open on it. */
  function close(): void {
    const wrong = sheet.current?.querySelector<HTMLElement>('[aria-invalid=true]');
    if (wrong) wrong.focus();
    else classPage.step({ mark: undefined, focus: undefined });
  }
  return (
    <div className="stack">
      <div className="spread wraps">
        <Select
          label={t('marks.column')}
          value={column.key}
          options={columns.map(({ key, name }) => [key, name])}
          onChange={(mark) => classPage.step({ mark, focus: undefined })}
        />
        <Button primary data-unprinted onClick={close}>
          {t('marks.done')}
        </Button>
      </div>
      <p className="muted" data-unprinted>
        {t('marks.how')} {isAhead && t('marks.ahead')}{' '}
        {!column.lesson && !column.satAt && t('marks.dayless')}
      </p>
      <div ref={sheet} className={styles.sheet}>
        <table aria-label={column.name}>
          <thead>
            <tr>
              <th scope="col">{t('class.pupil')}</th>
              {parts.map((part) => (
                <OutOf
                  key={part}
                  label={labelOf(part)}
                  value={outOf[part]}
                  onChange={(asked) => changeOutOf(part, asked)}
                />
              ))}
              <th scope="col">{t('marks.absent')}</th>
              <th scope="col">{t('marks.remark')}</th>
            </tr>
          </thead>
          {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- It hears the keys of its fields. */}
          <tbody onKeyDown={moveInColumn}>
            {pupils.map((pupil, i) => (
              <tr key={pupil.id} onFocus={revealRow}>
                <th scope="row" className="user-text">
                  {pupil.name}
                </th>
                {parts.map((part) => (
                  <td key={part}>
                    <MarkField
                      label={`${labelOf(part)}: ${pupil.name}`}
                      mark={notes[i]?.[part]}
                      outOf={outOf[part]}
                      takesFocus={part === 'main' && pupil.id === first}
                      onChange={(mark) => write(pupil, { [part]: mark })}
                    />
                  </td>
                ))}
                <td>
                  <label className="checkbox">
                    <input
                      type="checkbox"
                      aria-label={t('today.absent', pupil)}
                      disabled={isAhead && !notes[i]?.isAbsent}
                      checked={hasMissed(school, pupil.id, column)}
                      onChange={({ target }) => markMissed(pupil, column, target.checked)}
                    />
                  </label>
                </td>
                <td>
                  <RemarkField pupil={pupil} column={column.key} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}
