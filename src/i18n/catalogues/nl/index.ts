import backtracking from './backtracking';
import board from './board';
import classes from './class';
import club from './club';
import coach from './coach';
import endings from './endings';
import games from './games';
import home from './home';
import lessons from './lessons';
import live from './live';
import marking from './marking';
import match from './match';
import pictures from './pictures';
import plans from './plans';
import problems from './problems';
import server from './server';
import sharing from './sharing';
import teach from './teach';
import teaching from './teaching';

/** Dutch, model-written. */
export default {
  ...board,
  ...problems,
  ...sharing,
  ...games,
  ...endings,
  ...teaching,
  ...lessons,
  ...home,
  ...pictures,
  ...plans,
  ...teach,
  ...match,
  ...live,
  ...classes,
  ...server,
  ...marking,
  ...backtracking,
  ...club,
  ...coach,
};
