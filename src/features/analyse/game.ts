import { shallow } from 'zustand/shallow';
import type { Study } from '../../core/game/study';
import type { Flaw } from '../../core/pdn/legality';
import type { Entry } from '../../core/sets/entry';
import { makeStudyEntry, parseStudyEntry } from '../../core/sets/study-entry';

/** Enough for Back to find the games that it comes to. */
const MOST_KNOWN = 20;

let known: Game[] = [];

/** A study with its text. The address is written from it, and a text that is known is not read again. */
export class Game {
  private constructor(
    readonly study: Study,
    readonly entry: Entry,
    /** What is wrong with any moves of the text that the study leaves out. */
    readonly flaws: readonly Flaw[],
  ) {}

  static of(study: Study): Game {
    return new Game(study, makeStudyEntry(study), []).localStore();
  }

  static read(entry: Entry): Game {
    const game = known.findLast((own) => shallow(own.entry, entry));
    if (game) return game;
    const { study, flaws } = parseStudyEntry(entry);
    return new Game(study, entry, flaws).localStore();
  }

  /** Makes this the game that its text stands for. */
  localStore(): this {
    if (known.at(-1) !== this)
      known = [...known.filter((own) => own !== this), this].slice(-MOST_KNOWN);
    return this;
  }
}
