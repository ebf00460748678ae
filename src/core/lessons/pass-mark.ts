import { PASS_MARK } from '../school/progress';
import type { PaperMark } from '../school/records';
import { LESSONS_PER_TERM } from './syllabus';

/** A part of a test is marked out of all ten positions, and a teacher may give two points for each. */
export const totalOf = ({ asked }: PaperMark): number => Math.max(asked, LESSONS_PER_TERM);

export const passMarkOf = (mark: PaperMark): number =>
  Math.ceil((PASS_MARK * totalOf(mark)) / LESSONS_PER_TERM);

export const isPass = (mark: PaperMark): boolean => mark.solved >= passMarkOf(mark);
