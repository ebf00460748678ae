import { expect, test } from 'vitest';
import { RULES_IDS } from '../core/board/rule-sets';
import { mainLine } from '../core/game/study';
import { courseFor } from '../core/lessons/course-files';
import { parseFen } from '../core/notation/fen';
import { legalAlong } from '../core/game/referee';
import { offersPiece } from '../core/game/line';
import { parsePaths } from '../core/notation/squares';
import { parseStudyEntry } from '../core/sets/study-entry';
import { lessonSet } from './course';
import { ENGLISH } from './english';
import { tellLine } from './story';

function tell(fen, paths, rules = 'english') {
  const start = parseFen(fen, { rules });
  return tellLine(ENGLISH, start, legalAlong(start, parsePaths(paths)), 'white');
}

test('a shot is told by why each move is made', () => {
  expect(tell('W:Wb2,c3,d4:Bb6,b8,f6', 'd4,c5 b6,d4 c3,e5,g7')).toEqual([
    'White gives a piece away. Black must take it.',
    'Black takes a piece.',
    'White takes 2 pieces in one move. White gave 1 and took 2.',
  ]);
});

test('a fork is told as one', () => {
  expect(tell('W:WKd4:Bd6,f2,f4', 'd4,e5')).toEqual([
    'White attacks 2 pieces at once. White will take, whatever the answer is.',
  ]);
});

test('a crowning is told once, and a side that was never there does not lose', () => {
  expect(tell('W:Wc7', 'c7,d8')).toEqual(['White gets a king!']);
  expect(tell('W:Wb4:Bb6,h2', 'b4,a5 h2,g1')[1]).toBe('Black gets a king! White can take now.');
});

test.each(RULES_IDS)('the stories of %s call a move safe only if it is', async (rules) => {
  for (const lesson of await courseFor(rules)) {
    for (const entry of lessonSet(ENGLISH, lesson, 'story').entries) {
      const { position, moves } = parseStudyEntry(entry).study;
      if (/is safe|cannot take back/.test(moves[0]?.comment ?? ''))
        expect(offersPiece(position, moves[0].move)).toBe(false);
      if (lesson.subject.id === 'right-way') expect(moves[1].comment).toContain('Oops!');
      expect(mainLine(moves).at(-1)?.comment ?? '').not.toMatch(/must take now|Draw:/);
    }
  }
});

test.each(RULES_IDS)(
  'every story of %s has words for each move, and only notation’s names a square',
  async (rules) => {
    for (const lesson of await courseFor(rules)) {
      for (const entry of lessonSet(ENGLISH, lesson, 'story').entries) {
        const { study, flaws } = parseStudyEntry(entry);
        const texts = [
          study.note,
          ...study.moves.flatMap((node) => mainLine([node]).map(({ comment }) => comment)),
        ];
        expect(flaws).toEqual([]);
        const isAmiss = (text) =>
          !text || (lesson.subject.id !== 'notation' && /\b[a-l]\d|\d[-x]\d/.test(text));
        expect(texts.filter(isAmiss)).toEqual([]);
      }
    }
  },
);
