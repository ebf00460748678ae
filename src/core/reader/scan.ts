import { catching, type Problem } from '../problem';
import { parseTag, TAG_START, type Tags, type Tag } from '../notation/pdn';
import { plain } from '../notation/text';

/** A stretch of text that should hold a position, with the line above it as its title. */
export interface Passage {
  readonly kind: 'fen' | 'query' | 'link' | 'json' | 'unrecognised';
  readonly text: string;
  readonly offset: number;
  readonly title: string;
}

export type Found =
  Passage | { readonly kind: 'game'; readonly game: Tags; readonly problem: Problem | undefined };

const SQUARE = String.raw`(?:k ?)?(?:[a-z]{1,2} ?)?\d`;
const MARKER = new RegExp(
  [
    String.raw`(?<query>\bdama\s*\((?=\s*(?:$|%|[-\w]+\s*(?:,|$))))`,
    String.raw`(?<link>#\/\w+(?:\?|%3F)|lidraughts\.org\/(?:editor|analysis))`,
    String.raw`(?<tag>\[\s*fen\s*["'])`,
    String.raw`(?<fen>(?<![^\s"';,(=])[wb]\s*:\s*[wb]\s*(?:${SQUARE}|[:,."]|$))`,
    String.raw`(?<comment>(?<!\S)%)`,
  ].join('|'),
  'i',
);
/** Not a FEN, but too like one to pass as a title: its pieces must not vanish unseen. */
const BROKEN_FEN = new RegExp(String.raw`:\s*[wb]\s*${SQUARE}+\s*(?:[,:.-]|$)|^[wb]\s*:\S*:`, 'i');
const SQUARES_ONLY = /^(?=.*\d)(?:[\s,:.-]|[a-z]{1,4}\d|\d|[wb](?=:|$))+$/i;
const MORE_SQUARES = /^[\s"';,\]]+[a-z]{0,4}\d/i;
const PROLOG_REPLY = /^(?:\w+\s*=\s*\[|(?:yes|no|true|false)\W*$)/i;
const HAS_WORDS = /[\p{L}\d]/u;

/** Finds the positions in a text, in one pass. It only marks them out; the reader parses them. */
export class Scanner {
  /** The text with plain quotes, dashes and spaces. */
  readonly text: string;
  private at = 0;
  private lineEnd = -1;
  private readonly lineBreak = /[\r\n]/g;
  /** The last line that held no position. */
  private loose: Passage | undefined;
  private tags = new Map<string, Tag>();
  private tagProblem: Problem | undefined;
  private inMoves = false;

  constructor(private readonly original: string) {
    this.text = plain(original);
  }

  /** Goes on after a query, whose end only its parser knows. */
  resumeAt(offset: number): void {
    this.at = Math.max(this.at, offset);
  }

  skipLine(): void {
    this.at = this.endOfLine();
  }

  *scan(): Generator<Found, void> {
    const { text } = this;
    const nonBlank = /\S/g;
    for (;;) {
      nonBlank.lastIndex = this.at;
      if (!nonBlank.test(text)) break;
      TAG_START.lastIndex = this.at = nonBlank.lastIndex - 1;
      if (TAG_START.test(text)) yield* this.scanTag();
      else yield* this.scanLine();
    }
    yield* this.closeGame();
    if (this.loose) yield this.loose;
  }

  private endOfLine(): number {
    if (this.at > this.lineEnd) {
      this.lineBreak.lastIndex = this.at;
      this.lineEnd = this.lineBreak.exec(this.text)?.index ?? this.text.length;
    }
    return this.lineEnd;
  }

  private *scanTag(): Generator<Found, void> {
    const { value: tag, problem } = catching(() =>
      parseTag(this.text, this.original, this.at, this.endOfLine()),
    );
    if (this.inMoves || (tag && this.tags.has(tag.name))) yield* this.closeGame();
    this.loose = undefined;
    if (tag) this.tags.set(tag.name, tag);
    this.tagProblem ??= problem;
    this.at = tag?.end ?? this.endOfLine();
  }

  private *closeGame(): Generator<Found, void> {
    if (this.isInGame()) yield { kind: 'game', game: this.tags, problem: this.tagProblem };
    [this.tags, this.tagProblem, this.inMoves] = [new Map(), undefined, false];
  }

  private isInGame(): boolean {
    return this.tags.size > 0 || this.tagProblem !== undefined;
  }

  private *scanLine(): Generator<Found, void> {
    const start = this.at;
    const line = this.text.slice(start, this.endOfLine());
    if (/^\{\s*"/.test(line) && !this.isInGame()) {
      yield this.passage('json', start, this.lineEnd);
      return;
    }
    const marker = MARKER.exec(line);
    const { query, link, tag, comment } = marker?.groups ?? {};
    const before = line.slice(0, marker?.index);
    if (this.isInGame() && (!marker || comment || before.includes('{')))
      return this.skipMoves(line);
    if (!marker || comment) return yield* this.scanLoose(before.trimEnd());

    this.at += marker.index;
    if (tag) {
      this.inMoves ||= this.isInGame();
      return yield* this.scanTag();
    }
    yield* this.closeGame();
    if (link) {
      yield this.passage('link', this.at, this.at + line.slice(marker.index).search(/[\s">]|$/));
      return this.skipLine();
    }
    if (HAS_WORDS.test(before)) this.keepLoose(start, this.at);
    yield query
      ? this.passage('query', this.at, this.at + 1)
      : this.passage('fen', this.at, this.endOfFen());
  }

  /** Moves are not read. A comment among them may span lines and hold anything. */
  private skipMoves(line: string): void {
    const brace = line.indexOf('{');
    this.inMoves ||= !/^(?:%|[;,"\s]*$)/.test(line);
    if (brace < 0) return this.skipLine();
    // A comment that is never closed ends at the next game, so that it cannot swallow the file.
    const end = /\}|[\r\n](?=\[(?:Event|FEN|GameType) ")|$/g;
    end.lastIndex = this.at + brace;
    this.at = end.exec(this.text)!.index + 1;
  }

  private *scanLoose(line: string): Generator<Found, void> {
    const [start, end] = [this.at, this.at + line.length];
    if (BROKEN_FEN.test(line)) yield this.passage('fen', start, end);
    else if (line.includes(',') && SQUARES_ONLY.test(line.slice(0, 200)))
      yield this.passage('unrecognised', start, end);
    else if (HAS_WORDS.test(line) && !PROLOG_REPLY.test(line)) this.keepLoose(start, end);
    this.skipLine();
  }

  private keepLoose(start: number, end: number): void {
    this.loose = {
      kind: 'unrecognised',
      text: this.original.slice(start, end).trim(),
      offset: start,
      title: '',
    };
  }

  /** A FEN ends with its line or at a comment, unless a comma or a colon carries it over. */
  private endOfFen(): number {
    const { text } = this;
    const nextLine = /\r?\n([^\r\n]*)/y;
    let [lineStart, end] = [this.at, this.endOfLine()];
    for (;;) {
      const line = text.slice(lineStart, end);
      const cut = line.search(/["'%;\]{]/);
      // Squares after a stray mark stay in, so that the FEN is refused instead of cut short.
      if (cut >= 0) return MORE_SQUARES.test(line.slice(cut, cut + 40)) ? end : lineStart + cut;
      nextLine.lastIndex = end;
      const next = nextLine.exec(text)?.[1]?.trim() ?? '';
      const isJoined = /[,:]/.test(line.trimEnd().slice(-1) + next.charAt(0));
      if (
        !isJoined ||
        MARKER.test(next) ||
        !SQUARES_ONLY.test(next.slice(0, 200).replace(/[a-z]{2,}$/i, ''))
      )
        return end;
      [lineStart, end] = [end, nextLine.lastIndex];
    }
  }

  private passage(kind: Passage['kind'], offset: number, end: number): Passage {
    const title = this.loose?.text.replace(/\s?\?[-–]$|:$/, '') ?? '';
    [this.loose, this.at] = [undefined, end];
    const source = kind === 'json' ? this.original : this.text;
    return { kind, text: source.slice(offset, end), offset, title };
  }
}
