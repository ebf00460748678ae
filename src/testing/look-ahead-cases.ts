import type { RulesId } from '../core/board/rule-sets';
import type { Score } from '../core/lookahead/analysis';

type Case = [rules: RulesId, fen: string, depth: number, score: Score, best: string];

/** Reference answers that came with the look-ahead's specification, and not from this search. */
// prettier-ignore
export const LOOK_AHEAD_CASES: Case[] = [
  ['international', 'W:W28,33,39:B5,17,19', 1, 1, 'e5-f6'],
  ['international', 'W:W28,33,39:B5,17,19', 5, 3, 'e5-f6'],
  ['english', 'W:W29:B22,25', 1, 'loss', ''],
  ['papista', 'B:Wa1,b2,c1,d4,e5,f2,g3:Ba3,a7,c3,d8,f6,f8,g7,h6,h8', 1, 2, 'c3-d2'],
  ['papista', 'W:Wa3,a5,b2,e1,Kf8,g3,h2,h6,Kh8:Ba7,c7,d8', 3, 'win', 'f8-e7'],
  ['international', 'B:Wa1,a3,b4,c1,c3,d2,e3,e5,e7,g1,i1,i3,i7:Ba9,b10,c7,e9,f10,i9', 1, 1, 'e9-f8'],
  ['international', 'W:Wa1,a3,b2,b4,c1,d2,g3,h2,h4,i3,j2:Ba9,b10,c9,d6,d8,d10,e9,f8,Kg1,g9,h6,h8', 3, 2, 'h4-g5'],
  ['brazilian', 'B:Wa7,b2,Kb8,c1,d2,d4,e3:Be7,f6,h4,h6,h8', 1, 1, 'e7-d6'],
  ['brazilian', 'W:Wa7,d4,f2,g1,h2,Kh8:Ba3,d6,h4', 3, 'win', 'd4-e5'],
  ['canadian', 'W:Wa1,a3,a9,b2,c3,d2,e1,e3,f2,f4,f6,g1,g3,h2,i1,i3,j2,j4,k3,l2,l4:Ba5,a11,b10,b12,c11,d10,d12,f10,g9,h6,h8,h10,h12,i11,j10,j12,k7,k9,k11,l6,l10,l12', 1, 3, 'j4-k5'],
  ['russian', 'W:Wa3,a7,b2,c3,f2:Bf4', 1, 'win', 'f2-e3'],
  ['russian', 'W:Wa1,a3,b2,e3,f2,Kf8,g1,g3,h2:Bc7,g5', 3, 'win', 'f8-d6'],
  ['pool', 'W:Wb2,c7,d2,d6,e5,g1,h2:Bg7', 1, 'win', 'e5-f6'],
  ['pool', 'B:Wa3,c1,d2,d4,f2,h4:Ba7,b6,c7,e7,g7,h6,h8', 3, 2, 'h6-g5'],
  ['english', 'B:Wa1,a5,Kb8,e1,f2,g1,g3,h2:BKc1,d8,e7,f6,f8,g7,h4,h8', 1, 0.5, 'd8-c7'],
  ['english', 'W:Wa1,a3,a5,b4,d2,f4:Bc7,d6,f6', 3, 'win', 'b4-c5'],
  ['spanish', 'B:Wa2,Kc8,d1,d3,f1,f3,g2,Kg8,h1:Ba8,c6,e8,h5', 1, 1, 'e8-f7'],
  ['spanish', 'B:Wa2,a4,d1,f5,g2,h3,Kh5:Ba6,a8,b7,g8', 3, 1, 'g8-f7'],
  ['portuguese', 'W:Wa4,b1,Kc8,d1,f3,h1,h3:Ba6,a8,b7,e8,h7', 1, 1, 'a4-b5'],
  ['portuguese', 'B:Wa2,a4,b1,c2,d1,e2,f3,h1:Ba6,a8,c4,d5,e6,e8,g6,h5', 3, 1, 'a6-b5'],
  ['czech', 'B:Wa1,b2,c1,Kc3,e1,f2,f4,g1,g3:Ba5,c7,g7,h8', 1, 2, 'g7-f6'],
  ['czech', 'W:Wb2,c1,d4,f2,g3,h2,h4:Ba3,Ka5,a7,b6,c5,c7,f6,f8,g5,g7,h8', 3, 2, 'b2-c3'],
  ['thai', 'W:WKc5,d4,Kh8:BKa5,f2', 1, 'win', 'c5-b4'],
  ['thai', 'W:Wc1,c3,d4,e3,f2,h4:Ba7,c7,Ke1,e7,f6,g7,h8', 3, 3, 'c1-d2'],
  ['turkish', 'W:Wa2,a3,b2,b4,c2,d2,Kd8,e2,e3,e4,f2,f4,g2,g3,h3:Ba6,b6,b7,c5,e7,g7,h6,h7', 1, 1, 'd8-d5'],
  ['turkish', 'W:Wa3,b2,b3,b4,c2,d3,d4,e3:Ba5,a7,b7,c7,d5,d6,e6,f6,Kg3,g6,g7,h7', 3, 1, 'e3-e4'],
  ['frisian', 'B:Wa1,a3,b2,b4,c5,d2,h4,i3,j2,j4,j6:Ba7,a9,b8,c9,d8,h8,h10,j8,j10', 1, 4, 'a7-b6'],
  ['frisian', 'B:Wa1,a3,b2,c1,d4,e3,i1,i3,j2:Ba7,b8,b10,c9,d10,e7,e9,f10,g5,g9,h10,i7,j6,j8,j10', 3, 1, 'g5-h4'],
];
