/** Size, position, and every longest route in order. The first two are the worked examples. */
export const PAPISTA_CASES: [number, string, string][] = [
  [8, 'W:WKc3:Ba7,c7,e7,e5,g5,f2,h2', 'c3xf6xd8xb6xg1'],
  [8, 'W:WKd6:Ba7,c7,e7,e5,g5,f2,h2,b4', 'd6xg3xe1xa5xd8xf6xh4'],
  [8, 'W:WKa1:Bd4', 'a1xe5 a1xf6 a1xg7 a1xh8'],
  [8, 'W:WKa1:Bc3,d4', ''],
  [8, 'W:WKd4:Bb2,f6', 'd4xa1 d4xg7 d4xh8'],
  [8, 'W:WKa1:Bc3,f4', 'a1xe5xg3 a1xe5xh2'],
  [8, 'W:WKc1:Bb2,b4,d2,d4', 'c1xa3xc5xe3xc1 c1xe3xc5xa3xc1'],
  [8, 'W:WKa7:Bb2,b4,c5,d2', 'a7xe3xc1xa3xc5 a7xe3xc1xa3xd6 a7xe3xc1xa3xe7 a7xe3xc1xa3xf8'],
  [
    8,
    'W:WKa1:Bd6,c5,c3,g7,b4,g5,e3,g3',
    'a1xd4xf2xh4xf6xh8 a1xf6xh4xf2xd4xa7 a1xf6xh4xf2xd4xb6 a1xf6xh4xf2xd4xh8',
  ],
  [8, 'W:WKc3:Ba5,h8', ''],
  [8, 'W:WKa1:Bb1,c3,d5', 'a1xd4 a1xe5 a1xf6 a1xg7 a1xh8'],
  [5, 'W:WKb1:Bc2,c4', 'b1xd3xb5'],
  [4, 'W:WKa1:Bb2', 'a1xc3 a1xd4'],
  [8, 'W:WKd4:B', ''],
  [30, 'W:WKa1:Bab28', 'a1xac29 a1xad30'],
];
