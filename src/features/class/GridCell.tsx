import { memo, type JSX } from 'react';
import { makeHash } from '../../core/notation/link';
import type { Grade, Tally } from '../../core/school/grades';
import type { Pupil } from '../../core/school/records';
import type { Translate } from '../../i18n/translate';
import { Icon } from '../../ui/controls/Icon';
import { rowIn, type Column } from './year';

/** Nearly done, under way, or stuck on most of what was tried. A lesson that is just begun is no failure. */
const toneOf = ({ solved, tried, asked }: Tally): Grade =>
  solved >= 0.8 * asked ? 'at-once' : 2 * solved >= tried ? 'helped' : 'unsolved';

const shareOf = ({ solved, asked }: Tally): string => `${solved}/${asked}`;

interface GridCellProps extends Pick<Column, 'name' | 'main' | 'homework'> {
  readonly t: Translate;
  readonly pupil: Pupil;
}

/** A pupil's work in one column. A lesson's colour is that of its exercises, and its homework stands below. */
export const GridCell = memo(function GridCell({
  t,
  pupil,
  ...column
}: GridCellProps): JSX.Element {
  const [main, homework] = [column.main, column.homework].map((own) => rowIn(own, pupil.id)?.tally);
  if (!main && !homework)
    return column.main?.assignment.pupils?.includes(pupil.id) === false ? (
      <td data-unasked>
        <span className="unseen">{t('year.notGiven')}</span>
      </td>
    ) : (
      <td />
    );
  if (main?.pending || homework?.pending)
    return (
      <td aria-busy>
        <Icon name="more" />
      </td>
    );
  const solved = (tally: Tally): string => t('practice.solved', { ...tally, total: tally.asked });
  const words = [
    `${pupil.name}, ${column.name}: ${main ? solved(main) : t('class.notHandedIn')}`,
    ...(homework ? [`${t('course.homework')}: ${solved(homework)}`] : []),
  ].join('. ');
  const { assignment } = (main ? column.main : column.homework)!;
  return (
    <td data-grade={main ? toneOf(main) : 'untried'} data-homework={homework && ''}>
      <a href={makeHash('class', { id: assignment.id })} aria-label={words} title={words}>
        {main ? shareOf(main) : '–'}
        {homework && (
          <small>
            <Icon name="home" /> {shareOf(homework)}
          </small>
        )}
      </a>
    </td>
  );
});
