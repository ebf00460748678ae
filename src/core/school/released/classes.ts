import * as v from 'valibot';
import { RULES_IDS } from '../../board/rule-sets';
import { Refusal } from '../../problem';
import { migrate } from '../../sets/migrate';
import { digest } from '../../tasks/random';
import { resultId } from '../round-copies';
import { tidyName } from '../names';
import { IdSchema, LABELS, NameSchema, type SchoolRecord } from '../records';
import { idInClass } from '../school';
import { DELAYS } from '../timeline';
import { RESULTS, SYSTEMS } from '../tournament';
import { assignmentOf, sittingOf, type Released, type Sheet } from './hand-ins';

/** Classes of version 1, which held their pupils, tournaments and games, and the tables of their results. */

const result = v.optional(v.picklist(RESULTS));
const rules = v.picklist(RULES_IDS);

const ClassSchema = v.object({
  id: IdSchema,
  name: v.string(),
  rules,
  guise: v.picklist(LABELS),
  members: v.array(
    v.object({ id: IdSchema, name: NameSchema, nickname: v.string(), number: v.number() }),
  ),
  tournaments: v.array(
    v.object({
      id: IdSchema,
      name: v.string(),
      system: v.picklist(SYSTEMS),
      absent: v.array(IdSchema),
      rounds: v.array(v.array(v.object({ white: IdSchema, black: v.optional(IdSchema), result }))),
    }),
  ),
  games: v.array(
    v.object({
      id: IdSchema,
      at: v.number(),
      white: IdSchema,
      black: IdSchema,
      result,
      rules,
      size: v.number(),
      fen: v.string(),
      moves: v.string(),
    }),
  ),
});

/** These had no revisions. What a device stored itself counts as later than a backup, and both as later than a hand-in. */
export const REVISIONS = { backup: 2, stored: 3 } as const;

export function recordsOfClass(stored: unknown, revision: number): SchoolRecord[] {
  const { success, output } = v.safeParse(ClassSchema, migrate(stored, []));
  if (!success) throw new Refusal('bad-class');
  const { id: classId, name, guise, members, tournaments, games } = output;
  const pupil = (id: string): string => idInClass(classId, id);
  const own = { revision, classId };
  return [
    { kind: 'class', id: classId, revision, name, rules: output.rules, labels: guise, madeAt: 0 },
    ...members.map((member): SchoolRecord => ({
      ...member,
      ...own,
      kind: 'pupil',
      id: pupil(member.id),
    })),
    ...games.map((game): SchoolRecord => ({
      ...game,
      ...own,
      kind: 'game',
      white: pupil(game.white),
      black: pupil(game.black),
    })),
    ...tournaments.flatMap(({ rounds, absent, ...head }, madeAt): SchoolRecord[] => [
      { ...head, ...own, kind: 'tournament', absent: absent.map(pupil), madeAt },
      ...rounds.flatMap((round, index): SchoolRecord[] => {
        const pairings = round.map(({ white, black }) => ({
          white: pupil(white),
          black: black && pupil(black),
        }));
        const id = digest(JSON.stringify([head.id, index, pairings]));
        const part = { ...own, tournament: head.id };
        return [
          { ...part, kind: 'round', id, index, pairings },
          ...round.flatMap((game): SchoolRecord[] =>
            game.result
              ? [
                  {
                    ...part,
                    kind: 'result',
                    id: resultId(id, pupil(game.white)),
                    result: game.result,
                  },
                ]
              : [],
          ),
        ];
      }),
    ]),
  ];
}

/** The positions of a sheet's last hand-in, and then any others that it has tries at. */
function columnsOf({ steps, given = steps.map((_, i) => i) }: Sheet, width: number): number[][] {
  const all = Array.from({ length: width }, (_, i) => i);
  return [
    all.filter((i) => given.includes(i)),
    all.filter((i) => !given.includes(i) && steps[i]?.length),
  ];
}

/** A table grew with every version of its set. Each version that a pupil last had becomes an assignment. */
export function recordsOfTable(table: Released, revision: number): SchoolRecord[] {
  const entries = [...table.entries].filter((entry) => typeof entry !== 'string');
  if (entries.length < table.entries.length) throw new Refusal('bad-hand-in');
  const parts = table.pupils.map((sheet) => ({ sheet, columns: columnsOf(sheet, entries.length) }));
  const earlier = [...new Set(parts.flatMap(({ columns }) => columns[1]!))].sort((a, b) => a - b);
  const groups = new Map<string, { columns: number[]; sheets: Sheet[] }>();
  const add = (columns: number[], ...sheets: Sheet[]): void => {
    const known = groups.get(columns.join())?.sheets ?? [];
    groups.set(columns.join(), { columns, sheets: [...known, ...sheets] });
  };
  for (const {
    sheet,
    columns: [last, others],
  } of parts) {
    const steps = sheet.steps.map((own, i) => (others!.includes(i) ? own : []));
    if (others!.length > 0) add(earlier, { ...sheet, steps });
    if (last!.length > 0) add(last!, sheet);
  }
  if (groups.size === 0) add(entries.map((_, i) => i));
  const roll = [...new Set(table.roll.split('\n').map(tidyName))].filter(Boolean);
  return [...groups.values()].flatMap(({ columns, sheets }): SchoolRecord[] => {
    const assignment = assignmentOf(
      table,
      columns.map((i) => entries[i]!),
    );
    const givenAt = Math.min(...sheets.map(({ at }) => at), sheets.length > 0 ? Infinity : 0);
    return [
      { ...assignment, revision, givenAt, roll: roll.length > 0 ? roll : undefined },
      ...sheets.map((sheet) => ({
        ...sittingOf(
          sheet,
          columns.map((i) => sheet.steps[i] ?? []),
          assignment,
        ),
        revision,
        arrival: { at: sheet.at, offset: 0, error: DELAYS.file },
      })),
    ];
  });
}
