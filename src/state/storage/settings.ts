import * as v from 'valibot';
import { shallow } from 'zustand/shallow';
import { DEFAULT_RULES, RULES_IDS, type RulesId } from '../../core/board/rule-sets';
import { localStore } from './local-store';
import { localRules } from '../../core/board/local-rules';

export const COORDINATES = ['usual', 'letters', 'pairs', 'numbers'] as const;

const fields = v.object({
  /** Empty until one is chosen, so that the browser's language leads. */
  language: v.fallback(v.string(), ''),
  rules: v.fallback(v.picklist(RULES_IDS), DEFAULT_RULES),
  /** Those of the lessons and of Play. They are guessed until someone chooses, or works under others. */
  lessonRules: v.fallback(v.optional(v.picklist(RULES_IDS)), undefined),
  /** The question of which draughts they play has been answered or put aside. */
  wasAskedRules: v.fallback(v.boolean(), false),
  readsAloud: v.fallback(v.boolean(), false),
  coordinates: v.fallback(v.picklist(COORDINATES), 'usual'),
  stopAtForks: v.fallback(v.boolean(), false),
  hasSound: v.fallback(v.boolean(), true),
  hasOpenRoom: v.fallback(v.boolean(), false),
  /** Empty if the teacher chose none, and missing until they choose. */
  lastClass: v.fallback(v.optional(v.string()), undefined),
  lastSet: v.fallback(v.string(), ''),
  /** When the sets first changed after they were last exported; 0 if they have not. */
  unexportedSince: v.fallback(v.number(), 0),
});

/** Settings that were stored with one choice of rules for everything keep it for the lessons. */
const schema = v.pipe(
  v.looseObject({}),
  v.transform((stored) => {
    const own = v.parse(fields, stored);
    return {
      ...own,
      lessonRules:
        own.lessonRules ?? ('rules' in stored ? own.rules : localRules(navigator.language)),
    };
  }),
);

export type Settings = v.InferOutput<typeof schema>;

const settings = localStore('dama.settings', schema);

export const useSettings = settings.use;
export function changeSettings(change: Partial<Settings>): void {
  const now = useSettings.getState();
  if (!shallow(now, { ...now, ...change })) settings.update(() => change);
}

/** Every screen follows them, unless its link names others. */
export const chooseRules = (rules: RulesId): void =>
  changeSettings({ rules, lessonRules: rules, wasAskedRules: true });
