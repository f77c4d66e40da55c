// Starts the Firefox that is on the PATH, with a fresh profile. Playwright drives only its own build, so this uses Puppeteer.
import puppeteer from 'puppeteer-core';
import { findProgram } from './programs.js';

const PREFERENCES = {
  // Puppeteer would let a page on disk read other files, which a user's Firefox does not.
  'security.fileuri.strict_origin_policy': true,
  // No updates, telemetry or other traffic of its own.
  'app.normandy.enabled': false,
  'app.update.disabledForTesting': true,
  'browser.region.network.url': '',
  'browser.safebrowsing.malware.enabled': false,
  'browser.safebrowsing.phishing.enabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'datareporting.usage.uploadEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'toolkit.telemetry.enabled': false,
  // Whatever a later version adds can reach no host.
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  'network.trr.mode': 5,
};

export const launch = () => puppeteer.launch({
  browser: 'firefox',
  executablePath: findProgram('firefox-esr', 'firefox'),
  extraPrefsFirefox: PREFERENCES,
  defaultViewport: { width: 1280, height: 720 },
});
