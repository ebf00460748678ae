import type { RulesId } from '../core/board/rule-sets';

/** Text as people and programs write it, the rules chosen beside it, and what it means. */
export const READABLE: [string, RulesId | undefined, string][] = [
  [
    '?- dama(8, 3/3, [1/7, 3/7, 5/7, 5/5, 7/5, 6/2, 8/2],  \nLSolucoes).',
    undefined,
    'papista 8 W:WKc3:Ba7,c7,e5,e7,f2,g5,h2',
  ],
  [
    'dama(8,3/3,[1/7,3/7,5/7,5/5,7/5,6/2,8/2])',
    undefined,
    'papista 8 W:WKc3:Ba7,c7,e5,e7,f2,g5,h2',
  ],
  ['% exercise 1\r\nDama( 8 , 3 / 3 , [ 5 / 5 ] , L ) .\r\n', undefined, 'papista 8 W:WKc3:Be5'],
  ['dama(5, 1/1, [], L).', undefined, 'papista 5 W:WKa1:B'],
  [
    'W:W31-50:B1-20',
    'international',
    'international 10 W:Wa1,a3,b2,b4,c1,c3,d2,d4,e1,e3,f2,f4,g1,g3,h2,h4,i1,i3,j2,j4:Ba7,a9,b8,b10,c7,c9,d8,d10,e7,e9,f8,f10,g7,g9,h8,h10,i7,i9,j8,j10',
  ],
  ['W:W27,19,K13:BK30,12,5.', 'english', 'english 8 W:WKa5,f2,f4:Ba7,Kc1,h6'],
  [
    'W:B01-20:W31-50',
    'international',
    'international 10 W:Wa1,a3,b2,b4,c1,c3,d2,d4,e1,e3,f2,f4,g1,g3,h2,h4,i1,i3,j2,j4:Ba7,a9,b8,b10,c7,c9,d8,d10,e7,e9,f8,f10,g7,g9,h8,h10,i7,i9,j8,j10',
  ],
  ['W:WK1-3:BK4-6', 'international', 'international 10 W:WKb10,Kd10,Kf10:BKa9,Kh10,Kj10'],
  ['W:WK38:B18,19,32,33:H0:F1', 'international', 'international 10 W:WKe3:Bd4,e7,f4,g7'],
  ['B:W50:B', 'international', 'international 10 B:Wi1:B'],
  ['W:W28', 'international', 'international 10 W:We5:B'],
  ['W:B:WK2,28,31,44:B20,K50', 'international', 'international 10 B:Wb4,Kd10,e5,h2:BKi1,i7'],
  ['w:wkc1:bb2,b4,d2,d4', undefined, 'papista 8 W:WKc1:Bb2,b4,d2,d4'],
  [
    '[FEN “W:W31–35:B1–5”]',
    'international',
    'international 10 W:Wb4,d4,f4,h4,j4:Bb10,d10,f10,h10,j10',
  ],
  [
    '[Event "Club night"]\n[GameType "22"]\n[FEN "W:WK22:B18,19,27"]\n\n*\n',
    undefined,
    'italian 8 W:WKd3:Bc4,e2,e4',
  ],
  [
    'https://lidraughts.org/editor/brazilian/W%3AWKc3%3ABe5%2Ce7',
    undefined,
    'brazilian 8 W:WKc3:Be5,e7',
  ],
];

/** The same, with what the refusal must name. */
export const REFUSED: [string, RulesId | undefined, string][] = [
  ['W:WK22:B18,19,27', undefined, 'need a rule set'],
  ['dama(8, 3/3, [5/5, 9/7], L).', undefined, '9/7'],
  ['dama(8, 3/3, [3/3], L).', undefined, '3/3'],
  ['dama(3, 1/1, [2/2], L).', undefined, 'from 4 to 64'],
  ['W:WK4:B13,55', 'international', '55'],
  ['W:WK4:B4,13', 'international', 'one square: 4'],
  ['W:WK23:BP12,K19,K28', 'international', 'P12'],
];
