import { diagramOf } from '../board/diagram';
import { samePosition, type Position } from '../board/position';
import { RULE_SETS } from '../board/rule-sets';
import { lineOf, studyOf, type Study, type Tag } from '../game/study';
import { makeFen, makeFullFen } from '../notation/fen';
import { makeGoal } from '../notation/goal';
import { makeShapes, squareWriter, type SquareWriter } from '../notation/squares';
import { catching } from '../problem';
import { startingPosition } from '../rules/layout';
import type { Move } from '../rules/moves';
import { makeComment } from './comments';
import { makeGameType, parseGameType } from './game-type';
import { moveNumber, recordOf, type Style } from './record';
import { makeTag, tagValue, titleOf, withTag } from './tags';

const AS_GLYPH: Readonly<Record<string, string | undefined>> = {
  '!': '$1',
  '?': '$2',
  '!!': '$3',
  '??': '$4',
  '!?': '$5',
  '?!': '$6',
};

/** The grammar allows one mark of strength, joined to its move. Any other becomes a numbered glyph. */
const makeMarks = (marks: readonly string[]): string =>
  marks
    .map((mark, i) =>
      i === 0 && !mark.startsWith('$')
        ? mark
        : ` ${AS_GLYPH[mark] ?? (mark.startsWith('$') ? mark : `{${mark}}`)}`,
    )
    .join('');

/** The words of a movetext, between which a line may break. */
function wordsOf(study: Study, style: Style): string[] {
  const moves = recordOf(study, style).flatMap(({ node, index, text, number, closes }) => {
    const move = `${number && `${number} `}${text}${makeMarks(node.marks)}`;
    const words = [makeComment(node.lead), move, makeComment(node.comment, node.shapes)].filter(
      Boolean,
    );
    if (index > 0) words[0] = `(${words[0]}`;
    words[words.length - 1] += ')'.repeat(closes);
    return words;
  });
  return study.comment ? [makeComment(study.comment), ...moves] : moves;
}

/** On one line and with every landing, for links and sets. */
export const makeMovetext = (study: Study): string => wordsOf(study, 'exact').join(' ');

const LINE_LENGTH = 80;

function wrapped(words: readonly string[]): string {
  const lines: string[] = [];
  for (const word of words) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + word.length < LINE_LENGTH)
      lines[lines.length - 1] += ` ${word}`;
    else lines.push(word);
  }
  return lines.join('\n');
}

/** The moves alone, as the standard has them. */
export const makeRecord = (study: Study): string => wrapped(wordsOf(study, 'standard'));

/** A GameType that came with the game stays for as long as it is true. */
function gameTypeOf({ position: { rules, size }, tags }: Study): string | undefined {
  const given = tagValue(tags, 'gametype');
  const stated = catching(() => parseGameType(given)).value;
  const usual = RULE_SETS[rules];
  const notation = given.split(',')[4]?.trim().charAt(0).toUpperCase();
  const isTrue =
    stated?.variant?.rules === rules &&
    (stated.size ?? usual.size) === size &&
    (!notation || notation === (usual.writes === 'letters' ? 'A' : 'N'));
  return isTrue ? given : makeGameType(rules, size);
}

/** The tags that a study came with, brought up to date, and those that its own fields need. */
export function tagsFor(study: Study): Tag[] {
  const { position, title, note, shapes, moves } = study;
  const { rules, size } = position;
  const gameType = gameTypeOf(study);
  const isFromStart =
    samePosition(position, startingPosition(rules, size)) &&
    makeFullFen(position) === makeFen(position);
  const needsFen =
    !isFromStart ||
    moves.length === 0 ||
    gameType === '97' ||
    study.tags.some(([name]) => name.toLowerCase() === 'fen');
  const isRetitled = study.tags.length === 0 || title !== titleOf(study.tags, rules);
  const own: (Tag | false)[] = [
    isRetitled && ['Event', title],
    gameType ? ['GameType', gameType] : ['Variant', rules],
    !gameType && size !== RULE_SETS[rules].size && ['BoardSize', String(size)],
    needsFen && ['FEN', makeFullFen(position, squareWriter(position))],
    !!study.goal && ['Goal', makeGoal(study.goal)],
    note !== '' && ['Note', note],
    shapes.length > 0 && ['Shapes', makeShapes(shapes)],
  ];
  const kept = study.tags.filter(([name]) => gameType || name.toLowerCase() !== 'gametype');
  return own.reduce<Tag[]>((tags, tag) => (tag ? withTag(tags, ...tag) : tags), kept);
}

/** One game, within the writing restrictions of PDN 3.0. */
export function makePdn(study: Study): string {
  const isMeant = ([name, value]: Tag): boolean =>
    value === '?' && (name === 'Note' || (name.toLowerCase() === 'event' && study.title === '?'));
  const tags = tagsFor(study).map((tag) => (isMeant(tag) ? `[${tag[0]} "\\?"]` : makeTag(tag)));
  return `${tags.join('\n')}\n\n${wrapped([...wordsOf(study, 'standard'), '*'])}\n`;
}

/** Some moves as a player would note them, with no numbers. */
export const makeLine = (
  position: Position,
  moves: readonly Move[],
  write?: SquareWriter,
): string[] =>
  recordOf({ ...studyOf(diagramOf(position)), moves: lineOf(moves) }, 'standard', write).map(
    ({ text }) => text,
  );

/** A move of a game, with its number. */
export const nameMove = (
  start: Position,
  moves: readonly Move[],
  ply: number,
  write?: SquareWriter,
): string =>
  `${moveNumber(start, ply).text} ${makeLine(start, moves.slice(0, ply + 1), write).at(-1)}`;
