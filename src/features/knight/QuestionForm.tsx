import type { JSX } from 'react';
import { useLettering } from '../../backtracking/use-lettering';
import { squareAt } from '../../core/board/square';
import { parseSquare } from '../../core/notation/squares';
import { catching, type Problem } from '../../core/problem';
import { Alert } from '../../ui/controls/messages';
import { ProblemAlert } from '../../ui/controls/ProblemAlert';
import { SettledField } from '../../ui/controls/SettledField';
import { ask, FIELDS, formOf, type KnightForm, type KnightPage } from './page';
import styles from './knight.module.css';

interface QuestionFormProps {
  readonly page: KnightPage;
  readonly fields?: readonly (keyof KnightForm)[];
  readonly problem: Problem | undefined;
}

/** The command's names for the numbers that can be out of range. */
const FIELD_NAMED: Readonly<Record<string, keyof KnightForm | undefined>> = {
  jumps: 'jumps',
  'to-row': 'toRow',
};

export function QuestionForm({ page, fields = FIELDS, problem }: QuestionFormProps): JSX.Element {
  const { t, write } = useLettering();
  const form = formOf(page);
  /** A square that can be read is shown as the user has chosen to see squares. */
  const shown = (text: string): string =>
    text.replace(
      /[^\s,;:]+(?=[\s,;]|$)/g,
      (name) => catching(() => write(parseSquare(name, page.size))).value ?? name,
    );
  const named = problem?.kind === 'range' && FIELD_NAMED[problem.other];
  const empty = (['from', 'jumps'] as const).find(
    (field) => fields.includes(field) && !form[field].trim(),
  );
  return (
    <>
      <div className={styles.knightForm}>
        {fields.map((field) => (
          <SettledField
            key={field}
            label={t(`knight.field.${field}`)}
            value={shown(form[field])}
            placeholder={field === 'via' ? `2:${write(squareAt(5, 4))}` : undefined}
            onSettle={(text) => ask({ [field]: text })}
          />
        ))}
      </div>
      {empty ? (
        <Alert>{t('knight.fillIn', { field: t(`knight.field.${empty}`) })}</Alert>
      ) : (
        <ProblemAlert
          problem={named ? { ...problem, other: t(`knight.field.${named}`) } : problem}
        />
      )}
    </>
  );
}
