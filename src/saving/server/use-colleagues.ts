import { useEffect, useState } from 'react';
import type { Colleague, Reason } from '../../core/sync/api';
import { useNameOrder } from '../../i18n/name-order';
import { teacherOfTab } from '../../state/sync/account';
import { ask, reasonOf } from '../../state/sync/ask';
import { syncNow } from '../../state/sync/schedule';

/** The server's other teachers, with the part that each has in a class. */
export function useColleagues(classId?: string): {
  others: Colleague[] | undefined;
  trouble: Reason | undefined;
  setAll: (
    change: (all: readonly Colleague[] | undefined) => readonly Colleague[] | undefined,
  ) => void;
} {
  const [all, setAll] = useState<readonly Colleague[]>();
  const [trouble, setTrouble] = useState<Reason>();
  const byName = useNameOrder();
  useEffect(() => {
    // The server must have a class or a set before it can be passed on.
    syncNow()
      .then(() => ask('colleagues', { classId }))
      .then(setAll, (error: unknown) => setTrouble(reasonOf(error)));
  }, [classId]);
  const others = all?.filter(({ id }) => id !== teacherOfTab?.id).sort(byName);
  return { others, trouble, setAll };
}
