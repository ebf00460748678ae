import { memo, type JSX } from 'react';
import { makeHash } from '../../core/notation/link';
import { attainmentsIn, type Column } from '../../core/school/columns';
import type { Grade } from '../../core/school/grades';
import { isPass, totalOf } from '../../core/lessons/pass-mark';
import type { Note, Pupil } from '../../core/school/records';
import type { Translate } from '../../i18n/translate';
import { sentences } from '../../i18n/sentences';
import { Icon } from '../../ui/controls/Icon';
import type { Attainment } from '../../core/school/notes';
import { testIn } from '../../core/school/source';
import { classPage } from './page';

/** Passed or nearly done, under way, or stuck on most of what was tried. A lesson that is just begun is no failure. */
function toneOf({ solved, asked, tally }: Attainment, isTest: boolean): Grade | 'unfinished' {
  if (isTest ? isPass({ solved, asked }) : solved / asked >= 0.8) return 'at-once';
  const tried = tally?.tried ?? asked;
  if (tried >= Math.min(3, asked) && 2 * solved < tried) return 'unsolved';
  // Nothing tells whether the rest of a test was skipped or not reached.
  return isTest && tried < totalOf({ solved, asked }) ? 'unfinished' : 'helped';
}

const shareOf = ({ solved, asked }: Attainment): string => `${solved}/${asked}`;

interface GridCellProps extends Pick<Column, 'name' | 'main' | 'homework'> {
  readonly t: Translate;
  readonly pupil: Pupil;
  readonly column: string;
  readonly note: Note | undefined;
  readonly isAbsent: boolean;
}

/**
 * A pupil's work in one column. A lesson's colour is that of its exercises, and its homework stands
 * below. It leads to the tries, or where there are none, to the place where a mark is written.
 */
export const GridCell = memo(function GridCell({
  t,
  pupil,
  column,
  note,
  isAbsent,
  ...tables
}: GridCellProps): JSX.Element {
  const { main, homework } = attainmentsIn(note, tables, pupil.id);
  const writing = { classId: pupil.classId, mark: column, focus: pupil.id };
  if (!main && !homework && !isAbsent && !note?.remark)
    return tables.main?.assignment.pupils?.includes(pupil.id) === false ? (
      <td data-unasked>
        <span className="unseen">{t('year.notGiven')}</span>
      </td>
    ) : (
      // A thousand empty cells must not be stops for the keyboard, which has Enter marks.
      <td data-empty onClick={() => classPage.edit(writing)} />
    );
  if (main?.tally?.pending || homework?.tally?.pending)
    return (
      <td aria-busy>
        <Icon name="more" />
      </td>
    );
  const solved = (own: Attainment): string =>
    sentences(
      t('practice.solved', { solved: own.solved, total: own.asked }),
      own.tally ? '' : `(${t('marks.onPaper')})`,
    );
  const words = [
    `${pupil.name}, ${tables.name}: ${main ? solved(main) : t(isAbsent ? 'marks.absent' : 'class.notHandedIn')}`,
    homework && `${t('course.homework')}: ${solved(homework)}`,
    main && isAbsent && t('marks.absent'),
    note?.remark,
  ]
    .filter(Boolean)
    .join('. ');
  const tried = main?.tally ? tables.main : !main && homework?.tally ? tables.homework : undefined;
  const href = makeHash(
    'class',
    tried ? { id: tried.assignment.id } : { class: pupil.classId, mark: column, focus: pupil.id },
  );
  return (
    <td
      data-grade={main ? toneOf(main, !!testIn(tables.main?.assignment.source ?? '')) : 'untried'}
      data-homework={homework && ''}
      data-remark={note?.remark ? '' : undefined}
    >
      <a href={href} aria-label={words} title={words}>
        {main ? shareOf(main) : isAbsent ? t('marks.absentShort') : '–'}
        {homework && (
          <small>
            <Icon name="home" /> {shareOf(homework)}
          </small>
        )}
      </a>
    </td>
  );
});
