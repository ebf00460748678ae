import { DEFAULT_RULES, RULE_SETS, type RulesId } from '../../core/board/rule-sets';
import { parseDiagramQuery } from '../../core/notation/link';
import { isBackup } from '../../core/notation/text';
import { catching, problem, type Problem } from '../../core/problem';
import type { LegacyEncoding } from '../../core/reader/encoding';
import type { Entry } from '../../core/sets/entry';
import { hashOfEntry } from '../../draughts/sets/entry-link';
import { textOf } from '../../sharing/upload';
import { useAddress } from '../../state/routing/address';
import { makeFlag, parseFlag } from '../../state/routing/params';
import { useSettings } from '../../state/storage/settings';
import type { Imported, Offered } from '../../workers/import-job';

/** Text that was pasted, typed or dropped, with what the user has chosen for it. */
export interface Offer {
  readonly text: string;
  /** The file that it came from, without its ending. */
  readonly name: string;
  /** The same with its ending. */
  readonly file?: string | undefined;
  readonly problem?: Problem;
  /** The file itself, where it may be kept as a collection of games. */
  readonly source?: File;
  /** For a file that is not Unicode, so that it can be read in another way. */
  readonly legacy?: { readonly file: File; readonly encoding: LegacyEncoding } | undefined;
  readonly rules?: RulesId | undefined;
  readonly size?: number | undefined;
}

/** The board on screen, for text that does not name its own. */
export function currentBoard(): { rules: RulesId; size: number } {
  const position = catching(() => parseDiagramQuery(useAddress.getState().params)).value?.position;
  const rules = position?.rules ?? useSettings.getState().rules;
  return { rules, size: position?.size ?? RULE_SETS[rules].size };
}

export function readingOf({ text, rules, size }: Offer): Offered {
  const board = currentBoard();
  const letteredSize = rules ? RULE_SETS[rules].size : board.size;
  return {
    text,
    screen: useAddress.getState().screen,
    options: {
      rules,
      size,
      letteredSize,
      usualRules: board.rules,
      asks: 'also-without-moves',
      areChosen: board.rules !== DEFAULT_RULES,
      offersRepairs: true,
    },
  };
}

export const withoutEnding = (file: string): string =>
  file.replace(/(?<=.)(?:\.dama)?\.[a-z]\w{0,4}$/i, '').normalize();

export async function readFile(file: File, chosen?: LegacyEncoding): Promise<Offer> {
  const name = withoutEnding(file.name);
  const { value, problem: cause } = await textOf(file, chosen);
  if (cause) return { name, file: file.name, text: '', problem: cause, source: file };
  const { text, encoding } = value;
  return {
    name,
    file: file.name,
    text,
    source: file,
    ...(encoding && { legacy: { file, encoding } }),
    ...(!text.trim() && { problem: problem('nothing') }),
  };
}

export const readFiles = (files: Iterable<File>): Promise<Offer[]> =>
  Promise.all(Array.from(files, (file) => readFile(file)));

/** A quick look, which spares a large collection of games the search for answers to `dama/4`. */
export const mayBeMarked = (offers: readonly Offer[]): boolean =>
  !offers.some(({ text }) => isBackup(text)) &&
  (useAddress.getState().screen === 'check' || offers.some(({ text }) => /dama\s*\(/i.test(text)));

/** A position that is pasted in must not give its answer away, nor turn the board, nor end the adding to a set. */
export function hashForOpening(entry: Entry): string {
  const { screen, params } = useAddress.getState();
  const [hide, flip] = ['hide', 'flip'].map((name) =>
    makeFlag(screen === 'captures' && parseFlag(params, name)),
  );
  const into = (screen === 'captures' && params.get('into')) || undefined;
  return hashOfEntry(entry, { hide, flip, into });
}

/** Where to go, if all that was found is one link or one position. */
export function loneHash({ listed, sets, links, told }: Imported): string | undefined {
  const held = listed.length + sets.length;
  const [link, ...otherLinks] = links;
  if (otherLinks.length > 0 || (told && !told.chosen)) return undefined;
  if (link) return held === Number(!link.isEmpty) ? link.hash : undefined;
  return held === 1 && listed[0] ? hashForOpening(listed[0].entry) : undefined;
}
