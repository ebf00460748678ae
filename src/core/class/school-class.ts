import * as v from 'valibot';
import { RULES_IDS, type RulesId } from '../board/rule-sets';
import { Refusal } from '../problem';
import { latestVersion, migrate, type Migration } from '../sets/migrate';
import { looseName, nameKey } from './names';
import { IdSchema, NameSchema } from './register';
import { RESULTS, TournamentSchema, type Tournament } from './tournament';

export const MOST_CLASSES = 100;

/** How pupils appear in links and on their tablets. */
export const GUISES = ['names', 'nicknames', 'pictures'] as const;

const MemberSchema = v.object({
  id: IdSchema,
  name: NameSchema,
  nickname: v.string(),
  /** From 1. It picks the pupil's picture, and stays when others leave. */
  number: v.number(),
});
export type Member = v.InferOutput<typeof MemberSchema>;

const GameSchema = v.object({
  id: IdSchema,
  at: v.number(),
  white: IdSchema,
  black: IdSchema,
  result: v.optional(v.picklist(RESULTS)),
  rules: v.picklist(RULES_IDS),
  size: v.number(),
  fen: v.string(),
  moves: v.string(),
});
/** One that was played in a live lesson. */
export type ClassGame = v.InferOutput<typeof GameSchema>;

const ClassSchema = v.object({
  version: v.number(),
  id: IdSchema,
  name: v.string(),
  rules: v.picklist(RULES_IDS),
  guise: v.picklist(GUISES),
  members: v.array(MemberSchema),
  tournaments: v.array(TournamentSchema),
  games: v.array(GameSchema),
});
export type SchoolClass = v.InferOutput<typeof ClassSchema>;

const MIGRATIONS: readonly Migration[] = [];

export const newClass = (id: string, name: string, rules: RulesId): SchoolClass => ({
  version: latestVersion(MIGRATIONS),
  id,
  name,
  rules,
  guise: 'names',
  members: [],
  tournaments: [],
  games: [],
});

export function parseClass(record: unknown): SchoolClass {
  const { success, output } = v.safeParse(ClassSchema, migrate(record, MIGRATIONS));
  if (!success) throw new Refusal('bad-class');
  return output;
}

/** Adds those whose names the class lacks. */
export function withMembers(
  own: SchoolClass,
  newcomers: readonly Pick<Member, 'id' | 'name'>[],
): SchoolClass {
  const names = new Set(own.members.map(({ name }) => nameKey(name)));
  const last = Math.max(0, ...own.members.map(({ number }) => number));
  const added = newcomers
    .filter(({ name }) => !names.has(nameKey(name)))
    .map((member, i) => ({ ...member, nickname: '', number: last + i + 1 }));
  return { ...own, members: [...own.members, ...added] };
}

/** All that either has. Where both have a thing, the first's is kept. */
export function joinClasses(kept: SchoolClass, added: SchoolClass): SchoolClass {
  const both = <Item extends { id: string }>(
    own: readonly Item[],
    others: readonly Item[],
  ): Item[] => [...own, ...others.filter(({ id }) => !own.some((item) => item.id === id))];
  const longer = (own: Tournament): Tournament =>
    added.tournaments.find(
      ({ id, rounds }) => id === own.id && rounds.length > own.rounds.length,
    ) ?? own;
  return {
    ...kept,
    members: both(kept.members, added.members),
    tournaments: both(kept.tournaments.map(longer), added.tournaments),
    games: both(kept.games, added.games),
  };
}

/** The one pupil who has a name, exactly or else but for its accents. */
export function memberNamed({ members }: SchoolClass, name: string): Member | undefined {
  const exact = members.find((member) => nameKey(member.name) === nameKey(name));
  const loose = members.filter((member) => looseName(member.name) === looseName(name));
  return exact ?? (loose.length === 1 ? loose[0] : undefined);
}
