import code from 'kernel:training';
import { writeFileSync } from 'node:fs';
import { PlayerKernel, type PlayerExports } from '../src/core/player/kernel';
import { TRAINED, type Trained } from '../src/core/player/learnt';
import { makeWeightsFile } from '../src/core/tasks/weights-file';
import { startingPosition } from '../src/core/rules/layout';
import { Kernel, type Variable } from '../src/core/tasks/kernel';

/** `src/kernels/training/index.ts` */
interface TrainingExports extends PlayerExports {
  readonly sampleCount: Variable;
  seed(value: number): void;
  beginLearning(): void;
  playGame(own: bigint, foes: bigint, side: number, depth: number): void;
  errorOnLast(count: number): number;
  learn(recent: number, lessons: number, rate: number): void;
}

const SAMPLES_PER_ROUND = 100_000;
const ROUNDS: Record<Trained, number> = {
  international: 100,
  english: 80,
  russian: 100,
  brazilian: 60,
  portuguese: 50,
  czech: 50,
  thai: 20,
  turkish: 50,
  frisian: 50,
};
/** Early games only need to be better than the weights that they teach. */
const depthAt = (progress: number): number => (progress < 0.4 ? 1 : 2);

/** It learns from the later half of its games, up to this many rounds, and from each position this often in all. */
const REMEMBERED_ROUNDS = 80;
const LESSONS_PER_SAMPLE = 3;
const rateAt = (progress: number): number => 0.002 * Math.min(1, 1.52 - 1.5 * progress);

const TABLE_KILOBYTES = 512;

function trainFor(rules: Trained): void {
  const start = startingPosition(rules);
  const kernel = new PlayerKernel(
    new Kernel<TrainingExports>(code),
    start,
    TABLE_KILOBYTES,
    () => true,
  );
  const { exports } = kernel;
  const [own, foes, , side] = kernel.sidesOf(start);
  const began = performance.now();
  exports.seed(TRAINED.indexOf(rules));
  exports.beginLearning();
  const rounds = ROUNDS[rules];
  for (let round = 1; round <= rounds; round++) {
    const progress = round / rounds;
    while (exports.sampleCount.value < round * SAMPLES_PER_ROUND)
      exports.playGame(own, foes, side, depthAt(progress));
    const unseen = exports.errorOnLast(SAMPLES_PER_ROUND);
    const recent = SAMPLES_PER_ROUND * Math.min(REMEMBERED_ROUNDS, Math.ceil(round / 2));
    exports.learn(recent, LESSONS_PER_SAMPLE * SAMPLES_PER_ROUND, rateAt(progress));
    if (round % 10 > 0 && round < rounds) continue;
    writeFileSync(`src/core/player/weights/${rules}.txt`, makeWeightsFile(kernel.weights));
    const seconds = Math.round((performance.now() - began) / 1000);
    const seen = exports.errorOnLast(recent);
    console.log(
      `${rules}, round ${round}, ${seconds} s: error ${unseen.toFixed(5)} on new games, ${seen.toFixed(5)} on old`,
    );
  }
}

/** Learns from nothing, and gives the same files each time. `DAMA_RULES` names some of the rule sets. */
export function train(): void {
  const asked = process.env['DAMA_RULES']?.split(',');
  for (const rules of TRAINED) if (asked?.includes(rules) ?? true) trainFor(rules);
}
