import { SquareNetwork } from '../core/vision/network';
import type { Corners } from '../core/vision/perspective';
import type { Raster } from '../core/vision/raster';
import { readBoards, type PicturedBoard } from '../core/vision/read-boards';
import address from '../core/vision/squares.txt?url';
import { awaited, reporting, type Job } from './job';
import { downloadWeights } from './weights';

let network: SquareNetwork | undefined;

export function* readPicture(picture: Raster, corners?: Corners): Job<PicturedBoard[], undefined> {
  network ??= new SquareNetwork(yield* awaited(downloadWeights(address)));
  return yield* reporting(readBoards(network, picture, corners), () => undefined);
}
