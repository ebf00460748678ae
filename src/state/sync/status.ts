import { create } from 'zustand';
import type { SchoolRecord } from '../../core/school/records';
import type { Key } from '../../core/school/school';
import type { Objection, Reason } from '../../core/sync/api';
import { teacherOfTab } from './account';

/** How this window's exchanges with the server are going. */
interface Status {
  /** Why a teacher's last one failed. */
  readonly trouble: Reason | undefined;
  /** The same for each pupil. */
  readonly troubles: Readonly<Record<string, Reason>>;
  /** The server has more for this copy than it has sent so far. */
  readonly isLoading: boolean;
  /** A record that was refused is not sent again until it changes, or the page is opened anew. */
  readonly refusals: ReadonlyMap<
    Key,
    { readonly record: SchoolRecord; readonly objection: Objection }
  >;
}

export const useStatus = create<Status>(() => ({
  trouble: undefined,
  troubles: {},
  isLoading: !!teacherOfTab,
  refusals: new Map(),
}));
