import { useState, type JSX } from 'react';
import type { SchoolClass } from '../../core/school/records';
import type { Reason } from '../../core/sync/api';
import { useT } from '../../i18n/language';
import { teacherOfTab } from '../../state/sync/account';
import { ask, reasonOf } from '../../state/sync/ask';
import { syncNow } from '../../state/sync/schedule';
import { Button } from '../../ui/controls/Button';
import { DenialAlert } from '../../ui/controls/DenialAlert';
import { Dialog } from '../../ui/controls/Dialog';
import { Checkbox } from '../../ui/controls/fields';
import { Invite } from './Invite';
import { useColleagues } from './use-colleagues';

export function ColleaguesDialog({
  own,
  onClose,
}: {
  own: SchoolClass;
  onClose: () => void;
}): JSX.Element {
  const t = useT();
  const { others, trouble, setAll } = useColleagues(own.id);
  const [reason, setReason] = useState<Reason>();
  const owner = others?.find(({ role }) => role === 'owner');
  const show = (teacher: string, isShared: boolean): void =>
    setAll((all) =>
      all?.map((one) =>
        one.id === teacher ? { ...one, role: isShared ? 'colleague' : undefined } : one,
      ),
    );
  async function share(teacher: string, isShared: boolean): Promise<void> {
    setReason(undefined);
    show(teacher, isShared);
    try {
      await ask('share', { classId: own.id, teacher, isShared });
      await syncNow();
    } catch (error) {
      show(teacher, !isShared);
      setReason(reasonOf(error));
    }
  }
  return (
    <Dialog title={t('colleagues.of', own)} onClose={onClose}>
      <DenialAlert reason={trouble ?? reason} />
      {owner ? (
        <>
          <p className="user-text">{t('colleagues.sharedBy', owner)}</p>
          <div className="row">
            <Button onClick={() => void share(teacherOfTab!.id, false)}>
              {t('colleagues.leave')}
            </Button>
          </div>
        </>
      ) : (
        others && (
          <>
            <p>{t(others.length > 0 ? 'colleagues.about' : 'colleagues.none')}</p>
            <div className="user-text">
              {others.map(({ id, name, role }) => (
                <Checkbox
                  key={id}
                  label={name}
                  checked={!!role}
                  onChange={(isOn) => void share(id, isOn)}
                />
              ))}
            </div>
            <Invite />
          </>
        )
      )}
    </Dialog>
  );
}
