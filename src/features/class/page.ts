import { PageStore } from '../../state/routing/page';
import {
  makeOrdinal,
  makePageStart,
  parseChoice,
  parseCount,
  parseOrdinal,
  parsePageStart,
} from '../../state/routing/params';

/** A whole class, and no more cells than a page draws at once. */
export const ROWS = 35;

export const TABS = ['year', 'pupils', 'reports', 'games'] as const;

export interface ClassPage {
  /** The class that is shown, and one of its pupils. */
  readonly classId: string | undefined;
  readonly tab: (typeof TABS)[number];
  readonly member: string | undefined;
  /** The grid's column that is being written in, and the pupil to begin with. */
  readonly mark: string | undefined;
  readonly focus: string | undefined;
  /** A table of results. With neither this nor a class, what was used last is shown. */
  readonly id: string | undefined;
  /** A hand-in that the address brings. It leaves the address once it is stored. */
  readonly handIn: string | undefined;
  readonly offset: bigint;
  /** The row whose tries are replayed, at which position, and where in them. */
  readonly pupil: string | undefined;
  readonly at: number;
  readonly step: number;
  readonly hop: number;
}

export const AT_TABLE = { pupil: undefined, at: 0, step: 0, hop: 0 };

export const classPage = new PageStore<ClassPage>('class', {
  parse: (params) => ({
    classId: params.get('class') ?? undefined,
    tab: parseChoice(params, 'tab', TABS),
    member: params.get('member') ?? undefined,
    mark: params.get('mark') ?? undefined,
    focus: params.get('focus') ?? undefined,
    id: params.get('id') ?? undefined,
    handIn: params.get('in') ?? undefined,
    offset: parsePageStart(params, ROWS),
    pupil: params.get('pupil') ?? undefined,
    at: Number(parseOrdinal(params, 'at') ?? 0),
    step: Number(parseOrdinal(params, 'try') ?? 0),
    hop: parseCount(params, 'hop'),
  }),
  make: ({ classId, tab, member, mark, focus, id, handIn, offset, pupil, at, step, hop }) => ({
    class: classId,
    tab: tab === TABS[0] ? undefined : tab,
    member,
    mark,
    focus,
    id,
    in: handIn,
    page: makePageStart(offset, ROWS),
    pupil,
    at: makeOrdinal(at || undefined),
    try: makeOrdinal(step || undefined),
    hop: hop || undefined,
  }),
});
