/** A failure that the caller should read. A tool returns its message as `isError`; elsewhere it is -32602. */
export class ToolError extends Error {
  override readonly name: string = 'ToolError';
}
