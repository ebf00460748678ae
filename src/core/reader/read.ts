import { diagramOf, type Diagram } from '../board/diagram';
import { catching, problem, Refusal, type Problem } from '../problem';
import type { RulesId } from '../board/rule-sets';
import { parseEntry, type PositionSet } from '../sets/entry';
import { parseResultLine, parseSet, parseSetsFile } from '../sets/format';
import { unpackSet } from '../sets/set-link';
import { parseFen, type FenContext } from '../notation/fen';
import { parseDiagramQuery, parseHash, parseLidraughtsLink } from '../notation/link';
import { parseGame, titleOf } from '../notation/pdn';
import { parseQuery } from '../notation/prolog';
import { Scanner, type Found, type Passage } from './scan';
import { checkLength, placeFinder, type Place } from '../notation/text';

/** These fill in what the input leaves open. They never overrule it. */
export interface ReadOptions extends FenContext {
  /** For Prolog queries, which otherwise follow Papista rules. */
  readonly queryRules?: RulesId | undefined;
}

export interface Skipped {
  readonly kind: 'skipped';
  readonly problem: Problem;
  readonly place: Place | undefined;
  readonly title: string;
}

export type Reading =
  | { readonly kind: 'diagram'; readonly diagram: Diagram }
  | { readonly kind: 'set'; readonly set: PositionSet }
  | Skipped;

const asDiagram = (diagram: Diagram): Reading => ({ kind: 'diagram', diagram });
const skipped = (cause: Problem, place?: Place, title = ''): Skipped => ({
  kind: 'skipped',
  problem: cause,
  place,
  title,
});

function parseLink(link: string): Reading {
  if (!link.startsWith('#')) return asDiagram(parseLidraughtsLink(link));
  const { params } = parseHash(link);
  const packed = params.get('set');
  return packed ? { kind: 'set', set: unpackSet(packed) } : asDiagram(parseDiagramQuery(params));
}

function parsePassage(
  { kind, text, offset, title }: Passage,
  scanner: Scanner,
  options: ReadOptions,
): Reading {
  if (kind === 'link') return parseLink(text);
  if (kind === 'json') return asDiagram(parseEntry(parseResultLine(text)));
  if (kind === 'fen') return asDiagram(diagramOf(parseFen(text, options, offset), title));
  if (kind === 'unrecognised') throw new Refusal('unrecognised', { text, offset });
  const { position, end } = parseQuery(scanner.text, offset);
  scanner.resumeAt(end);
  return asDiagram(diagramOf({ ...position, rules: options.queryRules ?? position.rules }, title));
}

function parseFound(found: Found, scanner: Scanner, options: ReadOptions): Reading {
  if (found.kind !== 'game') return parsePassage(found, scanner, options);
  // A broken tag may be the very one that names the rules.
  if (found.problem) throw new Refusal(found.problem.kind, found.problem);
  return asDiagram(parseGame(found.game, options));
}

function* readSetsFile(text: string): Generator<Reading, void> {
  const file = catching(() => parseSetsFile(text));
  if (file.problem) yield skipped(file.problem);
  for (const record of file.value ?? []) {
    const set = catching(() => parseSet(record));
    yield set.problem ? skipped(set.problem) : { kind: 'set', set: set.value };
  }
}

function* readText(text: string, options: ReadOptions): Generator<Reading, void> {
  const scanner = new Scanner(text);
  const placeOf = placeFinder(text);
  let inBrokenQuery = false;
  for (const found of scanner.scan()) {
    const reading = catching(() => parseFound(found, scanner, options));
    if (found.kind === 'unrecognised' && inBrokenQuery) continue;
    inBrokenQuery = found.kind === 'query' && !!reading.problem;
    if (!reading.problem) {
      yield reading.value;
      continue;
    }
    const isPlaced = found.kind !== 'link' && found.kind !== 'json';
    const offset = isPlaced ? reading.problem.offset : found.offset;
    yield skipped(
      { ...reading.problem, offset },
      placeOf(offset),
      found.kind === 'game' ? titleOf(found.game) : found.title,
    );
    if (inBrokenQuery) {
      scanner.resumeAt(offset);
      if (!/^dama/i.test(reading.problem.text)) scanner.skipLine();
    }
  }
}

/** The one reader: every position in a text, in order, and a cause for each that it cannot read. */
export function* read(text: string, options: ReadOptions = {}): Generator<Reading, void> {
  const tooLarge = catching(() => checkLength(text.length)).problem;
  if (tooLarge) return yield skipped(tooLarge);
  const isSetsFile = /"format"\s*:\s*"dama"/.test(text);
  let isEmpty = true;
  for (const reading of isSetsFile
    ? readSetsFile(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1))
    : readText(text, options)) {
    isEmpty = false;
    yield reading;
  }
  if (isEmpty) yield skipped(problem('nothing'));
}

/** As `read`, with each set opened into its diagrams. */
export function* readDiagrams(
  text: string,
  options?: ReadOptions,
): Generator<Exclude<Reading, { kind: 'set' }>, void> {
  for (const reading of read(text, options)) {
    if (reading.kind !== 'set') yield reading;
    else
      for (const entry of reading.set.entries)
        yield { kind: 'diagram', diagram: parseEntry(entry) };
  }
}
