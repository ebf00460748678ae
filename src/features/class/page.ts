import { PageStore } from '../../state/page';
import {
  makeOrdinal,
  makePageStart,
  parseCount,
  parseOrdinal,
  parsePageStart,
} from '../../state/params';

/** A whole class, and no more cells than a page draws at once. */
export const ROWS = 35;

export interface ClassPage {
  /** The register. Without one, the latest is shown. */
  readonly id: string | undefined;
  /** A hand-in that the address brings. It leaves the address once it is stored. */
  readonly handIn: string | undefined;
  readonly offset: bigint;
  /** The pupil whose tries are replayed, at which position, and where in them. */
  readonly pupil: string | undefined;
  readonly at: number;
  readonly step: number;
  readonly hop: number;
}

export const AT_TABLE = { pupil: undefined, at: 0, step: 0, hop: 0 };

export const classPage = new PageStore<ClassPage>('class', {
  parse: (params) => ({
    id: params.get('id') ?? undefined,
    handIn: params.get('in') ?? undefined,
    offset: parsePageStart(params, ROWS),
    pupil: params.get('pupil') ?? undefined,
    at: Number(parseOrdinal(params, 'at') ?? 0),
    step: Number(parseOrdinal(params, 'try') ?? 0),
    hop: parseCount(params, 'hop'),
  }),
  make: ({ id, handIn, offset, pupil, at, step, hop }) => ({
    id,
    in: handIn,
    page: makePageStart(offset, ROWS),
    pupil,
    at: makeOrdinal(at || undefined),
    try: makeOrdinal(step || undefined),
    hop: hop || undefined,
  }),
});
