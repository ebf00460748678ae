import { parseWeightsFile } from '../tasks/weights-file';
import { SquareNetwork } from './network';
import weights from './squares.txt?raw';

/** For Node. The app's worker fetches the weights when they are needed. */
export const bundledNetwork = (): SquareNetwork => new SquareNetwork(parseWeightsFile(weights));
