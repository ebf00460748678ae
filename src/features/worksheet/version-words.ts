import type { Position } from '../../core/board/position';
import { squareName } from '../../core/board/square';
import { isMirrorable } from '../../core/game/twin';
import { squareWriter } from '../../core/notation/squares';
import type { Entry } from '../../core/sets/entry';

const NAMES_SQUARE = /(?<![\p{L}\d])[a-z]{1,2}\d{1,2}(?:x?[a-z]\d{1,2})*(?![\p{L}\d])|\d\/\d/iu;
const NAMES_SIDE = /\b(?:left|right|esquerd|direit|vlevo|vpravo|lev[áýé]|prav[áýé])/i;
const NAMES_COLOUR = /white|black|branc|pret[ao]|bíl|čern/i;

const NUMBERED = [
  'puzzle|position|problem|exercise|task|diagram|lesson|week|game|round|move|part|level|shot|example|no|nr',
  'desafio|posição|problema|exercício|diagrama|lição|semana|partida|jogo|ronda|lance|parte|nível',
  'úloha|pozice|cvičení|lekce|týden|partie|kolo|tah|část|úroveň|příklad|č',
  'ejercicio|ejemplo|posición|lección|exercice|exemple|exemplo|problème|leçon|esercizio|esempio|lezione|jugada|coup|mossa',
  'oefening|opgave|voorbeeld|stand|les|zet|ход|задача|задание|пример|позиция|урок',
].join('|');
const COUNTED =
  'captur|move|piece|m[ae]n|king|queen|lance|jogada|peça|pedra|dama|tah|k[aá]men|d[aá]m|bran';

/** Numbers that order or count things, as in "Puzzle 3", "2 for 1" or a date, are no squares. */
const OTHER_NUMBERS = new RegExp(
  [
    String.raw`(?:(?<!\p{L})(?:${NUMBERED})\.?|[#№º])\s*\d+(?:\.\d+)?(?![-x:]?\d)`,
    String.raw`\d+\s+(?:for|against|por|contra|za|proti)\s+\d+`,
    String.raw`\d+\s+(?:${COUNTED})`,
    String.raw`\d{4}[-.]\d+[-.]\d+|^\d+(?:[.)]|$)`,
  ].join('|'),
  'giu',
);

const namesNumber = (title: string): boolean =>
  /(?<!\d)\d{1,2}(?!\d)/.test(title.replace(OTHER_NUMBERS, ' '));

/** Whether a diagram's words may be wrong for its mirrored or turned twin. */
export function dependsOnVersion({ title, note }: Entry, position: Position): boolean {
  const words = `${title} ${note}`;
  const hasNumbers = squareWriter(position) !== squareName;
  return (
    NAMES_SQUARE.test(words) ||
    NAMES_SIDE.test(words) ||
    (hasNumbers && (/\d/.test(note) || namesNumber(title))) ||
    (!isMirrorable(position) && NAMES_COLOUR.test(words))
  );
}
