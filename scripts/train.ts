import { writeFileSync } from 'node:fs';
import type { Position } from '../src/core/board/position';
import { Features } from '../src/core/player/features';
import { TRAINED, type Trained, type Weights } from '../src/core/player/learnt';
import { makeWeightsFile } from '../src/core/player/weights-file';
import { startingPosition } from '../src/core/rules/layout';
import { seededRandom, type Random } from '../src/core/tasks/random';
import { SelfPlay, shareFor, type Sample } from './self-play';

const GAMES_PER_ROUND = 500;
const ROUNDS: Record<Trained, number> = {
  international: 100,
  english: 80,
  russian: 100,
  brazilian: 60,
  portuguese: 50,
  czech: 50,
};
/** Early games only need to be better than the weights that they teach. */
const depthAt = (progress: number): number => (progress < 0.6 ? 2 : 3);

/** It learns from the games of this many rounds, and from each position this often in all. */
const REMEMBERED_ROUNDS = 30;
const LESSONS_PER_SAMPLE = 4;

const RATE = 4;
/** Stands for squared gradients seen before the first, so that a rare pattern moves little. */
const CAUTION = 0.15;
/** Old gradients fade by this each round, since the games change. */
const FADING = 0.97;
/** Each lesson pulls a weight toward 0 by this much of it. */
const SHRINKING = 1e-5;

/** Logistic regression by AdaGrad. */
class Learner {
  private readonly weights: Float32Array;
  private readonly squares: Float32Array;

  constructor(start: Position) {
    this.weights = new Float32Array(2 * new Features(start).layout.length);
    this.squares = new Float32Array(this.weights.length);
  }

  rounded(): Weights {
    return Int16Array.from(this.weights, Math.round);
  }

  /** It gives the mean squared error. */
  study(rounds: readonly Sample[][], lessons: number, rate: number, random: Random): number {
    let errors = 0;
    this.squares.forEach((square, i) => (this.squares[i] = FADING * square));
    for (let i = 0; i < lessons; i++) {
      const round = rounds[Math.floor(random() * rounds.length)]!;
      errors += this.learn(round[Math.floor(random() * round.length)]!, rate) ** 2;
    }
    return errors / lessons;
  }

  learn({ white, black, stage, material, target }: Sample, rate: number): number {
    const error = target - shareFor(material + this.sum(white, stage) - this.sum(black, stage));
    if (rate > 0) {
      this.nudge(white, stage, error, rate);
      this.nudge(black, stage, -error, rate);
    }
    return error;
  }

  private sum(list: Int32Array, stage: number): number {
    const { weights } = this;
    let total = 0;
    for (const feature of list)
      total += stage * weights[2 * feature]! + (1 - stage) * weights[2 * feature + 1]!;
    return total;
  }

  private nudge(list: Int32Array, stage: number, error: number, rate: number): void {
    const { weights, squares } = this;
    for (const feature of list) {
      for (let end = 0; end < 2; end++) {
        const at = 2 * feature + end;
        const gradient = (end === 0 ? stage : 1 - stage) * (error - SHRINKING * weights[at]!);
        squares[at]! += gradient * gradient;
        weights[at]! += (rate * gradient) / Math.sqrt(CAUTION + squares[at]!);
      }
    }
  }
}

function trainFor(rules: Trained): void {
  const start = startingPosition(rules);
  const random = seededRandom(`train ${rules}`);
  const learner = new Learner(start);
  const began = performance.now();
  let rounds: Sample[][] = [];
  for (let round = 1; round <= ROUNDS[rules]; round++) {
    const progress = round / ROUNDS[rules];
    const games = new SelfPlay(start, learner.rounded(), random);
    const samples = Array.from({ length: GAMES_PER_ROUND }, () =>
      games.game(depthAt(progress)),
    ).flat();
    const unseen =
      samples.reduce((sum, sample) => sum + learner.learn(sample, 0) ** 2, 0) / samples.length;
    rounds = [...rounds, samples].slice(-Math.min(REMEMBERED_ROUNDS, Math.ceil(round / 2)));
    const rate = RATE * Math.min(1, 2.2 - 2 * progress);
    const seen = learner.study(rounds, LESSONS_PER_SAMPLE * samples.length, rate, random);
    if (round % 10 > 0) continue;
    writeFileSync(`src/core/player/weights/${rules}.txt`, makeWeightsFile(learner.rounded()));
    const seconds = Math.round((performance.now() - began) / 1000);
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
