import code from 'kernel:squares-training';
import { writeFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { Kernel, type Variable } from '../src/core/tasks/kernel';
import { makeWeightsFile } from '../src/core/tasks/weights-file';
import { INPUT_BYTES, type SquaresExports } from '../src/core/vision/network';
import { aligned, moved, patchesOf, writeInput, type Patch } from '../src/core/vision/patches';
import { cornersOf, mapCorners } from '../src/core/vision/perspective';
import { Pyramid } from '../src/core/vision/raster';
import { drawBoard, randomSeen } from '../src/testing/diagrams/board';
import { css, Dice, toneOf, WHITE } from '../src/testing/diagrams/dice';
import { penFor } from '../src/testing/diagrams/pages';
import { randomStyle } from '../src/testing/diagrams/style';
import { wear } from '../src/testing/diagrams/wear';

/** `src/kernels/squares-training/index.ts` */
interface TrainingExports extends SquaresExports {
  readonly targetsAt: Variable;
  beginLearning(): void;
  study(): number;
  descend(rate: number): void;
  publish(): void;
}

interface Sample {
  readonly patch: Patch;
  /** The men of its own side, to compare it with. */
  readonly men: readonly Patch[];
  readonly targets: readonly number[];
}

/** Each has a style of its own. Small boards give more styles for the work. */
const BOARDS = 30_000;
const SIZE = 4;
const STEPS = 64_000;
const BATCHES_PER_STEP = 8;
const rateAt = (progress: number): number => 0.0015 * Math.min(60 * progress, 1.01 - progress);

function samplesFrom(dice: Dice): Sample[] {
  const style = randomStyle(dice);
  const seen = randomSeen(dice, SIZE, 0.8, dice.one(0.2, 0.35, 0.5));
  const pitch = dice.one(dice.between(22, 34), dice.between(28, 56), dice.between(40, 64));
  const side = Math.ceil(pitch * (SIZE + 0.5));
  const { pen, picture } = penFor(side, side);
  pen.fillStyle = css(style.medium === 'print' ? WHITE : dice.anyColour());
  pen.fillRect(0, 0, side, side);
  pen.setTransform(pitch, 0, 0, pitch, pitch / 4, pitch / 4);
  drawBoard(pen, style, seen, dice);
  const worn = picture();
  const toneAfter = wear(worn, style.medium, pitch, dice);

  // Corners are never found exactly, least of all by hand.
  const error = pitch * dice.one(0.015, 0.04, 0.1);
  const corners = mapCorners(cornersOf(0.25, 0.25, SIZE + 0.25, SIZE + 0.25), ({ x, y }) => ({
    x: pitch * x + dice.about(error),
    y: pitch * y + dice.about(error),
  }));
  const { all, range } = patchesOf(new Pyramid(worn), { corners, size: SIZE });
  const signs = seen.join('');
  const armies = ['w', 'b'].map((man) => all.filter((_, i) => signs[i] === man));
  return all.flatMap((patch, i) => {
    const sign = signs[i]!;
    const [isPiece, isWhite] = [sign !== '.', sign.toLowerCase() === 'w'];
    if (!isPiece && !dice.chance((i + Math.floor(i / SIZE)) % 2 ? 0.8 : 0.12)) return [];
    const tone = toneAfter(toneOf((isWhite ? style.white : style.black).body));
    const lightness = Math.max(0, Math.min(1, (tone - range[0]) / (range[1] - range[0])));
    return {
      patch,
      men: isPiece ? armies[Number(!isWhite)]!.filter((other) => other !== patch) : [],
      targets: [Number(isPiece), Number(isPiece && sign < 'a'), Number(isWhite), lightness],
    };
  });
}

/** Writes a sample as the network may meet it: a little off the middle, perhaps mirrored, and perhaps beside a man. */
function writeVaried(out: Uint8Array, { patch, men }: Sample, dice: Dice): void {
  const view = [dice.whole(-1, 1), dice.whole(-1, 1), dice.chance(0.5)] as const;
  const man = men.length > 0 && dice.chance(0.6) ? aligned(dice.one(...men), patch) : undefined;
  writeInput(out, moved(patch, ...view), man && moved(man, ...view));
}

/** Learns from nothing, on boards that it draws itself. */
export async function trainSquares(): Promise<void> {
  const dice = new Dice('squares');
  const samples: Sample[] = [];
  for (let board = 0; board < BOARDS; board++) {
    samples.push(...samplesFrom(dice));
    // A canvas is freed only between two turns of the event loop.
    if (board % 100 === 0) await setImmediate();
  }
  const kernel = new Kernel<TrainingExports>(code).instantiate({ index: { random: dice.random } });
  const { buffer } = kernel.memory;
  const inputs = new Uint8Array(buffer, kernel.inputsAt.value);
  const targets = new Float32Array(buffer, kernel.targetsAt.value);
  const batch = kernel.batch.value;
  kernel.beginLearning();
  for (let step = 1, misread = 0; step <= STEPS; step++) {
    for (let i = 0; i < BATCHES_PER_STEP * batch; i++) {
      const sample = samples[dice.whole(0, samples.length - 1)]!;
      writeVaried(inputs.subarray((i % batch) * INPUT_BYTES), sample, dice);
      targets.set(sample.targets, 4 * (i % batch));
      if ((i + 1) % batch === 0) misread += kernel.study();
    }
    kernel.descend(rateAt(step / STEPS));
    if (step % 2000 > 0) continue;
    kernel.publish();
    const weights = new Int16Array(buffer, kernel.storedAt.value, kernel.weightCount.value);
    writeFileSync('src/core/vision/squares.txt', makeWeightsFile(weights));
    const share = (100 * misread) / (2000 * BATCHES_PER_STEP * batch);
    console.log(
      `step ${step}, ${Math.round(process.uptime())} s: ${share.toFixed(2)}% of ${samples.length} squares misread`,
    );
    misread = 0;
  }
}
