import type { ClassTournament } from '../../core/school/classes';
import type { Pupil, SchoolClass } from '../../core/school/records';
import { PageStore } from '../../state/routing/page';
import {
  makeFlag,
  makeOrdinal,
  parseChoice,
  parseFlag,
  parseOrdinal,
} from '../../state/routing/params';

export const VIEWS = ['round', 'standings', 'certificates'] as const;

export interface TournamentPage {
  readonly classId: string | undefined;
  /** Without one, the class's latest. `new` asks for another. */
  readonly id: string | undefined;
  readonly view: (typeof VIEWS)[number];
  /** From 0. Without one, the last. */
  readonly round: number | undefined;
  readonly isPresenting: boolean;
}

export const tournamentPage = new PageStore<TournamentPage>('tournament', {
  parse: (params) => ({
    classId: params.get('class') ?? undefined,
    id: params.get('id') ?? undefined,
    view: parseChoice(params, 'view', VIEWS),
    round: params.has('round') ? Number(parseOrdinal(params, 'round')) : undefined,
    isPresenting: parseFlag(params, 'present'),
  }),
  make: ({ classId, id, view, round, isPresenting }) => ({
    class: classId,
    id,
    view: view === VIEWS[0] ? undefined : view,
    round: makeOrdinal(round),
    present: makeFlag(isPresenting),
  }),
});

/** A class's tournament. */
export interface Contest {
  readonly own: SchoolClass;
  readonly pupils: readonly Pupil[];
  readonly tournament: ClassTournament;
  /** Of a pupil or a team. */
  readonly nameOf: (id: string) => string;
}

export const presentIn = ({ pupils, tournament }: Contest): string[] =>
  pupils.flatMap(({ id }) => (tournament.absent.includes(id) ? [] : id));
