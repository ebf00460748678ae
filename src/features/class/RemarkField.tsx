import { useState, type ChangeEvent, type JSX } from 'react';
import { noteOn, WHOLE_YEAR } from '../../core/school/notes';
import { LONGEST_REMARK, type Pupil } from '../../core/school/records';
import { useT } from '../../i18n/language';
import { writeNote } from '../../state/school/classes';
import { useSchool } from '../../state/school/store';

/** Each key is saved. What goes past the limit stays in the box, to be shortened. */
export function RemarkField({ pupil, column }: { pupil: Pupil; column: string }): JSX.Element {
  const t = useT();
  const stored = useSchool((school) => noteOn(school, pupil.id, column)?.remark ?? '');
  const [typed, setTyped] = useState<string>();
  const isTooLong = (typed ?? '').length > LONGEST_REMARK;
  const field = {
    'aria-label': `${t('marks.remark')}: ${pupil.name}`,
    'aria-invalid': isTooLong,
    value: typed ?? stored,
    onBlur: () => isTooLong || setTyped(undefined),
    onChange({ target: { value } }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>): void {
      setTyped(value);
      writeNote(pupil, column, { remark: value.slice(0, LONGEST_REMARK) });
    },
  };
  return (
    <>
      {column === WHOLE_YEAR ? (
        <textarea rows={2} placeholder={t('report.write')} {...field} />
      ) : (
        <input enterKeyHint="next" placeholder={t('marks.remark')} {...field} />
      )}
      {isTooLong && <small role="alert">{t('marks.tooLong', { max: LONGEST_REMARK })}</small>}
    </>
  );
}
