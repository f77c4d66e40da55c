#!/usr/bin/env node
import { launch } from './launch.js';

const atlas = launch(process.argv.slice(2), { stdio: 'inherit' });
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => atlas.kill(signal));
atlas.on('exit', (status) => process.exit(status ?? 1));
