import { LESSONS_PER_TERM } from '../lessons/syllabus';
import { PASS_MARK } from './progress';
import type { PaperMark } from './records';

/** A part of a test is marked out of all ten positions, and a teacher may give two points for each. */
export const totalOf = ({ asked }: PaperMark): number => Math.max(asked, LESSONS_PER_TERM);

export const passMarkOf = (mark: PaperMark): number =>
  Math.ceil((PASS_MARK * totalOf(mark)) / LESSONS_PER_TERM);

export const isPass = (mark: PaperMark): boolean => mark.solved >= passMarkOf(mark);
