import { parsePlace, placeQuery, type Place } from '../../draughts/pupil/place';
import { PageStore } from '../../state/routing/page';
import { parseSource, sourceQuery, type SetSource } from '../../state/routing/use-linked-set';

export interface PracticePage extends Place {
  readonly source: SetSource;
}

export const practicePage = new PageStore<PracticePage>('practice', {
  parse: (params) => ({
    source: parseSource(params),
    ...parsePlace(params),
  }),
  make: (page) => ({ ...sourceQuery(page.source), ...placeQuery(page) }),
});
