import { useEffect, useState } from 'react';
import { pupilsOf } from '../../core/school/classes';
import type { Codes, Reason } from '../../core/sync/api';
import { useStore } from '../../state/school/store';
import { teacherOfTab } from '../../state/sync/account';
import { ask, reasonOf } from '../../state/sync/ask';
import { useStatus } from '../../state/sync/status';

interface Fetched {
  /** Nothing while they are on their way. */
  readonly codes?: Codes;
  /** The pupils that the server had when it was asked. */
  readonly known?: string;
  readonly reason?: Reason;
}

/** The codes of a class's cards. They are asked for each time, and this browser never stores them. */
export function useCodes(
  classId: string,
): Fetched & { readonly replace: (pupils: string[]) => Promise<void> } {
  const [fetched, setFetched] = useState<Fetched>({});
  const known = useStore(({ bases }) =>
    pupilsOf(bases, classId)
      .map(({ id }) => id)
      .join(),
  );
  const trouble = useStatus((status) => status.trouble);
  useEffect(() => {
    if (!teacherOfTab || !known) return undefined;
    let isCurrent = true;
    const settle = (next: Fetched): unknown => isCurrent && setFetched(next);
    ask('cards', { classId }).then(
      (codes) => settle({ codes, known }),
      (error: unknown) => settle({ reason: reasonOf(error) }),
    );
    return () => void (isCurrent = false);
  }, [classId, known, trouble]);
  return {
    ...fetched,
    ...(!fetched.codes && trouble && { reason: trouble }),
    replace: async (pupils) =>
      setFetched({ codes: await ask('replace-cards', { classId, pupils }), known }),
  };
}
