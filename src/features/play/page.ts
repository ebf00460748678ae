import { diagramOf } from '../../core/board/diagram';
import { COLOURS, type Colour } from '../../core/board/piece';
import type { Position } from '../../core/board/position';
import type { Square } from '../../core/board/square';
import { LONGEST_NAME, tidyName } from '../../core/school/names';
import type { Clock } from '../../core/game/clock';
import { AIMS, type Aim, type Match, type Stoppage } from '../../core/game/match';
import { lineOf, studyOf, type Tag } from '../../core/game/study';
import { makeHash, type Query } from '../../core/notation/link';
import { makeSquares } from '../../core/notation/squares';
import { parseWhole } from '../../core/problem';
import { isFromStart } from '../../core/rules/layout';
import type { Move } from '../../core/rules/moves';
import { entryQuery, parseEntry, parseEntryQuery, type Entry } from '../../core/sets/entry';
import { makeStudyEntry } from '../../core/sets/study-entry';
import { digest } from '../../core/tasks/random';
import { makeResult } from '../../core/pdn/result';
import {
  opponentQuery,
  parseOpponent,
  sitsAsBlack,
  type Opponent,
} from '../../draughts/match/opponent';
import type { Bookmark } from '../../draughts/story/Story';
import { parseHand } from '../../draughts/exercise/tried';
import type { Translate } from '../../i18n/translate';
import { workersNow } from '../../state/school/device';
import { nameOfWorkers } from '../../state/school/work';
import { PageStore } from '../../state/routing/page';
import {
  makeFlag,
  makeOrdinal,
  parseChoice,
  parseCount,
  parseFlag,
  parseOrdinal,
} from '../../state/routing/params';
import { useSettings } from '../../state/storage/settings';
import { parseLesson } from '../../state/use-course';

const VIEWS = ['board', 'setup', 'mistakes'] as const;
const REQUESTS = ['back', 'draw', 'resign'] as const;

/** A request that needs a yes: from the other player, or from the same one to confirm resigning. */
export interface Plea {
  readonly what: (typeof REQUESTS)[number];
  readonly by: Colour;
}

export interface PlayPage extends Bookmark {
  readonly view: (typeof VIEWS)[number];
  /** The first position and the moves. */
  readonly entry: Entry;
  readonly hand: readonly Square[];
  /** They are empty until they are typed. */
  readonly names: Readonly<Record<Colour, string>>;
  readonly opponent: Opponent | undefined;
  /** Stands for whoever was at the device when the game began. */
  readonly player: string;
  readonly aim: Aim | undefined;
  readonly clock: Clock | undefined;
  readonly stoppage: Stoppage | undefined;
  readonly request: Plea | undefined;
  /** The players sit opposite each other, so the far one's words are upside down. */
  readonly isFacing: boolean;
  /** Black sits at the bottom. */
  readonly isFlipped: boolean;
  /** A move was taken back, so a win earns no sticker. */
  readonly wasHelped: boolean;
  /** The lesson that the game belongs to. */
  readonly lesson: number | undefined;
}

const LONGEST_GAME = 3 * 3600;

/** `clock` is the seconds for each side. `left` is White's and Black's milliseconds, and `since` the time of the last press. */
function parseClock(params: URLSearchParams): Clock | undefined {
  if (!params.has('clock')) return undefined;
  const allowed = 1000 * parseWhole(params.get('clock')!, 1, LONGEST_GAME, 'clock');
  const [white = allowed, black = allowed] =
    params
      .get('left')
      ?.split(',')
      .map((text) => parseWhole(text, 0, allowed, 'left')) ?? [];
  return { allowed, left: { white, black }, since: parseCount(params, 'since') || undefined };
}

function parseStoppage(params: URLSearchParams): Stoppage | undefined {
  if (!params.has('end')) return undefined;
  const reason = parseChoice(params, 'end', ['agreement', 'time', 'resigned']);
  return reason === 'agreement'
    ? { reason }
    : { reason, winner: parseChoice(params, 'winner', COLOURS) };
}

