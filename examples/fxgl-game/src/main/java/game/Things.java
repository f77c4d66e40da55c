package game;

import static com.almasb.fxgl.dsl.FXGL.entityBuilder;
import static com.almasb.fxgl.dsl.FXGL.getGameScene;

import com.almasb.fxgl.entity.Entity;
import com.almasb.fxgl.entity.EntityFactory;
import com.almasb.fxgl.entity.SpawnData;
import com.almasb.fxgl.entity.Spawns;
import com.almasb.fxgl.texture.ImagesKt;
import game.atlas.FxglSprites;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableDoubleValue;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;

/** Makes an entity for each object of the level, by the object's class in Tiled. */
public final class Things implements EntityFactory {
    private final FxglSprites art = new FxglSprites("atlas@3x");
    private final World world;

    Things(World world) {
        this.world = world;
    }

    @Spawns("hero")
    public Entity hero(SpawnData data) {
        return entityBuilder(data)
                .with(new Hero(world, art.animatedTexture(Sprites.Hero.WALK)))
                .zIndex(1)
                .build();
    }

    @Spawns("coin")
    public Entity coin(SpawnData data) {
        return entityBuilder(data).view(art.animatedTexture(Sprites.COIN)).build();
    }

    /** An image layer, which lags behind the view and repeats. FXGL adds its image later. */
    @Spawns("scenery")
    public Entity scenery(SpawnData data) {
        return entityBuilder(data)
                .zIndex(-1)
                .onActive(layer -> scroll(layer, data.<Float>get("parallaxx")))
                .build();
    }

    /** An object without a class, such as the sign, has nothing to show. */
    @Spawns("")
    public Entity mark(SpawnData data) {
        return entityBuilder(data).build();
    }

    private static void scroll(Entity layer, double speed) {
        ImageView first = layer.getViewComponent().getChild(0, ImageView.class);
        double width = Main.SCALE * first.getImage().getWidth();
        ImageView second = new ImageView(first.getImage());
        second.setX(width);
        layer.getViewComponent().addChild(second);
        ObservableDoubleValue view = getGameScene().getViewport().xProperty();
        for (ImageView each : new ImageView[] {first, second}) {
            each.translateXProperty()
                    .bind(Bindings.createDoubleBinding(
                            () -> view.get() - Math.floor(view.get() * speed % width), view));
        }
    }

    /** Brings what the level loader has made from the map's pixels to the window's. */
    static void enlarge(Entity thing) {
        thing.setPosition(thing.getPosition().multiply(Main.SCALE));
        for (Node view : thing.getViewComponent().getChildren()) {
            if (view.getClass() == ImageView.class) {
                Image small = ((ImageView) view).getImage();
                ((ImageView) view)
                        .setImage(ImagesKt.resize(
                                small, Main.SCALE * (int) small.getWidth(), Main.SCALE * (int) small.getHeight()));
            }
        }
    }
}
