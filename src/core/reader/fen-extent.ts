import { Ahead, matchAt } from '../notation/text';
import { kindOf, SQUARES_ONLY } from './markers';

const STOP = /["'`%;\]{|*]|(?<=\d\.) (?=\d+(?:\. ?\d+)?[-x]\d+[ ,])| --| \(|[\r\n]/g;
const MORE_SQUARES = /[ \t"';,\]]+[a-z]{0,4}\d/iy;
const NEXT_LINE = /\r?\n[ \t]*([^\r\n]{0,200})/y;
const ENDS_SQUARES = /[\d.,;]\s*$|[wb]\s+$/i;

/**
 * A FEN ends with its line, at a quote or comment, or where another position starts. A comma or a
 * colon carries it over to the next line.
 */
export class FenExtent {
  private readonly stops: Ahead;

  constructor(
    private readonly text: string,
    private readonly markers: Ahead,
    private readonly lineEnds: Ahead,
  ) {
    this.stops = new Ahead(STOP, text);
  }

  end(start: number): number {
    const { text } = this;
    for (let from = start + 1; ;) {
      const stop = this.stops.index(from);
      const marker = this.markers.index(from);
      if (marker < stop) {
        if (ENDS_SQUARES.test(text.slice(Math.max(start, marker - 20), marker))) return marker;
        const isLink = kindOf(this.markers.match(from)!) !== 'fen';
        if (isLink) return start + text.slice(start, marker).search(/\s+\S*$|$/);
        from = marker + 1;
        continue;
      }
      if (stop < this.lineEnds.index(from)) {
        // Squares after a stray mark stay in, so that the FEN is refused instead of cut short.
        const isStray =
          text[stop] !== ' ' && matchAt(MORE_SQUARES, text, stop) && !this.closesQuote(start, stop);
        return isStray ? Math.min(marker, this.lineEnds.index(from)) : stop;
      }
      const next = matchAt(NEXT_LINE, text, stop)?.[1]?.trim() ?? '';
      const isJoined = /[,:]/.test(
        text
          .slice(Math.max(start, stop - 20), stop)
          .trimEnd()
          .slice(-1) + next.charAt(0),
      );
      const goesOn =
        isJoined &&
        SQUARES_ONLY.test(next.replace(/[a-z]{2,}$/i, '')) &&
        marker >= NEXT_LINE.lastIndex;
      if (!goesOn) return stop;
      from = text.indexOf('\n', stop) + 1;
    }
  }

  private closesQuote(start: number, stop: number): boolean {
    return /["'`]/.test(this.text[stop]!) && this.text[start - 1] === this.text[stop];
  }
}
