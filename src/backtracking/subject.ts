import type { Program } from '../core/lecture/program';
import type { SearchSpec } from '../core/lecture/searches';
import type { Backtracking } from '../core/tasks/backtracking';
import type { Moment } from '../core/tasks/walk';
import type { Scene } from '../ui/board/scene';
import type { Path } from './tree/layout';

/** One search, with all that Watch and Race need to show it. */
export interface Subject {
  readonly name: string;
  readonly spec: SearchSpec;
  readonly search: Backtracking;
  readonly program: Program;
  readonly sceneAt: (moment: Moment) => Scene;
  readonly describe: (moment: Moment) => string;
  /** The last choice of a path, as the tree writes it. */
  readonly nameOf: (path: Path) => string;
}
