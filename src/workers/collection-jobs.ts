import type { Position } from '../core/board/position';
import type { RulesId } from '../core/board/rule-sets';
import { Explorer, keysIn, type Explored, type Hit } from '../core/collection/explore';
import { gameIn, Indexer, type Indexed, type Stretch } from '../core/collection/indexer';
import { namesIn, searcher, type GameQuery } from '../core/collection/search';
import { boardsOf, type Board, type Volume } from '../core/collection/volume';
import { mainMoves, type Study } from '../core/game/study';
import { nameMove, makePdn } from '../core/pdn/write';
import { catching, problem, Refusal, type Problem } from '../core/problem';
import { decodeText } from '../core/reader/encoding';
import { habitsOf, type Habit, type Lapse } from '../core/review/habits';
import { type Review, remarksOf, reviewGame } from '../core/review/review';
import type { Entry } from '../core/sets/entry';
import { makeStudyEntry, parseStudyEntry } from '../core/sets/study-entry';
import { digest, sortedBy } from '../core/tasks/random';
import { makePaths } from '../core/notation/squares';
import { makeFen } from '../core/notation/fen';
import { putPart, stretchAt, volumesAt, type StoredPart } from '../state/storage/collections';
import { awaited, reporting, unreported, type Job } from './job';

/** A stored collection, or a few games that are kept elsewhere, such as a pupil's. */
export type GameSource =
  { readonly parts: readonly StoredPart[] } | { readonly entries: readonly Entry[] };

export interface Added extends Pick<Indexer, 'told' | 'complaints' | 'counts'> {
  readonly digest: string;
  readonly parts: readonly StoredPart[];
  readonly boards: readonly Board[];
}

/** Enough of a text to know it again. */
const digestOf = (text: string): string =>
  digest(`${text.length} ${text.slice(0, 50_000)} ${text.slice(-50_000)}`);

/** Stores a file's stretches under keys that begin with `prefix`. It reports the share that is done. */
export function* indexGames(
  file: Blob,
  {
    prefix,
    first,
    rules,
    usualRules,
    known,
  }: {
    prefix: string;
    first: number;
    rules: RulesId | undefined;
    usualRules: RulesId;
    known: readonly string[];
  },
): Job<Added | Problem, number | undefined> {
  try {
    const { text } = yield* awaited(
      file.arrayBuffer().then((bytes) => decodeText(new Uint8Array(bytes))),
    );
    if (known.includes(digestOf(text))) return problem('known-file');
    const indexer = new Indexer(text, { rules, usualRules, asks: 'also-without-moves' }, first);
    const parts: StoredPart[] = [];
    const boards: Board[] = [];
    let done = 0;
    for (const indexed of indexer.stretches()) {
      yield () => done;
      if (!indexed) continue;
      done = indexed.done;
      if (indexed.volumes.length === 0) continue;
      boards.push(
        ...indexed.volumes.map((own) => ({
          rules: own.rules,
          size: own.size,
          games: own.details.length,
        })),
      );
      parts.push({ key: `${prefix} ${parts.length}`, first: indexed.stretch.first });
      yield* awaited(putPart(parts.at(-1)!.key, indexed));
    }
    const { told, complaints, counts } = indexer;
    return { told, complaints, counts, digest: digestOf(text), parts, boards: boardsOf(boards) };
  } catch (error) {
    if (error instanceof Refusal) return error.problem;
    if (error instanceof DOMException)
      return problem(error.name === 'QuotaExceededError' ? 'no-room' : 'unreadable-file');
    throw error;
  }
}

/** The volumes of the collection that was asked about last, by part. A part never changes. */
let loaded = new Map<string, readonly Volume[]>();

let recent: { readonly key: string; readonly indexed: Indexed[] } | undefined;

function* indexedOf(entries: readonly Entry[]): Job<Indexed[], undefined> {
  const key = JSON.stringify(entries);
  if (recent?.key === key) return recent.indexed;
  const [texts, indexed]: [string[], Indexed[]] = [[], []];
  for (const entry of entries) {
    texts.push(makePdn(parseStudyEntry(entry).study));
    yield () => undefined;
  }
  for (const own of new Indexer(texts.join('\n'), {}).stretches()) {
    if (own) indexed.push(own);
    yield () => undefined;
  }
  recent = { key, indexed };
  return indexed;
}

