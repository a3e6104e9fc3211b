#!/usr/bin/env node
import { CommanderError } from 'commander';
import { ExitCode, Failure } from './failure.js';
import { createProgram } from './program.js';

// A reader such as `head` may leave early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await createProgram((code) => {
    process.exitCode = code;
  }).parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? ExitCode.Ok : ExitCode.Usage;
  else if (error instanceof Failure) {
    (await import('./terminal/screen.js')).err.report(error);
    process.exitCode = error.exitCode;
  } else throw error;
}
