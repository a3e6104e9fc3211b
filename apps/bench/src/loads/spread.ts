/** Picks, for an operation, one of `used` places spread evenly over `available`, starting from the last. */
export function spread(index: number, used: number, available: number): number {
  return available - 1 - Math.floor(((index % used) * available) / used);
}
