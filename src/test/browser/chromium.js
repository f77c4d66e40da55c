// Starts the Chromium that is on the PATH, and collects the errors of its page.
import { chromium } from 'playwright-core';
import { findProgram } from './programs.js';

export function launch() {
  return chromium.launch({
    executablePath: findProgram('chromium', 'chromium-browser', 'google-chrome'),
    chromiumSandbox: process.getuid?.() !== 0,
    args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-quic'],
  });
}

export async function inChromium(use) {
  const browser = await launch();
  try {
    const page = await browser.newPage({ viewport: { width: 1100, height: 640 } });
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    return { ...(await use(page)), errors };
  } finally {
    await browser.close();
  }
}

export const dataUrlOf = (png) => `data:image/png;base64,${png.toString('base64')}`;

export async function screenshotOf(locator) {
  return dataUrlOf(await locator.screenshot({ omitBackground: true }));
}
