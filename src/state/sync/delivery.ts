import { unsentIn } from '../../core/sync/copy';
import { useStore } from '../school/store';
import { useWorkerIds } from '../school/work';
import { hasPass, useAccount } from './account';
import { useStatus } from './status';

/** How the work of those at the device reaches their teacher. It is nothing where they must hand it in. */
export function useDelivery(): 'arrived' | 'on-its-way' | 'waiting' | undefined {
  const pupils = useWorkerIds();
  const { troubles, refusals } = useStatus();
  const own = pupils.flatMap((pupil) => troubles[pupil] ?? []);
  const isTheirs = (record: object): boolean =>
    'pupil' in record && pupils.some((pupil) => pupil === record.pupil);
  const havePasses = useAccount(({ passes }) => pupils.every((pupil) => hasPass(pupil, passes)));
  const isVolatile = useStore((store) => store.isVolatile);
  const isSent = useStore((copy) => havePasses && !unsentIn(copy).some(isTheirs));
  if (
    !havePasses ||
    isVolatile ||
    [...refusals.values()].some(({ record }) => isTheirs(record) || record.kind === 'assignment') ||
    own.includes('unknown-card')
  )
    return undefined;
  return isSent ? 'arrived' : own.length > 0 ? 'waiting' : 'on-its-way';
}
