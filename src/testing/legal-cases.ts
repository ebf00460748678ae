import type { RulesId } from '../core/board/rule-sets';

/** Rules, position and every legal route, under the GitHub project that they come from. */
export const LEGAL_CASES: Record<string, [RulesId, string, string][]> = {
  'rule books, by way of rhalbersma/dctl': [
    ['international', 'W:W28', 'e5-d6 e5-f6'],
    ['international', 'B:B13', 'f8-e7 f8-g7'],
    ['international', 'W:W8', 'e9-d10 e9-f10'],
    [
      'international',
      'W:WK28',
      'e5-a1 e5-a9 e5-b2 e5-b8 e5-c3 e5-c7 e5-d4 e5-d6 e5-f4 e5-f6 e5-g3 e5-g7 e5-h2 e5-h8 e5-i1 e5-i9 e5-j10',
    ],
    ['international', 'B:BK1', 'b10-a9 b10-c9 b10-d8 b10-e7 b10-f6 b10-g5 b10-h4 b10-i3 b10-j2'],
    ['international', 'W:W28,32:B23', 'e5xg7'],
    ['international', 'W:WK46:B23', 'a1xg7 a1xh8 a1xi9 a1xj10'],
    ['international', 'W:W15:B8,19,20', 'j8xh6xf8xd10'],
    ['international', 'W:WK47:B9,12,33', 'c1xi7xf10xa5 c1xi7xf10xb6 c1xi7xf10xc7'],
    ['international', 'W:W48:B24,K31,34,K42,43', 'e1xg3xi5xg7'],
    [
      'international',
      'W:WK23',
      'f6-a1 f6-b2 f6-b10 f6-c3 f6-c9 f6-d4 f6-d8 f6-e5 f6-e7 f6-g5 f6-g7 f6-h4 f6-h8 f6-i3 f6-i9 f6-j2 f6-j10',
    ],
    ['international', 'W:W35:B30,K40', 'j4xh2 j4xh6'],
    ['international', 'W:WK41:B23', 'b2xg7 b2xh8 b2xi9 b2xj10'],
    ['international', 'W:WK1:B7,9,17,19,20,30,31,33,43,44', 'b10xg5xd2xa5xf10xh8xd4xg1xj4xh6xj8'],
    ['international', 'W:W26:B12,K21,31,32', 'a5xc3xe5 a5xc7xe9'],
    ['international', 'W:W15:B9,10', 'j8xh10xf8'],
    ['italian', 'W:W30:B27', 'd1xf3'],
    ['italian', 'W:W31:B12,20,28', 'f1xh3xf5xh7'],
    ['italian', 'W:WK22:B18,19,27', 'd3xb5 d3xf1 d3xf5'],
    ['italian', 'W:WK21,31:B10,18,27', 'f1xd3xb5xd7'],
    ['italian', 'W:WK23,31:B19,26,27', 'f3xd1xb3'],
    ['italian', 'W:WK23:B19,K28', 'f3xh1'],
    ['italian', 'W:WK31:B18,20,K27,K28', 'f1xd3xb5 f1xh3xf5'],
  ],
  'rhalbersma/dctl': [
    ['italian', 'W:W24:B20,28', 'h3xf5'],
    ['italian', 'W:W30:BK26', 'd1-e2'],
    ['italian', 'W:W30:B27', 'd1xf3'],
    ['italian', 'W:WK24:B20,28', 'h3xf1 h3xf5'],
    ['italian', 'W:WK30:BK26', 'd1xb3'],
    ['italian', 'W:WK30:B27', 'd1xf3'],
  ],
  'wiegerw/pdn': [
    [
      'international',
      'W:WK47:B14,19,29,31,42',
      'c1xe3xh6xf8xa3 c1xe3xi7xg9xa3 c1xf4xh6xf8xa3 c1xf4xi7xg9xa3',
    ],
  ],
  'miskibin/py-draughts/issues/29': [
    ['international', 'W:WK4:B13,20,32,37', 'h10xb4xd2xj8 h10xc5xe3xj8'],
  ],
  'miskibin/py-draughts/pull/36': [
    ['international', 'W:WK2:B7,8,17,18', 'd10xb8xd6xf8xd10 d10xf8xd6xb8xd10'],
  ],
  'AttackingOrDefending/pydraughts': [
    ['russian', 'W:WKd2:Bf6,c5,e5,e3', 'd2xf4xd6xa3 d2xf4xd6xb4 d2xg5xe7xa3 d2xg5xe7xb4'],
    ['russian', 'W:We3,g3,h4,a5,b2,h2,a3,Kf8:Bc5,e5,g5,g7,h8', 'f8xb4 f8xh6xf4xd6xb4 h4xf6xd4xb6'],
    [
      'frisian',
      'W:WK4,36,41,42,43,44,46,47,48,49,50:B1,2,6,12,14,17,18,23',
      'h10xh6xd6xb8xf8xb4 h10xh6xd6xb8xf8xc5 h10xh6xd6xb8xf8xd6 h10xh6xd6xf8xb8xd6 h10xh6xd6xf8xb8xe5 h10xh6xd6xf8xb8xf4 h10xh6xd6xf8xb8xg3',
    ],
  ],
  'Sanavesa/kish': [
    ['turkish', 'W:WKa4:Bd4', 'a4xe4 a4xf4 a4xg4 a4xh4'],
    ['turkish', 'W:Wd4:Bd3,d5', 'd4xd6'],
    ['turkish', 'W:Wd4:Bd5,c4,e4', 'd4xb4 d4xd6 d4xf4'],
  ],
  'AttackingOrDefending/pydraughts/issues/28': [['russian', 'W:Wh6:Bg7,c5,d2', 'h6xf8xb4xe1']],
  'worked out from the rules': [
    ['turkish', 'W:WKd5:Bd3,d7', 'd5xd1 d5xd2 d5xd8'],
    ['thai', 'W:WKd4:Bf6,b2', 'd4xa1xg7 d4xg7xa1'],
    ['czech', 'W:WKa7,d4,c1:Bb6,d2,f4', 'a7xc5'],
    ['portuguese', 'W:WKe4:Bc6,Kg6', 'e4xh7'],
    ['frisian', 'W:WK46:B36,K41', 'a1xc3 a1xd4 a1xe5 a1xf6 a1xg7 a1xh8 a1xi9 a1xj10'],
    ['brazilian', 'W:Wb6:Bc7,e7', 'b6xd8xf6'],
    ['russian', 'W:Wb6:Bc7,e7', 'b6xd8xf6 b6xd8xg5 b6xd8xh4'],
    ['pool', 'W:Wb6:Bc7,e7', 'b6xd8xf6'],
    ['english', 'W:Wb6:Bc7,e7', 'b6xd8'],
  ],
};
