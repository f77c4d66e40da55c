package check;

import check.atlas.FxglSprites;
import com.almasb.fxgl.texture.AnimatedTexture;
import com.almasb.fxgl.texture.Texture;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.SnapshotParameters;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;
import javax.imageio.ImageIO;

/** Saves the pictures that FxglSpritesIT describes. It uses FXGL's textures without starting the engine. */
public final class Main {
    private static final int SIDE = 64;

    public static void main(String[] arguments) {
        Platform.startup(() -> {
            for (String atlas : List.of("cw", "ccw")) {
                FxglSprites art = new FxglSprites(atlas);
                save(atlas + ".pole", List.of(draw(art.texture("pole"))));
                for (String name : List.of("walk", "fall", "odd")) {
                    save(atlas + "." + name, film(art.animatedTexture(name)));
                }
            }
            follow(new FxglSprites("cw"));
        });
    }

    /** One picture for each 10 ms, from 5 ms on. */
    private static List<Image> film(AnimatedTexture texture) {
        Image[] pictures = new Image[100];
        for (int index = 0; index < pictures.length; index++) {
            texture.onUpdate(index == 0 ? 0.005 : 0.01);
            pictures[index] = draw(texture);
        }
        return List.of(pictures);
    }

    private static void follow(FxglSprites art) {
        Texture pole = art.texture("pole");
        AnimatedTexture walk = new AnimatedTexture(art.channel("walk"));
        Texture unknown = art.texture("unknown");
        System.out.println("Started with a pole of " + pole.copy().getWidth() + ", and the same channel: "
                + (art.channel("walk") == art.channel("walk")));
        new AnimationTimer() {
            private String said = "";

            @Override
            public void handle(long unused) {
                String colours = "Shown: " + colour(pole) + " " + colour(walk) + " " + colour(unknown);
                if (!colours.equals(said)) {
                    System.out.println(colours);
                }
                said = colours;
            }
        }.start();
    }

    private static String colour(Texture texture) {
        return Integer.toHexString(draw(texture)
                .getPixelReader()
                .getArgb(20 + (int) texture.getLayoutX() + 5, 20 + (int) texture.getLayoutY() + 5));
    }

    /** With the entity's position at 20, 20. */
    private static Image draw(Node view) {
        SnapshotParameters parameters = new SnapshotParameters();
        parameters.setFill(Color.BLACK);
        parameters.setViewport(new Rectangle2D(-20, -20, SIDE, SIDE));
        return new Group(view).snapshot(parameters, null);
    }

    private static void save(String name, List<Image> pictures) {
        BufferedImage column = new BufferedImage(SIDE, SIDE * pictures.size(), BufferedImage.TYPE_INT_ARGB);
        for (int y = 0; y < column.getHeight(); y++) {
            for (int x = 0; x < SIDE; x++) {
                column.setRGB(x, y, pictures.get(y / SIDE).getPixelReader().getArgb(x, y % SIDE));
            }
        }
        try {
            ImageIO.write(column, "png", new File("target/" + name + ".png"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
