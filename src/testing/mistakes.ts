/** The mistakes that `dama.pl` can be told to make, and that a pack of tests must catch. */
export const MISTAKES = [
  'turning_back',
  'just_behind',
  'lifting_late',
  'start_occupied',
  'first_only',
  'eight_by_eight',
  'no_capture',
] as const;

type Pair = readonly [x: number, y: number];

const WAYS: readonly Pair[] = [
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
];

/** What a student's program prints for a query. It shares no code with the core, so it can check it. */
export function studentAnswer(query: string, mistake?: (typeof MISTAKES)[number]): string {
  const size = mistake === 'eight_by_eight' ? 8 : Number(/\d+/.exec(query)![0]);
  const [queen = '', ...black] = query.match(/\d+\/\d+/g)!;
  const routes: { left: string[]; landings: string[] }[] = [];

  function hopOn(from: string, came: Pair, left: string[], landings: string[]): void {
    if (landings.length > 0) routes.push({ left, landings });
    const standing = mistake === 'lifting_late' ? black : left;
    const isFree = (square: string): boolean =>
      !standing.includes(square) && !(mistake === 'start_occupied' && square === queen);
    const [x = 0, y = 0] = from.split('/').map(Number);
    for (const [dx, dy] of WAYS) {
      if (dx === -came[0] && dy === -came[1] && mistake !== 'turning_back') continue;
      const ray = Array.from({ length: size }, (_, i) => [x + dx * (i + 1), y + dy * (i + 1)])
        .filter((pair) => pair.every((part) => part >= 1 && part <= size))
        .map((pair) => pair.join('/'));
      const at = ray.findIndex((square) => !isFree(square));
      if (!left.includes(ray[at] ?? '')) continue;
      for (const to of ray.slice(at + 1, mistake === 'just_behind' ? at + 2 : undefined)) {
        if (!isFree(to)) break;
        hopOn(
          to,
          [dx, dy],
          left.filter((man) => man !== ray[at]),
          [...landings, to],
        );
      }
    }
  }
  hopOn(queen, [0, 0], black, []);

  if (routes.length === 0 && mistake === 'no_capture') return `L = [[${queen}, [], []]].`;
  const most = Math.max(...routes.map(({ landings }) => landings.length));
  const solutions = routes
    .filter(({ landings }) => landings.length === most)
    .slice(0, mistake === 'first_only' ? 1 : undefined)
    .map(({ left, landings }) => `[${landings.at(-1)}, [${left.join()}], [${landings.join()}]]`);
  return `L = [${solutions.join()}].`;
}
