import { useMemo, useState, type JSX } from 'react';
import { workersIn } from '../core/school/progress';
import { useT } from '../i18n/language';
import { useNameOrder } from '../i18n/name-order';
import { ExportAll } from '../saving/backup/ExportAll';
import { useWholeSchool } from '../state/school/store';
import { forgetPupil, useWorkers } from '../state/school/work';
import { IconButton } from '../ui/controls/Button';
import { Confirm } from '../ui/controls/Confirm';
import { forgetSeatOf } from '../features/join/seat';
import { teacherOfTab } from '../state/sync/account';

/** Everyone who has worked at this device, each of whom a teacher can erase from it. */
export function DevicePupils(): JSX.Element | undefined {
  const t = useT();
  const byName = useNameOrder();
  const [school, workers] = [useWholeSchool(), useWorkers()];
  const [doomed, doom] = useState<{ id: string; name: string }>();
  const pupils = useMemo(() => {
    const seated = workers.flatMap(({ id, name }) => (name ? [[id, name] as const] : []));
    return [...new Map([...workersIn(school), ...seated])]
      .map(([id, name]) => ({ id, name: name || t('device.unnamed') }))
      .sort(byName);
  }, [school, workers, byName, t]);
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
        <Confirm
          title={t('device.erase', doomed)}
          yes={t('bin.erase')}
          onYes={erase}
          onClose={() => doom(undefined)}
        >
          <p>{t('device.forGood')}</p>
        </Confirm>
      )}
    </details>
  );
}
