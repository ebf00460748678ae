import backtracking from './backtracking';
import board from './board';
import classes from './class';
import endings from './endings';
import games from './games';
import marking from './marking';
import sharing from './sharing';
import teaching from './teaching';

/** European Portuguese, model-written. */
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
