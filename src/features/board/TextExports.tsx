import { useMemo, useState, type JSX } from 'react';
import type { Diagram } from '../../core/board/diagram';
import { legalAlong } from '../../core/game/referee';
import type { Staged } from '../../core/game/staged';
import { lineOf, studyOf } from '../../core/game/study';
import { makeNativeFen } from '../../core/notation/fen';
import { makeQuery } from '../../core/notation/prolog';
import { makePdn } from '../../core/pdn/write';
import { useT } from '../../i18n/language';
import { CopyField } from '../../sharing/CopyField';
import { download } from '../../sharing/download';
import { Button } from '../../ui/controls/Button';
import { Tabs } from '../../ui/controls/Tabs';
import { useJob } from '../../workers/use-job';

const FORMS = ['fen', 'pdn', 'prolog'] as const;
const EXTENSIONS = { fen: 'fen', pdn: 'pdn', prolog: 'pl' };

export default function TextExports({
  diagram,
  line,
  hidesAnswer,
}: {
  hidesAnswer: boolean;
  diagram: Diagram;
  line: readonly Staged[];
}): JSX.Element {
  const t = useT();
  const { position, title } = diagram;
  const [form, setForm] = useState<(typeof FORMS)[number]>('fen');
  const query = makeQuery(position);
  // A capture that the rules do not allow would make a game that no program reads.
  const moves = useMemo(
    () =>
      legalAlong(
        position,
        line.map(({ replay }) => replay.path),
      ),
    [position, line],
  );
  const answer = useJob(
    'prologAnswer',
    form === 'prolog' && query && !hidesAnswer ? [position] : undefined,
  );
  const text = {
    fen: makeNativeFen(position),
    pdn: makePdn({
      ...studyOf(diagram),
      moves: lineOf(moves),
    }),
    prolog: query && `${query}\n${answer.result ?? ''}`,
  }[form];

  return (
    <section>
      <Tabs
        label={t('share.text')}
        tabs={FORMS.map((id) => [id, t(`share.form.${id}`)])}
        current={form}
        onChange={setForm}
      >
        {text ? (
          <CopyField label={t(`share.about.${form}`)} text={text} rows={4}>
            <Button onClick={() => download(text, title, EXTENSIONS[form])}>
              {t('share.download')}
            </Button>
          </CopyField>
        ) : (
          <p className="note">{t('share.noQuery')}</p>
        )}
        {answer.status === 'done' && !answer.result && (
          <p className="note">{t('share.noAnswer')}</p>
        )}
      </Tabs>
    </section>
  );
}
