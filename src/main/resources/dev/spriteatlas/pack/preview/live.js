// Follows the bakes. A page on disk may not read files, but may run scripts, so each bake leaves one that tells how it went.
import { make, part } from '#dom';
import { renewFiles } from '#pages';
/** @import { Atlas } from '#model' @import { Session } from '#session' */

/** A server may log every request, so it is asked less often than the disk. */
const POLL_MS = location.protocol === 'file:' ? 100 : 500;
const POLL_WHILE_MISSING_MS = 1000;
const NO_STATUS = 'To follow them, bake with the preview on. Open this page in the folder where it was written, or serve that folder'
  + ' with its hidden files.';
const OLD_COPY = 'There is a newer bake, but reloading did not bring it. This page is an old copy.';

/** Resolves when the script has run or has failed. @param {string} url */
function run(url) {
  const script = make('script', { src: `${url}?${Date.now()}` });
  document.head.append(script);
  return new Promise((done) => {
    script.onload = script.onerror = done;
  }).finally(() => script.remove());
}

/** Leaves equal text alone, which the user may be selecting. @param {string} id @param {string} text */
function say(id, text) {
  if (part(id).textContent !== text) part(id).textContent = text;
}

/** @param {string} reason empty if the page follows */
function sayNotFollowing(reason) {
  part('not-following').hidden = !reason;
  say('why-not-following', reason);
}

/** @param {Session} session @param {string} firstBake that of this document */
export async function followBakes(session, firstBake) {
  let shown = firstBake;
  let latest = firstBake;
  // Not whether the script loaded, since some servers answer every request with a page.
  /** @type {boolean} */
  let answered;
  let misses = 0;
  Object.assign(globalThis, {
    /** @param {string} bake */
    atlasBaked(bake) {
      latest = bake;
    },
    /** @param {string} report */
    atlasProblems(report) {
      answered = true;
      part('problems').hidden = !report;
      say('problem-text', report);
    },
    /** A watcher leaves what has changed, which spares a reload. @param {string} bake @param {Atlas} atlas @param {Record<string, string>} files */
    atlasUpdated(bake, atlas, files) {
      if (bake !== latest || !renewFiles(atlas, files)) return;
      shown = bake;
      session.replaceAtlas(atlas);
    },
  });

  for (;;) {
    answered = false;
    await run(`${session.atlas.state}/preview-status.js`);
    // Only once for each bake, since this document may be an older copy that no reload renews.
    const isNew = latest !== shown && latest !== session.state.reloadedFor;
    if (isNew) await run(`${session.atlas.state}/preview-update.js`);
    if (latest === shown) session.state.reloadedFor = '';
    else if (isNew) return reloadFor(latest, session);
    // One request can fail while a bake replaces the file.
    misses = answered ? 0 : misses + 1;
    if (answered) sayNotFollowing(latest === shown ? '' : OLD_COPY);
    else if (misses > 1) sayNotFollowing(NO_STATUS);
    await new Promise((later) => setTimeout(later, misses < 2 ? POLL_MS : POLL_WHILE_MISSING_MS));
  }
}

/** @param {string} bake @param {Session} session */
function reloadFor(bake, session) {
  session.state.reloadedFor = bake;
  session.save();
  location.reload();
}
