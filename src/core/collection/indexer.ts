import { DEFAULT_RULES, type RulesId } from '../board/rule-sets';
import { mainMoves, type Study } from '../game/study';
import type { FenContext } from '../notation/fen';
import { matchAt, placeFinder } from '../notation/text';
import { detailsOf } from '../pdn/details';
import { firstPosition, needsNoRules, parseGame, tagsOf, type WrittenGame } from '../pdn/game';
import { resultOf, titleOf, withTag } from '../pdn/tags';
import { catching, problem, Refusal } from '../problem';
import { checkIsText } from '../reader/encoding';
import { tellRules, type ReadOptions } from '../reader/read';
import { complaintOf, type Complaint, type RulesTold } from '../reader/reading';
import { Scanner, type Found } from '../reader/scan';
import type { Move } from '../rules/moves';
import type { Task } from '../tasks/task';
import { COLLECTION_LIMITS } from './limits';
import { MainLines } from './main-lines';
import { VolumeWriter, type Volume } from './volume';

/** Turns a PDN text of any size into volumes, a stretch at a time. */

/** A stretch of a file that ends between two games. It keeps their comments and variations. */
export interface Stretch {
  readonly text: string;
  /** The number of its first game. */
  readonly first: number;
  /** Where each game begins in the text, and the board that it was read on. */
  readonly games: readonly (readonly [offset: number, rules: RulesId, size: number])[];
}

export interface Indexed {
  readonly stretch: Stretch;
  readonly volumes: readonly Volume[];
  /** The share of the text that is done. */
  readonly done: number;
}

const STRETCH = 2 ** 20;
/** A tag at the start of a line after something that is no tag, or a first move after a result and a blank line. */
const BETWEEN_GAMES = /[^\]\s]\s{0,99}[\r\n](?=\[\w+ ")|[012*]\s{0,99}\n\r?\n(?=1\.)|$/g;
/** So many games from the start of a file tell its rules. */
const SAMPLE = 300;
const MOST_COMPLAINTS = 20;

const isGame = (found: Found | undefined): found is WrittenGame => found?.kind === 'game';

const untoldIn = (text: string): WrittenGame[] =>
  [...new Scanner(text).scan()]
    .filter(isGame)
    .filter((game) => !needsNoRules(game))
    .slice(0, SAMPLE);

export class Indexer {
  /** How the rules were told, if some game names none. Without `chosen`, such games are left out. */
  told: RulesTold | undefined;
  readonly complaints: Complaint[] = [];
  /** The games that were added, those of them that break off at a fault, and what was left out. */
  readonly counts = { games: 0, cut: 0, skipped: 0 };
  private readonly mainLines = new MainLines();
  private readonly placeOf: ReturnType<typeof placeFinder>;
  private seen = 0;

  /** `first` games are in the collection already. */
  constructor(
    private readonly text: string,
    private readonly options: ReadOptions,
    private readonly first = 0,
  ) {
    checkIsText(text);
    this.placeOf = placeFinder(text);
  }

  /** It yields nothing now and then, so that a caller can pause. */
  *stretches(): Generator<Indexed | void, void> {
    const { text } = this;
    for (let start = 0; start < text.length;) {
      const gap = matchAt(BETWEEN_GAMES, text, Math.min(text.length, start + STRETCH))!;
      const end = gap.index + gap[0].length;
      yield { ...(yield* this.index(text.slice(start, end), start)), done: end / text.length };
      start = end;
    }
  }

  private *index(text: string, base: number): Task<Omit<Indexed, 'done'>> {
    const first = this.first + this.counts.games;
    const writers = new Map<string, VolumeWriter>();
    const games: Stretch['games'][number][] = [];
    let hasAsked = false;
    // Each game is let go before the next is scanned, which halves the memory that a large file takes.
    for (const found of new Scanner(text).scan()) {
      yield;
      if (!found) continue;
      if (!isGame(found)) {
        const cause =
          'problem' in found ? found.problem : problem('no-game', { offset: found.offset });
        if (found.kind !== 'note') this.complain({ kind: 'skipped', problem: cause }, found, base);
        continue;
      }
      this.seen++;
      const isUntold = !this.options.rules && !needsNoRules(found);
      if (isUntold && !hasAsked) this.told ??= yield* tellRules(untoldIn(text), this.options);
      hasAsked ||= isUntold;
      const { rules = this.told ? this.told.chosen : this.options.usualRules, size } = this.options;
      if (isUntold && this.told && !rules) continue;
      const { value, problem: cause } = catching(() => this.read(found, { rules, size }, base));
      if (cause) this.complain({ kind: 'skipped', problem: cause }, found, base);
      if (!value) continue;
      if (first + games.length >= COLLECTION_LIMITS.games)
        throw new Refusal('too-many-games', { max: COLLECTION_LIMITS.games });
      const { position, line } = value;
      const board = `${position.rules} ${position.size}`;
      if (!writers.has(board)) writers.set(board, new VolumeWriter(position.rules, position.size));
      writers.get(board)!.add(first + games.length, detailsOf(value), position, line);
      games.push([found.offset, position.rules, position.size]);
      this.counts.games++;
    }
    const volumes = [...writers.values()].map((writer) => writer.volume());
    return { stretch: { text, first, games }, volumes };
  }

  private read(
    game: WrittenGame,
    context: FenContext,
    base: number,
  ): Pick<Study, 'position' | 'tags'> & { line: Move[] } {
    const { position } = firstPosition(game, context);
    if (position.pieces.size === 0) throw new Refusal('no-game', { offset: game.offset });
    const { line: written, problems, result } = game.movetext;
    const tags = tagsOf(game);
    const isPlain = problems.length === 0 && !tags.some(([name]) => name === 'P1');
    const line = isPlain ? this.mainLines.of(position, written) : undefined;
    if (line)
      return {
        position,
        line,
        tags: result && !resultOf(tags) ? withTag(tags, 'Result', result) : tags,
      };
    const { study, flaws } = parseGame(game, context);
    const moves = mainMoves(study.moves);
    const cut =
      moves.length < written.length && flaws.map(complaintOf).find(({ kind }) => kind === 'cut');
    if (cut) this.complain(cut, game, base);
    return { ...study, line: moves };
  }

  private complain(complaint: Complaint, found: Found, base: number): void {
    this.counts[complaint.kind === 'cut' ? 'cut' : 'skipped']++;
    if (this.complaints.length >= MOST_COMPLAINTS) return;
    const place = this.placeOf(base + Math.max(found.offset, complaint.problem.offset));
    const about = isGame(found) && {
      game: this.seen,
      title: titleOf(tagsOf(found), DEFAULT_RULES),
    };
    this.complaints.push({ ...complaint, place, ...about });
  }
}

/** A game of a stretch, whole. */
export function gameIn({ text, first, games }: Stretch, number: number): Study {
  const [offset, rules, size] = games[number - first]!;
  const own = text.slice(offset, games[number - first + 1]?.[0]);
  return parseGame([...new Scanner(own).scan()].find(isGame)!, { rules, size }).study;
}
