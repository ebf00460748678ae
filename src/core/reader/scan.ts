import type { Position } from '../board/position';
import type { FenContext, Token } from '../notation/fen';
import { parseQuery } from '../notation/prolog';
import { Ahead, matchAt, plain } from '../notation/text';
import type { WrittenGame } from '../pdn/game';
import { TAG_START } from '../pdn/tags';
import { catching, problem, Refusal, refuse, type Problem } from '../problem';
import { isFields, type Fields } from '../sets/migrate';
import { withPlainMoves } from './book-moves';
import { FenExtent } from './fen-extent';
import { isReadable } from './json';
import { endOfJson } from './json-extent';
import { parseLabel } from './labels';
import { readLists, type Lists } from './lists';
import {
  BARE_GAME,
  BINDING,
  BROKEN_FEN,
  HAS_WORDS,
  HOLDS_MOVES,
  isAttempt,
  kindOf,
  MARKER,
  NUMBERED_MOVE,
  OTHER_GOALS,
  OWN_OUTPUT,
  PROLOG_REPLY,
  SOLUTION,
  type MarkerKind,
} from './markers';
import { GameScanner } from './scan-games';

/** Where something was found, and what the words beside it say. */
interface Setting {
  readonly offset: number;
  readonly title: string;
  readonly label: FenContext;
}

type Matter =
  | { readonly kind: 'fen' | 'link'; readonly text: string }
  | { readonly kind: 'query'; readonly position: Position }
  | { readonly kind: 'lists'; readonly lists: Lists }
  | { readonly kind: 'json'; readonly record: Fields }
  | { readonly kind: 'skipped' | 'cut' | 'note'; readonly problem: Problem };

export type Passage = Setting & Matter;
export type Found = Passage | WrittenGame;

