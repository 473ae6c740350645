import { fromRoot } from '../steps/files.ts';
import { compileWasm, filesIn, writeIfChanged } from './compile.ts';
import { cSchema } from './cSchema.ts';

/** Writes `firmware/core/generated`, which every build of the core needs. */
export function generateSchema(): void {
  for (const [name, text] of Object.entries(cSchema())) {
    writeIfChanged(fromRoot('firmware/core/generated', name), Buffer.from(text));
  }
}

export async function buildCore(): Promise<void> {
  generateSchema();
  await compileWasm({
    sources: [...filesIn('firmware/core', '.c'), ...filesIn('firmware/wasm', '.c')],
    output: 'firmware/wasm/core.wasm',
  });
}
