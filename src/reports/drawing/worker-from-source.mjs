// Under tsx or vitest a thread inherits no TypeScript loader, so it starts here. The build leaves this file out.
import { tsImport } from 'tsx/esm/api';

await tsImport('./worker.ts', import.meta.url);
