import { RULE_SETS, type RulesId } from '../board/rule-sets';
import type { Entry } from '../sets/entry';

export const WEEK_IDS = ['moving', 'longest', 'king', 'two-for-one', 'shots', 'endings'] as const;

export type WeekId = (typeof WEEK_IDS)[number];

/** What an entry shows. `term-recipes.ts` says exactly what each means. */
export const TERM_KINDS = [
  'step',
  'walk',
  'single-jump',
  'multi-jump',
  'safe-step',
  'must-capture',
  'longest',
  'crown',
  'breakthrough',
  'king-step',
  'king-captures',
  'give-1-take-2',
  'give-2-take-3',
  'avoid-shot',
  'take-all',
  'block',
  'even-game',
  'won-game',
] as const;

export type TermKind = (typeof TERM_KINDS)[number];

/** White is always to move. The title and note are empty, since they depend on the language. */
export interface TermEntry extends Entry {
  readonly kind: TermKind;
}

/** The parts of a week, each made of `Item`s. */
export interface WeekOf<Item> {
  readonly demonstration: readonly Item[];
  /** The easy ones come first. */
  readonly exercises: readonly Item[];
  /** It has no goal and no moves. */
  readonly playOut: Item;
  readonly homework: readonly Item[];
}

export interface Week extends WeekOf<TermEntry> {
  readonly id: WeekId;
}

export const mapWeek = <From, To>(week: WeekOf<From>, change: (item: From) => To): WeekOf<To> => ({
  demonstration: week.demonstration.map((item) => change(item)),
  exercises: week.exercises.map((item) => change(item)),
  playOut: change(week.playOut),
  homework: week.homework.map((item) => change(item)),
});

const SEPARATOR = '|';

/** An entry as the files hold it. */
export const makeTermRow = ({ kind, fen, goal, moves }: TermEntry): string =>
  [kind, fen, goal, moves].filter(Boolean).join(SEPARATOR);

function parseTermRow(row: string, rules: RulesId): TermEntry {
  const [name, fen, goal, moves] = row.split(SEPARATOR);
  const kind = TERM_KINDS.find((own) => own === name)!;
  const { size } = RULE_SETS[rules];
  return {
    kind,
    title: '',
    note: '',
    rules,
    size,
    fen: fen!,
    draw: '',
    ...(goal && { goal, moves }),
  };
}

/** Made by `npm run course`. Each file is a script of its own, loaded when it is asked for. */
const FILES = import.meta.glob<Record<WeekId, WeekOf<string>>>('./term/*.json', {
  import: 'default',
});

/** The six weeks under a rule set, on its own board. */
export async function termFor(rules: RulesId): Promise<Week[]> {
  const weeks = await FILES[`./term/${rules}.json`]!();
  return WEEK_IDS.map((id) => ({ id, ...mapWeek(weeks[id], (row) => parseTermRow(row, rules)) }));
}
