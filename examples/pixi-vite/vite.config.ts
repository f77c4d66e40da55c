import atlas from 'atlas-maven-plugin/vite';
import { defineConfig } from 'vite';

// With this base, the built game runs from any folder of a web server.
export default defineConfig({ base: './', plugins: [atlas()] });
