/** How books write moves, turned into what the reader knows. The text keeps its length, so every offset still holds. */

const OLD_MOVE = String.raw`\d\d? to \d\d?`;
/** `11 to 15, 23 to 19`. One alone may be "pages 11 to 15". */
const OLD_LINE = new RegExp(
  String.raw`\b${OLD_MOVE}\b(?:[!?]*[\s,;.]{1,9}(?:\d{1,3}\. ?)?${OLD_MOVE}\b)+`,
  'g',
);
/** `11-15---A`, `11-15-A` and `11-15(a)`. The letter stays, as a remark on its move. */
const FOOTNOTE = /(?<=\d[-x]\d\d?[!?]{0,2})(?: ?-{1,3}([A-Z])|\(([A-Za-z])\))(?![\p{L}\d])/gu;

export const withPlainMoves = (text: string): string =>
  text
    .replace(OLD_LINE, (line) => line.replaceAll(' to ', ' -  '))
    .replace(FOOTNOTE, (whole, dashed?: string, bracketed?: string) =>
      (dashed ?? bracketed)!.padEnd(whole.length),
    );