function* volumesOf(source: GameSource): Job<Volume[], undefined> {
  if ('entries' in source)
    return (yield* indexedOf(source.entries)).flatMap(({ volumes }) => volumes);
  const keys = source.parts.map(({ key }) => key);
  // Another job may turn to another collection while this one waits.
  const own = (loaded = new Map([...loaded].filter(([key]) => keys.includes(key))));
  for (const key of keys.filter((part) => !own.has(part))) {
    const volumes = yield* awaited(volumesAt(key));
    volumes.forEach(keysIn);
    own.set(key, volumes);
  }
  return keys.flatMap((key) => own.get(key)!);
}

export function* exploreGames(
  source: GameSource,
  position: Position,
  skipped: number,
  most: number,
): Job<Explored, undefined> {
  const explorer = new Explorer(position, skipped, most);
  for (const volume of yield* volumesOf(source)) explorer.add(volume);
  return explorer.result();
}

function* allHits(source: GameSource, query: GameQuery): Job<Hit[], undefined> {
  const [search, hits]: [ReturnType<typeof searcher>, Hit[][]] = [searcher(query), []];
  for (const volume of yield* volumesOf(source)) {
    hits.push(search(volume));
    yield () => undefined;
  }
  return sortedBy(hits.flat(), ({ number }) => number);
}

export function* searchGames(
  source: GameSource,
  query: GameQuery,
  skipped: number,
  most: number,
): Job<{ total: number; hits: Hit[]; names: string[] }, undefined> {
  const hits = yield* allHits(source, query);
  const names = query.player.trim() ? namesIn(hits, query.player).slice(0, most) : [];
  return { total: hits.length, hits: hits.slice(skipped, skipped + most), names };
}

/** Nothing, if its collection has been deleted meanwhile. */
function* studyOf(source: GameSource, number: number): Job<Study | undefined, undefined> {
  const holds = ({ first }: StoredPart | Stretch): boolean => first <= number;
  const stretch =
    'entries' in source
      ? (yield* indexedOf(source.entries)).map((own) => own.stretch).findLast(holds)
      : yield* awaited(stretchAt(source.parts.findLast(holds)!.key));
  return stretch && catching(() => gameIn(stretch, number)).value;
}

export function* openGame(source: GameSource, number: number): Job<Entry | undefined, undefined> {
  const study = yield* studyOf(source, number);
  return study && makeStudyEntry(study);
}

const MOST_REVIEWED = 20;

/** A coach comes back to the list from each mistake in it. */
const reviewed = new Map<string, Review>();

interface Habits {
  readonly habits: readonly Habit[];
  readonly done: number;
  readonly total: number;
}

/** Reviews the latest of the games that a search finds in which one player, by their whole name, has a side. */
export function* habitsIn(
  source: GameSource,
  query: GameQuery,
  name: string,
): Job<Habits, Habits | undefined> {
  const hits = (yield* unreported(allHits(source, query))).filter(
    ({ white, black }) => white === name || black === name,
  );
  const latest = hits
    .toSorted((a, b) => b.date.localeCompare(a.date) || b.number - a.number)
    .slice(0, MOST_REVIEWED);
  const lapses: Lapse[] = [];
  let done = 0;
  const report = (): Habits => ({ habits: habitsOf(lapses), done, total: latest.length });
  for (const hit of latest) {
    const study = yield* studyOf(source, hit.number);
    const side = hit.white === name ? 'white' : 'black';
    if (study) {
      const { position: start } = study;
      const moves = mainMoves(study.moves);
      const key = `${makeFen(start)} ${start.rules} ${makePaths(moves.map(({ path }) => path))}`;
      const review = reviewed.get(key) ?? (yield* reporting(reviewGame(start, moves), report));
      reviewed.set(key, review);
      for (const remark of remarksOf(review, start, side))
        lapses.push({
          ...remark,
          name: nameMove(start, moves, remark.ply),
          game: hit.number,
          date: hit.date,
          against: hit[side === 'white' ? 'black' : 'white'],
        });
    }
    done++;
  }
  return report();
}
