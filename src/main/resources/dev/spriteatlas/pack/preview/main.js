// Connects the panels to one session.
import { connectCost } from '#cost';
import { connectDetails } from '#details';
import { part } from '#dom';
import { Gestures } from '#gestures';
import { connectHover } from '#hover';
import { NameList } from '#list';
import { followBakes } from '#live';
import { PageImages } from '#pages';
import { Session } from '#session';
import { Stage } from '#stage';
import { connectStretcher } from '#stretcher';
import { connectToolbar } from '#toolbar';
import { connectTyping } from '#typing';
import { Viewer } from '#viewer';

const data = part('atlas');
const session = new Session(JSON.parse(data.textContent ?? ''));
const images = new PageImages(session);

connectToolbar(session);
const stage = new Stage(session, images);
new Gestures(stage);
connectHover(stage);
new NameList(session, images);
connectDetails(session);
new Viewer(session, images);
connectStretcher(session);
connectTyping(session);
connectCost(session);
session.start();
document.getElementById(session.state.focus)?.focus({ preventScroll: true });
followBakes(session, data.dataset.bake ?? '');
