import { useMemo, useState, type JSX } from 'react';
import { makeNativeFen } from '../../core/notation/fen';
import { withResult } from '../../core/pdn/result';
import { makePdn } from '../../core/pdn/write';
import { useT } from '../../i18n/language';
import { CopyField } from '../../sharing/CopyField';
import { download } from '../../sharing/download';
import { Button } from '../../ui/controls/Button';
import { Tabs } from '../../ui/controls/Tabs';
import type { Situation } from './situation';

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
