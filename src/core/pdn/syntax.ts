import { DEEPEST_VARIATION, LONGEST_NOTE, MOST_MOVES } from '../game/study';
import type { Token } from '../notation/fen';
import { matchAt, plain } from '../notation/text';
import { problem, type Problem, type ProblemKind } from '../problem';
import { joined, markOf, parseComment, SYMBOL, visibleText } from './comments';
import { TAG_START } from './tags';

/** A move as it is written, before anyone has asked whether it is legal. */
export interface WrittenMove {
  text: string;
  readonly offset: number;
  end: number;
  readonly lead: string;
  comment: string;
  marks: readonly string[];
  /** Lines that could be played instead. */
  variations: readonly WrittenLine[];
  /** Something that is no move stands just before it. */
  readonly followsJunk: boolean;
}

export type WrittenLine = readonly WrittenMove[];

export interface Movetext {
  /** What is said before the first move. */
  readonly comment: string;
  readonly line: WrittenLine;
  /** A position that is set up before the first move. */
  readonly setup: Token | undefined;
  /** The result that ends it, unless that is `*`. */
  readonly result: string | undefined;
  readonly problems: readonly Problem[];
  readonly end: number;
}

const SQUARE = String.raw`(?:[a-z]{1,2})?\d{1,4}`;
const JOINER = String.raw`[-x:×х]`;
/** A remark may be glued to a move, but not more of a move. */
const MOVE_END = String.raw`(?!\/|[a-z]{0,2}\d|x[a-z]?(?![a-z]))`;
/** After a lettered square and a space, an x may be the name of a column. */
export const FULL_MOVE = String.raw`(?:\d{1,4}(?:\s*${JOINER}\s*${SQUARE})+|${SQUARE}(?:(?:${JOINER}\s*|\s+[-:]\s*|\s+x\s+)${SQUARE})+|[a-l]\d\d?[a-l]\d\d?)${MOVE_END}`;
/** Books give only the column that a move starts from: `ed4`, `d:b4`. `B:B5,7` starts a FEN. */
const SHORT_MOVE = String.raw`(?!b:b\d+(?:[,-]\s?k?\d|:w))[a-l]${JOINER}?[a-l]\d\d?(?:${JOINER}[a-l]\d\d?)*${MOVE_END}`;
export const MOVE = `(?:${FULL_MOVE}|${SHORT_MOVE})`;
/** In a table or a blog, only the move after it shows what `1`, `1:`, `1 -` or `1º` is. */
const LOOSE_NUMBER = String.raw`\d{1,3}(?:\.?[º°] ?|(?::| -)?[ \t]{1,9})(?=[a-l]?\d\d?(?:[-x×]|:(?=[a-l]))[a-l]?\d)`;
/** `1.`, `1...`, and in magazines `1)` or `(1)`. */
export const MOVE_NUMBER = String.raw`(?:${LOOSE_NUMBER}|\(\d+\)[ .…]*|\d+\.?\)[ .…]*(?=[\da-l])|\d+ ?[.…][ .…]*)`;

/** A score sheet's `3228` for 32-28. It counts only in a game that begins with two of them, since it may be a year. */
export const BARE_PAIR = String.raw`(?:0[1-9]|[1-6]\d|7[0-2]){2}(?![\d/:-])`;

const KINDS = {
  space: String.raw`[\s;,"]+|%[^\r\n]*`,
  number: String.raw`${MOVE_NUMBER}|[.…]+`,
  result: String.raw`\*|(?:[012] ?- ?0|0 ?- ?[12]|[12]:0|0:[12]|1 ?- ?1|(?:1\/2|½) ?- ?(?:1\/2|½))(?![\dx:/-])`,
  move: MOVE,
  pair: BARE_PAIR,
  mark: String.raw`[!?]+|\([!?]+\)|\$\d+|${SYMBOL}`,
  comment: String.raw`\{`,
  open: String.raw`\(`,
  close: String.raw`\)`,
  setup: String.raw`\/\s*(?:fen\s*)?"?[wb?]\s*:[^/\r\n]*\/`,
  // Russian books end a won line with a cross.
  sign: String.raw`[-+=#~±∓∞]+(?:\/[-+=]+)?(?![^\s)])|(?<= )[xх×]\.?(?=[ \t]*(?:[\r\n)]|$))`,
  junk: String.raw`[^][^\s(){]*`,
} as const;
type Kind = keyof typeof KINDS;

