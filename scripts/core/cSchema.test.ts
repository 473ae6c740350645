import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { ROOT } from '../steps/files.ts';
import { cSchema } from './cSchema.ts';

// Both write the same files. If they differed, a test run would rebuild the core under whatever runs beside it.
test('Node and Vitest generate the same C', () => {
  const script = `import { cSchema } from './scripts/core/cSchema.ts'; console.log(JSON.stringify(cSchema()));`;
  const flags = ['--import', 'tsx', '--input-type=module', '--eval', script];
  const byNode = JSON.parse(execFileSync(process.execPath, flags, { cwd: ROOT, encoding: 'utf8' }));
  expect(cSchema()).toEqual(byNode);
});
