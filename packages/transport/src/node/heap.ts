/** How much of the heap parsed messages may take. The rest is for validation's copies, the replies and the app. */
export function shareOfHeap(): number {
  return Math.floor(process.getBuiltinModule('node:v8').getHeapStatistics().heap_size_limit / 3);
}
