import { PageStore } from '../../state/routing/page';
import { makeFlag, parseFlag } from '../../state/routing/params';

interface LivePage {
  /** The window shows only how to join, and whatever is put on the projector. */
  readonly isProjector: boolean;
  /** The tablet that is looked at. */
  readonly peer: string | undefined;
}

export const livePage = new PageStore<LivePage>('live', {
  parse: (params) => ({
    isProjector: parseFlag(params, 'projector'),
    peer: params.get('tablet') ?? undefined,
  }),
  make: ({ isProjector, peer }) => ({ projector: makeFlag(isProjector), tablet: peer }),
});