const BLANK = /\s*/y;
const LINK_END = /[\s"<>]|[,;|]?https?:\/\/|[)\]][.,;]?(?!\S)|\]\(|$/g;
/** Markdown's way to set code apart, which is no title. */
const FENCE = /^```\w*$/;
const FEN_FIELD = /"fen"\s*:\s*"$/;
/** No more of a line than this is asked whether it looks like a position. */
const LOOKED_AT = 400;

/** Marks out the positions and games in a text, in one pass. */
export class Scanner {
  /** The text with plain quotes, dashes and spaces. */
  private readonly text: string;
  private readonly markers: Ahead;
  private readonly lineEnds: Ahead;
  private readonly games: GameScanner;
  private readonly fens: FenExtent;
  private at = 0;
  /** The last words that held no position. They are the title of the next. */
  private loose: Token | undefined;
  /** What a line of its own has stated for all that follows, and what was stated for the next alone. */
  private heading: FenContext = {};
  private label: FenContext = {};
  private last: Found['kind'] | 'broken-query' | undefined;
  /** Up to here the text is JSON, whose other fields are no titles. */
  private jsonEnd = -1;
  private jsonFault = -1;
  /** The words around a link are a sentence, not a title. */
  private linkLineEnd = -1;

  constructor(private readonly original: string) {
    const text = (this.text = withPlainMoves(plain(original)));
    this.markers = new Ahead(MARKER, text);
    this.lineEnds = new Ahead(/[\r\n]/g, text);
    this.games = new GameScanner(text, original, this.markers, this.lineEnds);
    this.fens = new FenExtent(text, this.markers, this.lineEnds);
  }

  /** It yields nothing for a line that holds nothing, so that a caller can pause there too. */
  *scan(): Generator<Found | undefined, void> {
    const { text } = this;
    while ((this.at += matchAt(BLANK, text, this.at)![0].length) < text.length) {
      const start = this.at;
      const { value, problem: cause } = catching(() => this.scanNext());
      if (cause) this.at = Math.max(this.at, start + 1);
      yield cause ? this.found(cause.offset, { kind: 'skipped', problem: cause }) : value;
    }
    if (!this.loose) return;
    // Files of games often end with a word on where they came from.
    const [kind, cause] =
      this.last === 'game'
        ? (['note', 'passed-over'] as const)
        : (['skipped', 'unrecognised'] as const);
    const words = this.loose;
    this.loose = undefined;
    yield this.found(words.offset, { kind, problem: problem(cause, words) });
  }

  private scanNext(): Found | undefined {
    const { text, at } = this;
    if (matchAt(TAG_START, text, at)) return this.scanGame();
    const reply =
      this.last === 'fen'
        ? OWN_OUTPUT
        : at > this.jsonEnd && this.last !== 'game'
          ? PROLOG_REPLY
          : undefined;
    const marker = this.markers.match(at);
    if (reply && matchAt(reply, text, at) && reply.lastIndex <= (marker?.index ?? Infinity)) {
      // A list that answers no query is the remains of one.
      if (this.last || text[at] !== '[') return void (this.at = reply.lastIndex);
    }
    if (
      this.last === 'query' &&
      matchAt(BINDING, text, at) &&
      BINDING.lastIndex <= (marker?.index ?? Infinity)
    )
      return void (this.at = BINDING.lastIndex);
    const startsGame =
      matchAt(BARE_GAME, text, at) ?? (this.last === 'game' && matchAt(NUMBERED_MOVE, text, at));
    if (at > this.jsonEnd && startsGame) return this.scanGame();
    const lineEnd = this.lineEnds.index(at);
    if (!marker || marker.index >= lineEnd) return this.scanWords(lineEnd, true);
    const kind = kindOf(marker);
    if (marker.index > at) return this.scanWords(marker.index, kind === 'comment', kind);
    return this.scanMarked(kind, lineEnd);
  }

  private scanMarked(kind: MarkerKind, lineEnd: number): Found | undefined {
    const { text, at } = this;
    if (kind === 'comment') return void (this.at = lineEnd);
    if (kind === 'tag') return this.scanGame();
    if (kind === 'query') return this.scanQuery();
    if (kind === 'json') return this.scanJson();
    if (kind === 'fen') return this.scanFen();
    if (kind === 'link') {
      [this.at, this.linkLineEnd] = [matchAt(LINK_END, text, at)!.index, lineEnd];
      return this.found(at, { kind, text: text.slice(at, this.at) });
    }
    const { value: lists, problem: cause } = catching(() =>
      readLists(text, at, this.loose?.text ?? ''),
    );
    this.at =
      lists?.end ??
      Math.min(
        this.lineEnds.index(cause!.offset),
        this.markers.index(Math.max(at + 1, cause!.offset)),
      );
    if (!lists) return refuse(cause);
    if (lists.author) this.loose ??= { text: this.original.slice(...lists.author), offset: at };
    return this.found(at, { kind, lists });
  }

  /** Words that hold no position are a title, a statement of the rules, or a failed attempt at one. */
  private scanWords(end: number, endsLine: boolean, before?: MarkerKind): Found | undefined {
    const offset = this.at;
    const whole = this.text.slice(offset, end).trimEnd();
    const words = whole.slice(0, LOOKED_AT);
    this.at = end;
    if (offset <= this.jsonEnd || !HAS_WORDS.test(whole) || FENCE.test(whole)) return undefined;
    if (BROKEN_FEN.test(words)) return this.found(offset, { kind: 'fen', text: whole });
    if (
      this.last === 'broken-query' &&
      /^[^\p{L}]*\p{L}*[\s).]*$/u.test(words) &&
      /[\])/]/.test(words)
    )
      return undefined;
    if (isAttempt(words)) throw new Refusal('unrecognised', { text: words, offset });
    if (before === 'link' || offset < this.linkLineEnd) return undefined;
    if (this.last === 'game' && endsLine && HOLDS_MOVES.test(words) && !this.isTitle(end))
      return this.aside(offset, words);
    const { isBare = false, ...label } = parseLabel(words, offset) ?? {};
    if (isBare && endsLine) this.heading = label;
    else this.label = { ...(endsLine ? {} : this.label), ...label };
    if (!isBare) this.loose = { text: this.original.slice(offset, end).trim(), offset };
    return undefined;
  }

  /** Whether a position with no tags starts on the line below. */
  private isTitle(end: number): boolean {
    const next = end + matchAt(BLANK, this.text, end)![0].length;
    const marker = this.markers.match(next);
    return marker?.index === next
      ? kindOf(marker) !== 'tag'
      : !!matchAt(BARE_GAME, this.text, next);
  }

  /** Moves in a sentence after a game belong to none, which must be said. */
  private aside(offset: number, words: string): Passage {
    const cause = problem('passed-over', { text: words, offset });
    return { kind: 'cut', problem: cause, offset, title: '', label: {} };
  }

  private scanGame(bareFen?: Token): WrittenGame {
    const game = this.games.scan(this.at, bareFen);
    this.at = Math.max(game.movetext.end, this.at + 1);
    const setting = this.setting(bareFen?.offset ?? game.offset, 'game');
    return { ...game, ...setting, title: game.tags.length > 0 ? '' : setting.title };
  }

  private scanFen(): Found {
    const { text, at: offset } = this;
    const end = (this.at = this.fens.end(offset));
    const fen = { text: text.slice(offset, end).replace(/[\s,]+$/, ''), offset };
    // Its rules are in a field beside it, which the damage keeps from being read.
    if (FEN_FIELD.test(text.slice(Math.max(0, offset - 12), offset)))
      throw new Refusal('in-damaged-json', { text: fen.text, offset });
    const lineEnd = this.lineEnds.index(end);
    const marker = this.markers.match(end);
    if (!marker || marker.index >= lineEnd || kindOf(marker) === 'comment') {
      const { isBare: _, ...label } =
        parseLabel(text.slice(end, Math.min(lineEnd, end + LOOKED_AT)), end) ?? {};
      this.label = { ...this.label, ...label };
      if (Object.keys(label).length > 0) this.at = lineEnd;
    }
    const next = this.at + matchAt(BLANK, text, this.at)![0].length;
    if (!matchAt(SOLUTION, text, next) || !matchAt(BARE_GAME, text, next))
      return this.found(offset, { kind: 'fen', text: fen.text });
    this.at = next;
    return this.scanGame(fen);
  }

  private scanQuery(): Found {
    const { at } = this;
    const { value, problem: cause } = catching(() => parseQuery(this.text, at));
    if (value) {
      const goals = matchAt(OTHER_GOALS, this.text, value.end)?.[0] ?? '';
      this.at = Math.min(value.end + goals.length, this.markers.index(value.end));
      return this.found(at, { kind: 'query', position: value.position });
    }
    // The fault may only have shown where the next position starts.
    const next = this.markers.index(at + 1);
    this.at = Math.min(next, this.lineEnds.index(Math.max(at, cause.offset)));
    const isCutShort = next <= cause.offset && this.text[next] !== '%';
    const own = isCutShort
      ? problem('ends-early', { other: cause.other || ')', offset: at })
      : cause;
    const found = this.found(own.offset, { kind: 'skipped', problem: own });
    this.last = 'broken-query';
    return found;
  }

  /** An object that is damaged, or only wraps others, is entered: what is whole inside it still loads. */
  private scanJson(): Found | undefined {
    const { at } = this;
    const source = /^\{\s*"/.test(this.original.slice(at, at + 202)) ? this.original : this.text;
    const { value: end, problem: cause } = catching(() => endOfJson(source, at));
    this.at++;
    if (cause) {
      const isKnown = cause.offset === this.jsonFault;
      this.jsonFault = cause.offset;
      this.jsonEnd = Math.max(this.jsonEnd, cause.offset, this.endOfDamage(cause.offset));
      return isKnown ? undefined : refuse(cause);
    }
    const record: unknown = JSON.parse(source.slice(at, end));
    if (isFields(record) && isReadable(record)) {
      this.at = end;
      return this.found(at, { kind: 'json', record });
    }
    const isOutermost = at > this.jsonEnd;
    this.jsonEnd = Math.max(this.jsonEnd, end - 1);
    const holdsNothing = !/"(?:fen|entries)"\s*:|[wb?]:[wb]|#\/|dama\(/i.test(
      source.slice(at, end),
    );
    if (holdsNothing) this.at = end;
    if (holdsNothing && isOutermost) throw new Refusal('not-ours', { offset: at });
    return undefined;
  }

  /** Damaged JSON is taken to go on for as long as its lines look like JSON. */
  private endOfDamage(fault: number): number {
    if (fault <= this.jsonEnd) return fault;
    return matchAt(/[\r\n](?![ \t]*["{}[\]\r\n])|$/g, this.text, fault)!.index;
  }

  private setting(offset: number, kind: Found['kind']): Setting {
    const title =
      this.loose?.text
        .replace(/(?:^\d+ |\s)?\?[-–](?:.*[(,])?$|[\s:,;"'|]+$/, '')
        .replace(/^"(?=[^"]*$)/, '') ?? '';
    const label = this.label.rules ? this.label : { ...this.heading, ...this.label };
    [this.loose, this.label, this.last] = [undefined, {}, kind];
    return { offset, title, label };
  }

  private found(offset: number, matter: Matter): Passage {
    return Object.assign(matter, this.setting(offset, matter.kind));
  }
}