const NAMES = Object.keys(KINDS).filter((name): name is Kind => name in KINDS);
const TOKEN = new RegExp(NAMES.map((name) => `(${KINDS[name]})`).join('|'), 'iy');
const COMMENT_END = /\}|[\r\n](?=\[(?:Event|White|FEN|GameType) ")|$/g;
const BRACE = /[{}]/g;
const GOES_ON = new RegExp(String.raw`\s*(?:[{()]|(?:${MOVE_NUMBER}\s*)?${MOVE})`, 'iy');
const NEXT_PAIR = new RegExp(String.raw`[!?]*[\s,;]+(?:\d{1,3}\. ?)?${BARE_PAIR}`, 'y');
/** No game begins with these, so a star before them marks an only move. */
const SAME_GAME = new RegExp(
  String.raw`[ \t]*${MOVE}|\s*(?!0*1\D)\d{1,3} ?[.…][ .…]*${MOVE}`,
  'iy',
);
const CAPTURE_MARK = /(?<=\d)\s*[x:×х]\s*/i;
const REMARK = /^\p{L}\D*$/u;
const NONE: readonly never[] = [];

/** A line that is still being read. */
interface OpenLine {
  readonly moves: WrittenMove[];
  readonly offset: number;
  /** Comments and variations that wait for the next move. */
  lead: string;
  variations: WrittenLine[];
  /** Since its last move there was a variation, so a comment speaks of what follows. */
  isInterrupted: boolean;
  /** Where its last move ended, if that was a capture. */
  landing: string | undefined;
  /** The rest of it is passed over. */
  isCut: boolean;
}

const openLine = (offset: number, isCut = false): OpenLine => ({
  moves: [],
  offset,
  lead: '',
  variations: [],
  isInterrupted: false,
  landing: undefined,
  isCut,
});

/** The text around some moves, as far as their reader needs to know it. */
export interface Surroundings {
  /** With plain quotes, dashes and spaces. */
  readonly text: string;
  readonly original: string;
  /** Whether a comment or a stray word is really the start of what follows the game. */
  readonly endsGame: (offset: number, startsLine: boolean) => boolean;
}

/** Reads the syntax of a game's moves, in one pass and without recursion. */
class MovetextReader {
  private readonly lines: OpenLine[];
  private readonly problems: Problem[] = [];
  private opening = '';
  private setup: Token | undefined;
  private result: string | undefined;
  private count = 0;
  private followsJunk = false;
  private hasPairs = false;
  private moveEnd = -1;
  /** Where the present line of text starts, for as long as it holds no more than a number. */
  private freshLine: number | undefined;

  constructor(
    private readonly around: Surroundings,
    private at: number,
  ) {
    this.lines = [openLine(at)];
  }

  private get line(): OpenLine {
    return this.lines.at(-1)!;
  }

  read(): Movetext {
    const { text } = this.around;
    while (this.at < text.length && !(text[this.at] === '[' && matchAt(TAG_START, text, this.at))) {
      const match = matchAt(TOKEN, text, this.at)!;
      const offset = this.at;
      const kind = this.kindOf(match);
      const mayEnd = kind === 'junk' || kind === 'comment';
      if (mayEnd && this.around.endsGame(offset, this.freshLine !== undefined)) {
        this.at = this.freshLine ?? offset;
        break;
      }
      this.at += match[0].length;
      if (kind === 'result' && this.isTerminator(match[0], offset)) {
        this.result =
          match[0] === '*'
            ? undefined
            : match[0].replaceAll(' ', '').replace(':', '-').replaceAll('½', '1/2');
        this.readClosingComments();
        break;
      }
      if (kind === 'space' && /[\r\n]/.test(match[0])) this.freshLine = this.at;
      else if (kind !== 'space' && kind !== 'number') this.take(kind, { text: match[0], offset });
    }
    if (this.lines.length > 1) this.report('unclosed', { text: '(', offset: this.line.offset });
    while (this.lines.length > 1) this.closeVariation();
    const { opening: comment, setup, result, problems, at: end } = this;
    return { comment, line: this.finished(this.line), setup, result, problems, end };
  }

  private kindOf(match: RegExpExecArray): Kind | 'remark' {
    const kind = NAMES[match.indexOf(match[0], 1) - 1]!;
    if (kind === 'pair') {
      this.hasPairs ||= this.count === 0 && !!matchAt(NEXT_PAIR, this.around.text, this.at + 4);
      return this.hasPairs ? kind : 'junk';
    }
    if (kind !== 'junk') return kind;
    // N is the mark of a novelty.
    if (match[0] === 'N' && this.freshLine === undefined) return 'mark';
    return this.at === this.moveEnd && REMARK.test(match[0]) ? 'remark' : kind;
  }

  /** Some programs put a star on a forced move, and some authors a result in a variation. */
  private isTerminator(token: string, offset: number): boolean {
    const { text } = this.around;
    const mayBeRemark =
      this.lines.length > 1 || (token === '*' && /\d/.test(text[offset - 1] ?? ''));
    const goesOn = mayBeRemark ? GOES_ON : token === '*' && this.count > 0 && SAME_GAME;
    return !(goesOn && matchAt(goesOn, text, this.at));
  }

  /** What is said just after the result still speaks of this game. */
  private readClosingComments(): void {
    const opening = /[ \t]*(?:\r?\n[ \t]*)?\{/y;
    while (matchAt(opening, this.around.text, this.at)) {
      const offset = opening.lastIndex - 1;
      if (this.around.endsGame(offset, false)) return;
      this.readComment(offset);
    }
  }

  private take(kind: Kind | 'remark', token: Token): void {
    const { line } = this;
    const last = line.moves.at(-1);
    this.freshLine = undefined;
    if (kind === 'mark' && token.offset === this.moveEnd) this.moveEnd = this.at;
    if (kind === 'comment') this.readComment(token.offset);
    else if (kind === 'open') this.openVariation(token.offset);
    else if (kind === 'close' && this.lines.length > 1) this.closeVariation();
    else if (kind === 'setup') this.setUp(token);
    else if (line.isCut) return;
    else if (kind === 'move') this.addMove(token);
    else if (kind === 'pair') this.addMove({ ...token, text: token.text.replace(/^\d\d/, '$&-') });
    else if (last && (kind === 'mark' || token.text === '*'))
      last.marks = [...last.marks.slice(-7), markOf(token.text)];
    else if (kind === 'close') this.report('unopened', token);
    else if (kind !== 'junk') this.say(token.text);
    else if (!this.followsJunk) {
      this.report('not-a-move', token);
      this.followsJunk = true;
    }
  }

  private addMove({ text, offset }: Token): void {
    const { line, followsJunk } = this;
    const [from, ...landings] = text.split(CAPTURE_MARK);
    // Some programs write each hop as a move. The other side can never start where a capture landed.
    const goesOn = from === line.landing && !followsJunk;
    [line.landing, this.moveEnd] = [landings.at(-1), this.at];
    if (goesOn) {
      const last = line.moves.at(-1)!;
      [last.text, last.end] = [`${last.text}x${landings.join('x')}`, this.at];
      return;
    }
    if (++this.count > MOST_MOVES) {
      this.report('too-many-moves', { max: MOST_MOVES, offset });
      for (const open of this.lines) open.isCut = true;
      return;
    }
    const variations = line.variations.length > 0 ? line.variations.splice(0) : NONE;
    line.moves.push({
      text,
      offset,
      end: this.at,
      lead: line.lead,
      comment: '',
      marks: NONE,
      variations,
      followsJunk,
    });
    [line.lead, line.isInterrupted, this.followsJunk] = ['', false, false];
  }

  private readComment(offset: number): void {
    const { text, original } = this.around;
    let end = matchAt(COMMENT_END, text, offset)!.index;
    // A comment that is never closed ends at the next game, so that it cannot swallow the file.
    const brace = text[end] === '}' ? null : matchAt(BRACE, text, end);
    if (brace?.[0] === '}') end = brace.index;
    if (text[end] !== '}') this.report('unclosed', { text: '{', offset });
    const comment = parseComment(original.slice(offset + 1, end));
    const isLong = comment.length > LONGEST_NOTE && visibleText(comment).length > LONGEST_NOTE;
    if (isLong) this.report('too-long', { max: LONGEST_NOTE, offset });
    if (!this.line.isCut) this.say(isLong ? comment.slice(0, LONGEST_NOTE) : comment);
    this.at = Math.min(end + 1, text.length);
  }

  private say(comment: string): void {
    const { line } = this;
    const last = line.moves.at(-1);
    if (last && !line.isInterrupted) last.comment = joined(last.comment, comment);
    else if (last || this.lines.length > 1) line.lead = joined(line.lead, comment);
    else this.opening = joined(this.opening, comment);
  }

  private setUp({ text, offset }: Token): void {
    const [before = '', fen = ''] = /^\/\s*(?:fen\s*)?"?(?=([^"/]*))/i.exec(text)!;
    const isFirst = this.count === 0 && this.lines.length === 1 && !this.setup;
    if (isFirst) this.setup = { text: fen, offset: offset + before.length };
    else this.report('setup', { text: fen, offset });
    this.line.isCut ||= !isFirst;
  }

  private openVariation(offset: number): void {
    const isTooDeep = this.lines.length > DEEPEST_VARIATION;
    if (isTooDeep && !this.line.isCut) this.report('too-deep', { max: DEEPEST_VARIATION, offset });
    this.lines.push(openLine(offset, isTooDeep || this.line.isCut));
  }

  private closeVariation(): void {
    const closed = this.lines.pop()!;
    const variation = this.finished(closed);
    if (variation.length === 0) return this.say(closed.lead);
    const { line } = this;
    const last = line.moves.at(-1);
    if (last) last.variations = [...last.variations, variation];
    else line.variations.push(variation);
    line.isInterrupted = true;
  }

  /** What still waits for a move goes to the moves that there are. */
  private finished({ moves, lead, variations: [first, ...others] }: OpenLine): WrittenLine {
    const line = first ?? moves;
    if (first) first[0]!.variations = [...first[0]!.variations, ...others];
    const last = line.at(-1);
    if (last) last.comment = joined(last.comment, lead);
    return line;
  }

  private report(kind: ProblemKind, details: Partial<Problem>): void {
    this.problems.push(problem(kind, details));
  }
}

export const readMovetext = (around: Surroundings, at: number): Movetext =>
  new MovetextReader(around, at).read();

/** Moves that stand alone, as in a link or a set. */
export const parseMovetext = (original: string): Movetext =>
  readMovetext({ text: plain(original), original, endsGame: () => false }, 0);

/** Whether a move, perhaps with its number, or a comment or variation starts here. */
export const movesGoOnAt = (text: string, at: number): boolean => !!matchAt(GOES_ON, text, at);
