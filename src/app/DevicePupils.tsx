import { useMemo, useState, type JSX } from 'react';
import { workersIn } from '../core/school/progress';
import { useLanguage, useT } from '../i18n/language';
import { ExportAll } from '../saving/backup/ExportAll';
import { useWholeSchool } from '../state/school/store';
import { forgetPupil, useWorkers } from '../state/school/work';
import { Button, IconButton } from '../ui/controls/Button';
import { Dialog } from '../ui/controls/Dialog';
import { forgetSeatOf } from '../features/join/seat';
import { teacherOfTab } from '../state/sync/account';

/** Everyone who has worked at this device, each of whom a teacher can erase from it. */
export function DevicePupils(): JSX.Element | undefined {
  const t = useT();
  const { language } = useLanguage();
  const [school, workers] = [useWholeSchool(), useWorkers()];
  const [doomed, doom] = useState<{ id: string; name: string }>();
  const pupils = useMemo(() => {
    const seated = workers.flatMap(({ id, name }) => (name ? [[id, name] as const] : []));
    const { compare } = new Intl.Collator(language, { numeric: true });
    return [...new Map([...workersIn(school), ...seated])]
      .map(([id, name]) => ({ id, name: name || t('device.unnamed') }))
      .sort((a, b) => compare(a.name, b.name));
  }, [school, workers, language, t]);
  if (pupils.length === 0 || teacherOfTab) return undefined;

  function erase(): void {
    forgetPupil(doomed!.id);
    forgetSeatOf(doomed!.id);
    doom(undefined);
  }
  return (
    <details>
      <summary>{t('device.pupils', { count: pupils.length })}</summary>
      <div className="stack">
        <ul className="plain-list stack">
          {pupils.map((pupil) => (
            <li key={pupil.id} className="spread">
              <span className="user-text">{pupil.name}</span>
              <IconButton icon="bin" label={t('device.erase', pupil)} onClick={() => doom(pupil)} />
            </li>
          ))}
        </ul>
        <div className="row">
          <ExportAll />
        </div>
      </div>
      {doomed && (
        <Dialog title={t('device.erase', doomed)} onClose={() => doom(undefined)}>
          <p>{t('device.forGood')}</p>
          <div className="row">
            <Button primary onClick={() => doom(undefined)}>
              {t('action.back')}
            </Button>
            <Button onClick={erase}>{t('bin.erase')}</Button>
          </div>
        </Dialog>
      )}
    </details>
  );
}
