import { makeHash } from '../../core/notation/link';
import type { Session } from '../../core/sync/api';
import { navigate } from '../../state/routing/address';
import { beginSession } from '../../state/sync/teacher';

/** Another teacher's copy needs a new page, which must open on the classes. */
export async function enter(session: Session): Promise<void> {
  await beginSession(session);
  navigate(makeHash('class'), 'replace');
}
