// Starts the Chromium that is on the PATH, and collects the errors of its page.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

export function launch() {
  const executablePath = process.env.PATH.split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)))
    .find(existsSync);
  if (!executablePath) throw new Error('Chromium is not on the PATH');
  return chromium.launch({
    executablePath,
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