export const playerNow = (): string =>
  digest(
    workersNow()
      .map(({ id }) => id)
      .join(),
  ).slice(0, 4);

function parse(params: URLSearchParams): PlayPage {
  // A position that names no rules has the Board's, as it does everywhere else.
  const usual =
    useSettings.getState()[params.has('fen') || params.has('moves') ? 'rules' : 'lessonRules'];
  const ruled = new URLSearchParams([...params, ['rules', usual]]);
  const opponent = parseOpponent(params);
  const typed = (colour: Colour): string => (params.get(colour) ?? '').slice(0, LONGEST_NAME);
  return {
    view: String(params) === '' ? 'setup' : parseChoice(params, 'view', VIEWS),
    entry: parseEntryQuery(ruled, true),
    hand: parseHand(params),
    names: { white: typed('white'), black: typed('black') },
    opponent,
    player: params.get('player') ?? playerNow(),
    aim: AIMS.find((aim) => aim === params.get('aim')),
    clock: parseClock(params),
    stoppage: parseStoppage(params),
    request: params.has('ask')
      ? { what: parseChoice(params, 'ask', REQUESTS), by: parseChoice(params, 'by', COLOURS) }
      : undefined,
    isFacing: params.has('facing')
      ? parseFlag(params, 'facing')
      : matchMedia('(pointer: coarse)').matches,
    isFlipped: params.has('flip') ? parseFlag(params, 'flip') : sitsAsBlack(opponent),
    wasHelped: parseFlag(params, 'back'),
    lesson: params.has('lesson') ? parseLesson(params.get('lesson')!) : undefined,
    at: Number(parseOrdinal(params, 'at') ?? 0),
    beat: parseCount(params, 'beat'),
  };
}

function make({ view, entry, names, clock, stoppage, request, ...page }: PlayPage): Query {
  return {
    ...entryQuery(entry),
    ...(isFromStart(parseEntry(entry).position) && { fen: undefined }),
    view: view === 'board' ? undefined : view,
    hand: makeSquares(page.hand),
    ...names,
    ...opponentQuery(page.opponent),
    player: page.opponent && page.player,
    aim: page.aim,
    ...(clock && {
      clock: clock.allowed / 1000,
      left: `${clock.left.white},${clock.left.black}`,
      since: clock.since,
    }),
    end: stoppage?.reason,
    winner: stoppage?.winner,
    ask: request?.what,
    by: request?.by,
    facing: Number(page.isFacing),
    flip: Number(page.isFlipped),
    back: makeFlag(page.wasHelped),
    lesson: page.lesson,
    at: makeOrdinal(page.at || undefined),
    beat: page.beat || undefined,
  };
}

export const playPage = new PageStore<PlayPage>('game', { parse, make });

export const entryWith = (start: Position, moves: readonly Move[], tags: Tag[] = []): Entry =>
  makeStudyEntry({ ...studyOf(diagramOf(start)), moves: lineOf(moves), tags });

/** Dama's opponent is named while they are at the device. Their name stays out of addresses, which the browser's history keeps. */
export const nameOf = (
  t: Translate,
  { names, opponent, player }: PlayPage,
  side: Colour,
  workers = player === playerNow() ? workersNow() : [],
): string =>
  side === opponent?.side
    ? t(`character.${opponent.who}`)
    : tidyName(names[side]) || (opponent && nameOfWorkers(t, workers)) || t(`seat.${side}`);

/** The game on Analyse, with its players' names and its result. */
export function hashOfAnalysis(
  t: Translate,
  page: PlayPage,
  { start, moves, finish }: Match,
): string {
  const result = finish && makeResult(finish.winner ?? 'draw', [], start.rules);
  const entry = entryWith(start, moves, [
    ['White', nameOf(t, page, 'white', [])],
    ['Black', nameOf(t, page, 'black', [])],
    ...(result ? [['Result', result] as const] : []),
  ]);
  return makeHash('play', { ...entryQuery(entry), flip: makeFlag(page.isFlipped) });
}
