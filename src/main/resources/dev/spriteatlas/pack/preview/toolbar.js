// The header, and the controls that choose what the stage and the side panel show.
import { byId, part } from '#dom';
import { totalsOf } from '#cost';
import { bytes, count } from '#words';
/** @import { Session } from '#session' */

/** @param {string} id @param {string[][]} options each a value and its label @param {string} value */
function offer(id, options, value) {
  const select = byId(id, HTMLSelectElement);
  select.replaceChildren(...options.map(([each, label]) => new Option(label, each)));
  select.value = value;
  if (select.parentElement) select.parentElement.hidden = options.length < 2;
}

/** @param {string} id @param {(value: string) => void} use */
function onChoice(id, use) {
  const select = byId(id, HTMLSelectElement);
  select.onchange = () => use(select.value);
}

/** @param {Session} session */
function describe({ atlas, catalogue: { variant }, state }) {
  const { video, file } = totalsOf(variant.pages, state.layer);
  document.title = `${atlas.name} - atlas preview`;
  part('name').textContent = atlas.name;
  part('draft').hidden = !variant.draft;
  part('warnings').hidden = atlas.warnings.length === 0;
  part('warning-count').textContent = `The bake has ${count(atlas.warnings.length, 'warning')}`;
  part('warning-text').textContent = atlas.warnings.join('\n');
  part('summary').textContent = [
    count(variant.sprites.length, 'sprite'),
    count(variant.animations.length, 'animation'),
    ...(variant.fonts.length > 0 ? [count(variant.fonts.length, 'font')] : []),
    count(variant.pages.length, 'page'),
    `${bytes(video)} of video memory`,
    `${bytes(file)} in files`,
  ].join(' · ');
}

/** @param {Session} session */
export function connectToolbar(session) {
  const outlines = byId('outlines', HTMLInputElement);
  onChoice('variant', (scale) => session.changeScale(scale));
  onChoice('page', (page) => session.set({ page: Number(page), camera: null, lostView: null }));
  onChoice('layer', (layer) => session.set({ layer }));
  onChoice('background', (background) => session.set({ background }));
  part('to-details').onclick = () => {
    session.set({ panel: 'details' });
    part('show-details').focus({ preventScroll: true });
    part('show-details').scrollIntoView();
  };
  outlines.onchange = () => session.set({ outlines: outlines.checked });

  session.watch(['scale', 'layer'], () => describe(session));
  session.watch(['scale', 'page', 'layer'], () => {
    const { atlas, state, page, catalogue: { variant: { pages } } } = session;
    /** @type {Record<string, string>} */
    const layers = { colour: `colour (${atlas.pageFormat})`, normals: 'normal map' };
    offer('variant', atlas.variants.map(({ scale }) => [scale, `${scale}×`]), state.scale);
    offer('page', pages.map((_, index) => [String(index), `${index + 1} of ${pages.length}`]), String(state.page));
    offer('layer', Object.keys(page.layers).map((layer) => [layer, layers[layer] ?? layer]), state.layer);
  });
  session.watch(['background', 'outlines'], () => {
    byId('background', HTMLSelectElement).value = session.state.background;
    document.body.dataset.background = session.state.background;
    outlines.checked = session.state.outlines;
  });
  for (const onStage of ['page', 'source']) {
    part(`show-${onStage}`).onclick = () => session.set({ onStage });
    session.watch(['onStage'], () => {
      document.body.dataset.onStage = session.state.onStage;
      part(`show-${onStage}`).ariaPressed = String(session.state.onStage === onStage);
    });
  }
  for (const panel of ['details', 'cost']) {
    part(`show-${panel}`).onclick = () => session.set({ panel });
    session.watch(['panel'], () => {
      part(panel).hidden = session.state.panel !== panel;
      part(`show-${panel}`).ariaPressed = String(session.state.panel === panel);
    });
  }
}
