import { diagramOf } from '../board/diagram';
import { colourOf, isKing } from '../board/piece';
import type { Position } from '../board/position';
import { DEFAULT_RULES, type RulesId } from '../board/rule-sets';
import { rowOf } from '../board/square';
import { mainLine, studyOf, type Study } from '../game/study';
import { hasUnknownTurn, parseFen, positionFrom, type FenContext } from '../notation/fen';
import { parseLidraughtsLink } from '../notation/lidraughts';
import { paramOf, parseHash, SCREEN_IDS } from '../notation/link';
import { squareWriter } from '../notation/squares';
import { checkLength, placeFinder } from '../notation/text';
import { detectRules } from '../pdn/detect';
import { needsNoRules, parseGame, tagsOf, type WrittenGame } from '../pdn/game';
import { repairsOf } from '../pdn/slips';
import { titleOf } from '../pdn/tags';
import { catching, problem, Refusal } from '../problem';
import { parseEntryQuery } from '../sets/entry';
import { isEntry } from '../sets/exhibit';
import { unpackSet } from '../sets/set-link';
import type { Task } from '../tasks/task';
import { checkIsText } from './encoding';
import { contentsOfJson } from './json';
import {
  complaintOf,
  contentsOfEntry,
  isComplaint,
  noteOf,
  type Complaint,
  type Content,
  type Reading,
  type RulesTold,
  type StudyRead,
} from './reading';
import { Repeats } from './repeats';
import { Scanner, type Found, type Passage } from './scan';

/** These fill in what the input leaves open. They never overrule it. */
export interface ReadOptions extends FenContext {
  /** For want of `rules`, where the moves do not tell them either. Papista by default. */
  readonly usualRules?: RulesId | undefined;
  /** For Prolog queries, which otherwise follow Papista rules. */
  readonly queryRules?: RulesId | undefined;
  /** When the usual rules may not stand in for a game's, so that the user has to be asked. */
  readonly asks?: 'on-a-tie' | 'also-without-moves' | undefined;
  /** The user has chosen the usual rules, and so is not asked where they fit. */
  readonly areChosen?: boolean | undefined;
  /** The first few games that break off come with ways to mend them. */
  readonly offersRepairs?: boolean | undefined;
}

const MOST_REPAIRED = 20;

const alone = (position: Position, title: string): Content => ({
  kind: 'study',
  study: studyOf(diagramOf(position, title)),
});

function contentsOfLink(link: string): Content[] {
  if (!link.startsWith('#')) {
    const { position, notes } = parseLidraughtsLink(link);
    return [alone(position, ''), ...notes.map(noteOf)];
  }
  const { screen, params } = parseHash(link);
  const packed = params.get('set');
  const isGame = screen === 'play';
  const holdsPosition = isGame || params.has('moves') || paramOf(params, 'fen') !== undefined;
  if (!packed && !holdsPosition && !SCREEN_IDS.some((id) => id === screen))
    throw new Refusal('bad-link');
  const held: Content[] = packed
    ? [{ kind: 'set', set: unpackSet(packed) }]
    : holdsPosition
      ? contentsOfEntry(parseEntryQuery(params, true))
      : [];
  return [{ kind: 'link', hash: link, isEmpty: held.length === 0 }, ...held];
}

function contentsOfPassage(
  passage: Passage,
  open: FenContext,
  queryRules: RulesId | undefined,
): Content[] {
  const { offset, title, label } = passage;
  const context = label.rules ? label : { ...open, ...label };
  const unknownTurn = noteOf(problem('unknown-turn', { offset }));
  switch (passage.kind) {
    case 'link':
      return contentsOfLink(passage.text);
    case 'json':
      return [...contentsOfJson(passage.record, context)];
    case 'query':
      return [
        alone({ ...passage.position, rules: label.rules ?? queryRules ?? DEFAULT_RULES }, title),
      ];
    case 'fen':
      return [
        alone(parseFen(passage.text, context, offset), title),
        ...(hasUnknownTurn(passage.text) ? [unknownTurn] : []),
      ];
    case 'lists': {
      const { items, turn, oneSide } = passage.lists;
      if (oneSide) throw new Refusal('one-side', { text: oneSide, offset });
      const position = positionFrom(
        { items, turn: turn ?? 'white' },
        items.map(({ text }) => text).join(),
        context,
      );
      return [alone(position, title), ...(turn ? [] : [unknownTurn])];
    }
    default:
      return [{ kind: passage.kind, problem: passage.problem }];
  }
}

function contentsOfGame(game: WrittenGame, context: FenContext): Content[] {
  const { study, notes, flaws } = parseGame(game, context);
  const isFromStart = !game.fen && !game.movetext.setup;
  return [{ kind: 'study', study, isFromStart }, ...notes.map(noteOf), ...flaws.map(complaintOf)];
}

