package dev.spriteatlas.runtime;

import com.almasb.fxgl.texture.AnimatedTexture;
import com.almasb.fxgl.texture.AnimationChannel;
import com.almasb.fxgl.texture.Texture;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;

/**
 * Gives an atlas's sprites as FXGL's textures and animations, as in {@code entityBuilder().view(art.animatedTexture("hero"))}.
 * A texture has the size of the untrimmed sprite, in pixels of the atlas. A sprite's pivot lies at the entity's position.
 *
 * <p>Under {@code atlas:run}, a repainted sprite shows in the textures that the game already has. A new size, pivot or timing
 * restarts the game. Any thread may call the methods, once FXGL has started.
 */
public final class FxglSprites {
    private final JavaFxSprites pages;
    private final Map<String, FxglSheet> stills = new HashMap<>();
    private final Map<String, FxglSheet> animations = new HashMap<>();
    private SpriteAtlas painted;

    /** Loads an atlas from the class path by its name, such as {@code "atlas"}. */
    public FxglSprites(String name) {
        this(SpriteAtlas.fromModule(FxglSprites.class.getModule(), name));
    }

    public FxglSprites(SpriteAtlas atlas) {
        pages = new JavaFxSprites(atlas);
        painted = atlas;
    }

    /** The newest atlas. Ask this atlas for sizes and slices. */
    public synchronized SpriteAtlas atlas() {
        return pages.atlas();
    }

    /** A new texture of a sprite, or of the frame with which an animation starts. */
    public synchronized Texture texture(String name) {
        return sheet(stills, name).texture();
    }

    /**
     * An animation's frames in the order of play. A name always gives the same channel, as {@code loopNoOverride} needs. FXGL
     * shows all frames of a channel equally long, so a longer frame is listed several times.
     */
    public synchronized AnimationChannel channel(String name) {
        return sheet(animations, name).channel;
    }

    /** A new texture that already plays an animation: for ever, or as often as the animation says. */
    public synchronized AnimatedTexture animatedTexture(String name) {
        FxglSheet sheet = sheet(animations, name);
        AnimatedTexture texture = new AnimatedTexture(sheet.channel);
        return sheet.loops ? texture.loop() : texture.play();
    }

    private FxglSheet sheet(Map<String, FxglSheet> sheets, String name) {
        FxglSheet known = sheets.get(name);
        if (known != null) {
            return known;
        }
        FxglSheet sheet = new FxglSheet(find(sheets, name), pages);
        if (pages.forgiving && stills.isEmpty() && animations.isEmpty()) {
            Platform.runLater(this::followBakes);
        }
        sheets.put(name, sheet);
        return sheet;
    }

    private Optional<SpriteAnimation> find(Map<String, FxglSheet> sheets, String name) {
        Optional<SpriteAnimation> found = pages.find(name);
        return sheets == stills ? found.map(animation -> SpriteAnimation.of(animation.frameAt(0))) : found;
    }

    private void followBakes() {
        new AnimationTimer() {
            @Override
            public void handle(long unused) {
                repaint();
            }
        }.start();
    }

    private synchronized void repaint() {
        pages.keepCurrent();
        if (!painted.hash().equals(pages.atlas().hash())) {
            painted = pages.atlas();
            repaint(stills);
            repaint(animations);
        }
    }

    private void repaint(Map<String, FxglSheet> sheets) {
        sheets.forEach((name, sheet) -> {
            if (!sheet.repaint(find(sheets, name), pages)) {
                askForRestart(name + " changed in a way that cannot be painted in place");
            }
        });
    }

    private static void askForRestart(String reason) {
        String restartFile = System.getProperty("atlas.restartFile", "");
        if (restartFile.isEmpty()) {
            System.err.println("[WARNING] " + reason + ". Start the game again to see it.");
            return;
        }
        try {
            Files.writeString(Path.of(restartFile), reason);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
