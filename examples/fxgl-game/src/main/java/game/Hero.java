package game;

import com.almasb.fxgl.entity.component.Component;
import com.almasb.fxgl.texture.AnimatedTexture;
import javafx.scene.effect.ColorAdjust;

/** Shows the hero where the {@link World} has him. */
final class Hero extends Component {
    private final World world;
    private final AnimatedTexture walk;
    private final ColorAdjust flash = new ColorAdjust();
    private boolean running = true;

    Hero(World world, AnimatedTexture walk) {
        this.world = world;
        this.walk = walk;
    }

    @Override
    public void onAdded() {
        entity.getViewComponent().addChild(walk);
    }

    @Override
    public void onUpdate(double seconds) {
        entity.setPosition(Math.round(Main.SCALE * world.x), Math.round(Main.SCALE * world.y));
        entity.setScaleX(world.heading);
        entity.setRotation(world.heading * world.angle);
        flash.setBrightness(world.flash);
        walk.setEffect(world.flash > 0 ? flash : null);
        if (world.runMillis == 0) {
            walk.stop();
        } else if (!running) {
            walk.loop();
        }
        running = world.runMillis > 0;
    }
}
