/** What a first answer and a first exercise need. They come with the worker. */
export { ruleFully } from '../core/game/rule-fully';
export { otherCaptures } from '../core/rules/other-captures';
export * from './draughts-jobs';
export * from './exercise-jobs';
