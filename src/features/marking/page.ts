import type { Position } from '../../core/board/position';
import { parseReplyQuery, replyQuery, testQuery } from '../../core/marking/link';
import type { Reply } from '../../core/marking/reply';
import { paramOf, parseDiagramQuery, type Query } from '../../core/notation/link';
import { makeQuery } from '../../core/notation/prolog';
import { Refusal } from '../../core/problem';
import { PageStore } from '../../state/routing/page';
import { makeOrdinal, parseCount, parseOrdinal } from '../../state/routing/params';

export interface MarkingPage {
  /** Without one, the screen is the table of a class's marks. */
  readonly position: Position | undefined;
  readonly reply: Reply | undefined;
  readonly title: string;
  /** The route on the board. With neither, it is the first that has a fault. */
  readonly solution: bigint | undefined;
  readonly missing: bigint | undefined;
  /** Without it, the route is shown to its end, or to its bad hop. */
  readonly hop: number | undefined;
}

function parse(params: URLSearchParams): MarkingPage {
  const diagram = paramOf(params, 'fen') === undefined ? undefined : parseDiagramQuery(params);
  if (diagram && !makeQuery(diagram.position)) throw new Refusal('bad-link');
  return {
    position: diagram?.position,
    reply: diagram && parseReplyQuery(params),
    title: diagram?.title ?? '',
    solution: parseOrdinal(params, 'solution'),
    missing: parseOrdinal(params, 'missing'),
    hop: params.has('hop') ? parseCount(params, 'hop') : undefined,
  };
}

const make = ({ position, reply, title, solution, missing, hop }: MarkingPage): Query =>
  position
    ? {
        ...testQuery(position),
        ...replyQuery(reply),
        title,
        solution: makeOrdinal(solution),
        missing: makeOrdinal(missing),
        hop,
      }
    : {};

export const markingPage = new PageStore<MarkingPage>('check', { parse, make });
