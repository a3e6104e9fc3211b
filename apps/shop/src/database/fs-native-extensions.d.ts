// The package is held at 1.5, which ships no types, because 1.6 crashes Node 20 as it loads.
declare module 'fs-native-extensions' {
  /** Takes the operating system's exclusive lock on an open file, unless another holds it. */
  export function tryLock(fd: number): boolean;
}