export function* tellRules(
  games: readonly WrittenGame[],
  { usualRules = DEFAULT_RULES, size, asks, areChosen }: ReadOptions,
): Task<RulesTold | undefined> {
  const hasMoves = games.some(({ movetext }) => movetext.line.length > 0);
  // A FEN in its brackets and nothing more is how many programs copy a position.
  const isBare = games.every(({ tags, fen }) => fen && tags.length <= 1) && games.length === 1;
  if (games.length === 0 || (!hasMoves && (isBare || asks !== 'also-without-moves')))
    return undefined;
  const rules = yield* detectRules(games, size);
  const mayBeUsual = (!asks || !!areChosen) && rules.includes(usualRules);
  const chosen = rules.length === 1 ? rules[0] : mayBeUsual ? usualRules : undefined;
  return { kind: 'rules', rules, chosen, legal: 0, total: games.length, hasMoves };
}

/** A king that lost its letter is a common slip. The men of `dama/4` stand anywhere. */
function notesOnPieces({ position }: Study): Complaint[] {
  const { rules, size, pieces, turn } = position;
  const [square] =
    [...pieces].find(
      ([at, piece]) =>
        !isKing(piece) &&
        rowOf(at) === (colourOf(piece) === 'white' ? size : 1) &&
        (rules !== DEFAULT_RULES || colourOf(piece) === turn),
    ) ?? [];
  return square ? [noteOf(problem('uncrowned', { text: squareWriter(position)(square) }))] : [];
}

function* readText(text: string, options: ReadOptions): Generator<Reading | void, void> {
  const all: Found[] = [];
  for (const found of new Scanner(text).scan()) {
    if (found) all.push(found);
    yield;
  }
  const untold = options.rules
    ? []
    : all.filter((found): found is WrittenGame => found.kind === 'game' && !needsNoRules(found));
  const open = new WeakSet<Found>(untold);
  const told = yield* tellRules(untold, options);
  untold.length = 0;
  let legal = 0;

  const context = { ...options, rules: options.rules ?? options.usualRules };
  const gameContext = told ? { rules: told.chosen, size: options.size } : context;
  const placeOf = placeFinder(text);
  const repeats = new Repeats();
  let gameNumber = 0;
  let repairsLeft = options.offersRepairs ? MOST_REPAIRED : 0;
  // Each is let go once it is read, to make room for what the caller keeps.
  all.reverse();
  for (let found = all.pop(); found; found = all.pop()) {
    const game = found.kind === 'game' ? ++gameNumber : undefined;
    if (told && !told.chosen && open.has(found)) continue;
    const { value, problem: cause } = catching(() =>
      found.kind === 'game'
        ? contentsOfGame(found, gameContext)
        : contentsOfPassage(found, context, options.queryRules),
    );
    const contents: Content[] = value ?? [{ kind: 'skipped', problem: cause }];
    const [first] = contents;
    if (first?.kind === 'study') contents.push(...notesOnPieces(first.study));
    const broken = contents.find(({ kind }) => kind === 'cut');
    const repairs =
      broken && first?.kind === 'study' && found.kind === 'game' && repairsLeft-- > 0
        ? repairsOf(first.study.position, found.movetext.line)
        : [];
    for (const content of contents) {
      if (content.kind === 'study' && found.kind === 'game' && open.has(found))
        legal += Number(mainLine(content.study.moves).length >= found.movetext.line.length);
      if (!isComplaint(content)) {
        yield content;
        continue;
      }
      // An offset inside a link or a JSON string is none in the text.
      const isPlaced = found.kind !== 'link' && found.kind !== 'json';
      const offset = Math.max(found.offset, isPlaced ? content.problem.offset : 0);
      const title =
        found.kind === 'game' ? titleOf(tagsOf(found), DEFAULT_RULES) || found.title : found.title;
      const complaint = {
        ...content,
        problem: { ...content.problem, offset },
        place: placeOf(offset),
        title,
        game,
        ...(content === broken && repairs.length > 0 && { repairs }),
      };
      yield repeats.admits(complaint) ? complaint : undefined;
    }
  }
  yield* repeats.summaries();
  if (told) yield { ...told, legal };
}

/**
 * The one reader: every position and game in a text, in order, and a cause for each that it cannot
 * read. It yields nothing now and then, so that a caller can pause.
 */
export function* readPausing(
  text: string,
  options: ReadOptions = {},
): Generator<Reading | void, void> {
  const unfit = catching(() => {
    checkLength(text.length, text);
    checkIsText(text);
  }).problem;
  if (unfit) return yield { kind: 'skipped', problem: unfit };
  let isEmpty = true;
  for (const reading of readText(text, options)) {
    isEmpty &&= !reading;
    yield reading;
  }
  if (isEmpty) yield { kind: 'skipped', problem: problem('nothing') };
}

export function* read(text: string, options?: ReadOptions): Generator<Reading, void> {
  for (const reading of readPausing(text, options)) if (reading) yield reading;
}

/** As `read`, for a caller that can neither open a link nor keep a set as one. */
export function* readStudies(
  text: string,
  options?: ReadOptions,
): Generator<StudyRead | Complaint | RulesTold, void> {
  for (const reading of read(text, options)) {
    if (reading.kind === 'set') {
      for (const item of reading.set.entries) if (isEntry(item)) yield* contentsOfEntry(item);
    } else if (reading.kind === 'link') {
      if (reading.isEmpty) yield { kind: 'skipped', problem: problem('no-position-link') };
    } else if (reading.kind !== 'archive') yield reading;
  }
}
