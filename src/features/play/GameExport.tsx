import { useMemo, useState, type JSX } from 'react';
import { throughEnd } from '../../core/game/cursor';
import type { Study } from '../../core/game/study';
import { makeNativeFen } from '../../core/notation/fen';
import { resultOf, withTag } from '../../core/pdn/tags';
import { makePdn } from '../../core/pdn/write';
import { useT } from '../../i18n/language';
import { CopyField } from '../../sharing/CopyField';
import { download } from '../../sharing/download';
import { Button } from '../../ui/controls/Button';
import { Tabs } from '../../ui/controls/Tabs';
import { situationAt, type Situation } from './situation';

const RESULTS = { white: '1-0', black: '0-1', draw: '1/2-1/2' };
/** Where a game is worth two points. */
const DOUBLED = { white: '2-0', black: '0-2', draw: '1-1' };

/** A game that has ended on the board says so, unless it came with a result. */
function withResult(study: Study): Study {
  const { ending } = situationAt(study, throughEnd(study, []));
  if (!ending || resultOf(study.tags)) return study;
  const spellings = ['international', 'canadian'].includes(study.position.rules)
    ? DOUBLED
    : RESULTS;
  return { ...study, tags: withTag(study.tags, 'Result', spellings[ending.winner ?? 'draw']) };
}

const FORMS = ['pdn', 'fen'] as const;

export function GameExport({
  situation: { study, position },
}: {
  situation: Situation;
}): JSX.Element {
  const t = useT();
  const [form, setForm] = useState<(typeof FORMS)[number]>('pdn');
  const text = useMemo(
    () => (form === 'pdn' ? makePdn(withResult(study)) : makeNativeFen(position)),
    [form, study, position],
  );
  return (
    <section>
      <Tabs
        label={t('share.text')}
        tabs={FORMS.map((id) => [id, t(`share.form.${id}`)])}
        current={form}
        onChange={setForm}
      >
        <CopyField
          label={t(form === 'pdn' ? 'share.about.game' : 'share.about.fen')}
          text={text}
          rows={4}
        >
          <Button onClick={() => download(text, study.title, form)}>{t('share.download')}</Button>
        </CopyField>
      </Tabs>
    </section>
  );
}
