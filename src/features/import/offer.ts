import { diagramQuery, makeHash, parseDiagramQuery, parseHash } from '../../core/notation/link';
import { checkLength, decodeText } from '../../core/notation/text';
import { catching, problem, type Problem } from '../../core/problem';
import { RULE_SETS, type RulesId } from '../../core/board/rule-sets';
import { parseEntry, type Entry } from '../../core/sets/entry';
import { navigate } from '../../state/address';
import { useSettings } from '../../state/settings';
import type { Imported } from '../../workers/import-job';

/** Text that was pasted, typed or dropped. */
export interface Offer {
  readonly text: string;
  /** The file that it came from, without its ending. */
  readonly name: string;
  readonly problem?: Problem;
}

export interface BoardChoice {
  readonly rules: RulesId;
  readonly letteredSize: number;
  readonly size?: number;
}

/** The board on screen, for text that does not name its own. */
export function currentBoard(): BoardChoice {
  const position = catching(() => parseDiagramQuery(parseHash(location.hash).params)).value
    ?.position;
  const rules = position?.rules ?? useSettings.getState().rules;
  return { rules, letteredSize: position?.size ?? RULE_SETS[rules].size };
}

export async function readFile(file: File): Promise<Offer> {
  const name = file.name.replace(/(\.\w+)+$/, '');
  const tooLarge = catching(() => checkLength(file.size)).problem;
  if (tooLarge) return { text: '', name, problem: tooLarge };
  try {
    const text = decodeText(new Uint8Array(await file.arrayBuffer()));
    return text.trim() ? { text, name } : { text, name, problem: problem('nothing') };
  } catch {
    return { text: '', name, problem: problem('bad-file') };
  }
}

export const loneEntry = ({ entries, sets }: Imported): Entry | undefined =>
  entries.length === 1 && sets.length === 0 ? entries[0] : undefined;

export const openEntry = (entry: Entry): void =>
  navigate(makeHash('captures', diagramQuery(parseEntry(entry))));
