import type { Position } from '../core/board/position';
import { parseFen } from '../core/notation/fen';
import type { RulesId } from '../core/board/rule-sets';
import { lattice } from '../core/puzzles/lattice';

interface Benchmark {
  name: string;
  position: Position;
  captures: number;
  routes?: number;
  outcomes?: number;
}

const on = (rules: RulesId, size: number, fen: string): Position => parseFen(fen, { rules, size });

/** The International ones were chosen for their many pieces, routes and outcomes. */
export const EVERYDAY: Benchmark[] = [
  {
    name: 'most-pieces-10',
    position: on(
      'international',
      10,
      'W:WK49:B7,8,9,10,17,18,19,20,21,28,29,30,31,32,34,39,40,41,42,43',
    ),
    captures: 19,
    routes: 428,
    outcomes: 3,
  },
  {
    name: 'most-routes-10',
    position: on('international', 10, 'W:WK38:B7,8,9,10,20,28,29,30,31,32,34,39,40,41,42,43'),
    captures: 14,
    routes: 2310,
    outcomes: 31,
  },
  {
    name: 'most-outcomes-10',
    position: on(
      'international',
      10,
      'W:WK14:B7,9,11,13,17,18,20,24,27,28,29,31,33,38,39,40,41,42,44',
    ),
    captures: 8,
    routes: 148,
    outcomes: 92,
  },
  {
    name: 'tangle-10',
    position: on(
      'papista',
      10,
      'W:WKh2:Bb2,b4,b6,c3,c7,c9,d2,d4,e5,e7,e9,f2,f6,g3,g5,g7,g9,h4,h8,i1,i3,i5,i7,i9,j10',
    ),
    captures: 23,
    routes: 4788,
  },
];

/** A plain search takes from a fraction of a second to several seconds. */
export const HARD: Benchmark[] = [
  { name: 'lattice-12', position: lattice(12), captures: 25, routes: 1625368 },
  {
    name: 'tangle-12',
    position: on(
      'papista',
      12,
      'W:WKg7:Bb2,b4,b6,b8,b10,c9,d2,d4,d6,d8,d10,e3,e7,e11,f2,f8,g5,g9,g11,h2,h4,h6,h8,i3,i7,j2,j4,j6,j8,j10,k5,l2',
    ),
    captures: 31,
    routes: 1469337,
  },
  {
    name: 'scatter-16',
    position: on(
      'papista',
      16,
      'W:WKn6:Bb2,c9,d10,d14,e3,e9,e13,f4,f6,f8,f12,g3,g7,g9,g13,g15,i11,j12,k3,k7,m11,m15,o5,o7,o9,o15',
    ),
    captures: 26,
    routes: 205430,
  },
  {
    name: 'scatter-20',
    position: on(
      'papista',
      20,
      'W:WKo9:Bb2,b6,c7,c9,d12,d14,e7,e9,e15,e17,f14,f16,i11,k13,l10,l16,m9,p6,p14,q11,q17,q19,r2,r18',
    ),
    captures: 22,
    routes: 61,
  },
  {
    name: 'scatter-26',
    position: on(
      'papista',
      26,
      'W:WKo25:Bb18,c15,c21,d4,e3,e21,g7,g13,i25,k5,l12,l14,l24,m23,n2,o9,o17,q15,t6,u17,v24,x6,x18,y9',
    ),
    captures: 23,
    routes: 182249,
  },
];

/** The Frisian one is named in the source of lidraughts. */
export const EXTREME: Benchmark[] = [
  {
    name: 'frisian-32-kings',
    position: on(
      'frisian',
      10,
      'W:WK5:BK2,K4,K7,K8,K9,K10,K11,K13,K15,K16,K18,K19,K20,K21,K22,K24,K27,K29,K30,K31,K32,K33,K35,K36,K38,K40,K41,K42,K43,K44,K47,K49',
    ),
    captures: 32,
    routes: 80535744,
  },
  { name: 'lattice-14', position: lattice(14), captures: 36 },
  { name: 'lattice-16', position: lattice(16), captures: 49 },
  { name: 'lattice-20', position: lattice(20), captures: 81 },
];
