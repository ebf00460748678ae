import type { Task } from '../tasks/task';
import { inSlices, sortRecords, type SolverKernel } from './kernel';

/** Has the kernel build all its layers. No route with fewer hops than `floor()` can be among the best. */
export function* sweep(kernel: SolverKernel, bytes: number, floor: () => number): Task<void> {
  kernel.beginSweep(bytes);
  const flights = kernel.flightCount.value;
  while (kernel.recordCount.value > 0) {
    yield* sortRecords(kernel);
    yield* inSlices(kernel, 'pack');
    kernel.closeLayer();
    for (let flight = 0; (flight = kernel.compileMet(flight)) < flights;) yield;
    for (let isDone = 0; !isDone; yield) isDone = kernel.expand(floor());
  }
}
