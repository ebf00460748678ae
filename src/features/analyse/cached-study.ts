import { shallow } from 'zustand/shallow';
import type { Study } from '../../core/game/study';
import type { Flaw } from '../../core/pdn/legality';
import type { Entry } from '../../core/sets/entry';
import { makeStudyEntry, parseStudyEntry } from '../../core/sets/study-entry';

/** Enough for Back to find the games that it comes to. */
const MOST_KNOWN = 20;

let known: CachedStudy[] = [];

/** A study with the text that the address holds for it. Recent ones are cached, so a step parses nothing. */
export class CachedStudy {
  private constructor(
    readonly study: Study,
    readonly entry: Entry,
    /** What is wrong with any moves of the text that the study leaves out. */
    readonly flaws: readonly Flaw[],
  ) {}

  static of(study: Study): CachedStudy {
    return new CachedStudy(study, makeStudyEntry(study), []).cache();
  }

  static read(entry: Entry): CachedStudy {
    const game = known.findLast((own) => shallow(own.entry, entry));
    if (game) return game;
    const { study, flaws } = parseStudyEntry(entry);
    return new CachedStudy(study, entry, flaws).cache();
  }

  /** From now on, `read` gives this object for its text. */
  cache(): this {
    if (known.at(-1) !== this)
      known = [...known.filter((own) => own !== this), this].slice(-MOST_KNOWN);
    return this;
  }
}
