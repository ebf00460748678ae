/** The jobs that no first task needs. They load when one of them is asked for. */
export { findTour } from '../core/knight/tour';
export { completeQueens } from '../core/queens/complete';
export { countShare } from '../core/queens/count';
export { compareRules } from '../core/solver/compare';
export * from './backtracking-jobs';
export { nextRound } from './class-jobs';
export * from './collection-jobs';
export * from './ending-jobs';
export * from './gif-jobs';
export { importTexts } from './import-job';
export { solveQuestion } from './live-jobs';
export * from './look-ahead-jobs';
export * from './marking-jobs';
export { readPicture } from './picture-job';
export * from './puzzle-jobs';
export * from './review-jobs';
