// Follows the bakes. A page on disk may not read files, but may run scripts, so each bake leaves one that tells how it went.
import { make, part } from '#dom';
import { renewFiles } from '#pages';
/** @import { Atlas } from '#model' @import { Session } from '#session' */

const POLL_MS = 100;
const POLL_WHILE_MISSING_MS = 1000;

/** Resolves to whether the script was there. @param {string} url @returns {Promise<boolean>} */
function run(url) {
  const script = make('script', { src: `${url}?${Date.now()}` });
  document.head.append(script);
  return new Promise((done) => {
    script.onload = () => done(true);
    script.onerror = () => done(false);
  }).finally(() => script.remove());
}

/** @param {Session} session @param {string} firstBake that of this document */
export async function followBakes(session, firstBake) {
  let shown = firstBake;
  let latest = firstBake;
  Object.assign(globalThis, {
    /** @param {string} bake */
    atlasBaked(bake) {
      latest = bake;
    },
    /** @param {string} report */
    atlasProblems(report) {
      part('problems').hidden = !report;
      if (part('problem-text').textContent !== report) part('problem-text').textContent = report;
    },
    /** A watcher leaves what has changed, which spares a reload. @param {string} bake @param {Atlas} atlas @param {Record<string, string>} files */
    atlasUpdated(bake, atlas, files) {
      if (bake !== latest || !renewFiles(atlas, files)) return;
      shown = bake;
      session.replaceAtlas(atlas);
    },
  });

  while (location.protocol === 'file:') {
    const found = await run(`${session.atlas.state}/preview-status.js`);
    // Only once for each bake, since this document may be an older copy that no reload renews.
    const isNew = latest !== shown && latest !== session.state.reloadedFor;
    if (isNew) await run(`${session.atlas.state}/preview-update.js`);
    if (latest === shown) session.state.reloadedFor = '';
    else if (isNew) return reloadFor(latest, session);
    await new Promise((later) => setTimeout(later, found ? POLL_MS : POLL_WHILE_MISSING_MS));
  }
}

/** @param {string} bake @param {Session} session */
function reloadFor(bake, session) {
  session.state.reloadedFor = bake;
  session.save();
  location.reload();
}
