import backtracking from './backtracking';
import board from './board';
import classes from './class';
import endings from './endings';
import games from './games';
import marking from './marking';
import sharing from './sharing';
import teaching from './teaching';

/** Czech, model-written. Every count is whole, so the form for fractions is not needed. */
export default {
  ...board,
  ...sharing,
  ...games,
  ...endings,
  ...teaching,
  ...classes,
  ...marking,
  ...backtracking,
};
