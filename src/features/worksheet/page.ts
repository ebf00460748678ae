import { PageStore } from '../../state/routing/page';
import {
  makeFlag,
  makePageStart,
  parseChoice,
  parseFlag,
  parsePageStart,
} from '../../state/routing/params';
import { parseSource, sourceQuery, type SetSource } from '../../state/routing/use-linked-set';

export const PAPERS = ['A4', 'letter'] as const;
export const PER_PAGE = [2, 4, 6] as const;
/** A larger set prints in parts. It divides by every number a page. */
export const MOST_AT_ONCE = 120;

export interface WorksheetPage {
  readonly source: SetSource;
  /** These two follow the set until they are chosen. */
  readonly heading: string | undefined;
  readonly perPage: number | undefined;
  readonly paper: (typeof PAPERS)[number];
  readonly hasKey: boolean;
  readonly hasB: boolean;
  readonly hasCodes: boolean;
  /** Answers are drawn, for pupils who cannot write moves yet. A lesson knows that by itself. */
  readonly isDrawn: boolean;
  readonly offset: bigint;
}

export const worksheetPage = new PageStore<WorksheetPage>('worksheet', {
  parse: (params) => ({
    source: parseSource(params),
    heading: params.get('heading') ?? undefined,
    perPage: PER_PAGE.find((count) => String(count) === params.get('per')),
    paper: parseChoice(params, 'paper', PAPERS),
    hasKey: params.get('key') !== '0',
    hasB: parseFlag(params, 'b'),
    hasCodes: params.get('qr') !== '0',
    isDrawn: parseFlag(params, 'draw'),
    offset: parsePageStart(params, MOST_AT_ONCE),
  }),
  make: ({ source, heading, perPage, paper, hasKey, hasB, hasCodes, isDrawn, offset }) => ({
    ...sourceQuery(source),
    heading,
    per: perPage,
    paper: paper === PAPERS[0] ? undefined : paper,
    key: hasKey ? undefined : 0,
    b: makeFlag(hasB),
    qr: hasCodes ? undefined : 0,
    draw: makeFlag(isDrawn),
    page: makePageStart(offset, MOST_AT_ONCE),
  }),
});
