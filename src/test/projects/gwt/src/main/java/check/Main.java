package check;

import check.atlas.LiveAtlas;
import com.badlogic.gdx.assets.AssetManager;
import com.google.gwt.core.client.EntryPoint;

/** Reaches both ways of making a LiveAtlas, so that GWT translates them. It is compiled and never run. */
public final class Main implements EntryPoint {
    @Override
    public void onModuleLoad() {
        LiveAtlas.register(new AssetManager());
        new LiveAtlas("atlas.atlas").findRegion(Sprites.TREE);
    }
}
