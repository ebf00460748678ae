import type { Token } from '../notation/fen';
import { Ahead, matchAt, plain } from '../notation/text';
import type { WrittenGame } from '../pdn/game';
import { movesGoOnAt, readMovetext, type Surroundings } from '../pdn/syntax';
import { findTag, parseTag, TAG_START, type WrittenTag } from '../pdn/tags';
import { catching, type Problem } from '../problem';
import { kindOf, NUMBERED_MOVE, OWN_JSON, UNREAD_MOVE } from './markers';

/** A second tag of these names belongs to another game. */
const ONCE_A_GAME = ['event', 'gametype', 'fen', 'white', 'black'];
const BETWEEN_TAGS = /(?:[\s;,"]|%[^\r\n]*)*/y;
/** A tag may run over several lines, but not into the next tag or past a blank line. */
const TAG_LIMIT = /(?:\n|\r(?!\n))[ \t]*[[\r\n]/g;

export type ScannedGame = Omit<WrittenGame, 'title' | 'label'>;

/** Marks out PDN games in a text that may hold other things too. */
export class GameScanner implements Surroundings {
  private readonly braces: Ahead;
  private readonly numberedMoves: Ahead;
  private readonly tagLimits: Ahead;

  constructor(
    readonly text: string,
    readonly original: string,
    private readonly markers: Ahead,
    private readonly lineEnds: Ahead,
  ) {
    this.braces = new Ahead(/\{/g, text);
    this.numberedMoves = new Ahead(new RegExp(NUMBERED_MOVE, 'gi'), text);
    this.tagLimits = new Ahead(TAG_LIMIT, text);
  }

  /** Words end a game if a position follows them on their line, or if they are a line with no moves near. */
  readonly endsGame = (offset: number, startsLine: boolean): boolean => {
    const { text } = this;
    if (text[offset] === '{') return !!matchAt(OWN_JSON, text, offset);
    const lineEnd = this.lineEnds.index(offset);
    const marker = this.markers.match(offset);
    const isPosition = marker && marker.index < lineEnd && kindOf(marker) !== 'comment';
    if (isPosition && marker.index <= this.braces.index(offset)) return true;
    if (matchAt(UNREAD_MOVE, text, offset)) return false;
    return startsLine && this.numberedMoves.index(offset) >= lineEnd && !movesGoOnAt(text, lineEnd);
  };

  /** `bareFen` is a position that stood just before the moves. */
  scan(offset: number, bareFen?: Token): ScannedGame {
    const { tags, brokenTag, end } = this.scanTags(offset);
    const tag = findTag(tags, 'fen');
    const fen = tag && /\w/.test(tag.raw) ? { text: plain(tag.raw), offset: tag.offset } : bareFen;
    return { kind: 'game', offset, tags, fen, brokenTag, movetext: readMovetext(this, end) };
  }

  private scanTags(start: number): {
    tags: WrittenTag[];
    brokenTag: Problem | undefined;
    end: number;
  } {
    const { text, original } = this;
    const tags: WrittenTag[] = [];
    const seen = new Set<string>();
    let brokenTag: Problem | undefined;
    /** How many tags stand before the last blank line among them. */
    let beforeGap = 0;
    let end = start;
    for (let at = start; matchAt(TAG_START, text, at);) {
      const { value: tag, problem } = catching(() =>
        parseTag(text, original, at, this.tagLimits.index(at)),
      );
      const name = tag?.name.toLowerCase() ?? '';
      if (seen.has(name) && ONCE_A_GAME.includes(name)) {
        if (beforeGap > 0) tags.length = beforeGap;
        return { tags, brokenTag, end: beforeGap > 0 ? tags.at(-1)!.end : end };
      }
      seen.add(name);
      if (tag) tags.push(tag);
      brokenTag ??= problem;
      end = tag?.end ?? this.lineEnds.index(at);
      const between = matchAt(BETWEEN_TAGS, text, end)![0];
      if (/\n\s*\n/.test(between)) beforeGap = tags.length;
      at = end + between.length;
    }
    return { tags, brokenTag, end };
  }
}
