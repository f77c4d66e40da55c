package dev.spriteatlas.runtime;

import com.almasb.fxgl.texture.AnimationChannel;
import com.almasb.fxgl.texture.FrameData;
import com.almasb.fxgl.texture.Texture;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.PixelReader;
import javafx.scene.image.WritableImage;
import javafx.util.Duration;
import kotlin.Pair;

/**
 * An animation's frames, untrimmed and upright, in an image of their own. FXGL takes a texture's size and copies from its whole
 * image, and all frames of a channel from one image, so a rectangle of a page would not do.
 */
final class FxglSheet {
    /** No screen shows a finer step, and FXGL looks through all steps of a channel in each update. */
    private static final long FINEST_STEP_MILLIS = 5;

    private static final int PLACEHOLDER_SIDE = 16;
    private static final int MAGENTA = 0xffff00ff;

    final AnimationChannel channel;
    final boolean loops;

    private final List<FrameData> cells = new ArrayList<>();
    private final WritableImage image;
    private final List<Object> shape;

    /** Without an animation, the sheet is a placeholder. */
    FxglSheet(Optional<SpriteAnimation> animation, JavaFxSprites pages) {
        shape = shapeOf(animation);
        loops = animation.map(found -> found.repeat() == 0).orElse(true);
        if (animation.isPresent()) {
            image = layOut(animation.get().frames());
            channel = channelOf(animation.get());
            repaint(animation, pages);
        } else {
            image = new WritableImage(PLACEHOLDER_SIDE, PLACEHOLDER_SIDE);
            int[] row = new int[PLACEHOLDER_SIDE];
            Arrays.fill(row, MAGENTA);
            image.getPixelWriter()
                    .setPixels(0, 0, PLACEHOLDER_SIDE, PLACEHOLDER_SIDE, PixelFormat.getIntArgbInstance(), row, 0, 0);
            channel = new AnimationChannel(image, Duration.seconds(1), 1);
        }
    }

    /** All that FXGL has been told of an animation, and keeps. */
    private static List<Object> shapeOf(Optional<SpriteAnimation> found) {
        List<Object> shape = new ArrayList<>();
        found.ifPresent(animation -> {
            shape.add(List.of(animation.direction(), animation.repeat()));
            for (int index = 0; index < animation.frames().size(); index++) {
                SpriteRegion frame = animation.frames().get(index);
                shape.add(List.of(frame.fullWidth(), frame.fullHeight(), frame.pivotX(), frame.pivotY()));
                shape.add(animation.frameMillis(index));
            }
        });
        return shape;
    }

    /** In a square, since a strip could be wider than a texture may be. A clear pixel keeps the frames from mixing. */
    private WritableImage layOut(List<SpriteRegion> frames) {
        int across = 1 + frames.stream().mapToInt(SpriteRegion::fullWidth).max().orElseThrow();
        int down = 1 + frames.stream().mapToInt(SpriteRegion::fullHeight).max().orElseThrow();
        int columns = (int) Math.ceil(Math.sqrt(frames.size()));
        for (SpriteRegion frame : frames) {
            int index = cells.size();
            FrameData cell = new FrameData(
                    index % columns * across, index / columns * down, frame.fullWidth(), frame.fullHeight());
            cell.setOffsetX(-Math.round(frame.pivotX()));
            cell.setOffsetY(-Math.round(frame.pivotY()));
            cells.add(cell);
        }
        int rows = (frames.size() + columns - 1) / columns;
        return new WritableImage(columns * across - 1, rows * down - 1);
    }

    private AnimationChannel channelOf(SpriteAnimation animation) {
        BigInteger divisor = BigInteger.ZERO;
        for (int index = 0; index < cells.size(); index++) {
            divisor = divisor.gcd(BigInteger.valueOf(animation.frameMillis(index)));
        }
        long millis = animation.durationMillis();
        long count = Math.max(1, millis / Math.max(divisor.longValue(), FINEST_STEP_MILLIS));
        List<Pair<Integer, FrameData>> steps = new ArrayList<>();
        for (long step = 0; step < count; step++) {
            int index = animation.indexAt((2 * step + 1) * millis / (2 * count));
            steps.add(new Pair<>(index, cells.get(index)));
        }
        return new AnimationChannel(image, Duration.millis((double) millis), steps);
    }

    Texture texture() {
        Texture texture = new Texture(image);
        texture.setLayoutX(channel.getFrameData(0).getOffsetX());
        texture.setLayoutY(channel.getFrameData(0).getOffsetY());
        return texture;
    }

    /** Returns false, and paints nothing, if more than the pixels has changed. */
    boolean repaint(Optional<SpriteAnimation> animation, JavaFxSprites pages) {
        if (!shapeOf(animation).equals(shape)) {
            return false;
        }
        for (int index = 0; index < cells.size(); index++) {
            SpriteRegion frame = animation.orElseThrow().frames().get(index);
            FrameData cell = cells.get(index);
            int[] pixels = untrimmed(frame, pages.page(frame.page()).page.getPixelReader());
            image.getPixelWriter()
                    .setPixels(
                            cell.getX(),
                            cell.getY(),
                            cell.getWidth(),
                            cell.getHeight(),
                            PixelFormat.getIntArgbPreInstance(),
                            pixels,
                            0,
                            cell.getWidth());
        }
        return true;
    }

    private static int[] untrimmed(SpriteRegion frame, PixelReader page) {
        boolean upright = frame.rotation() == SpriteRegion.Rotation.NONE;
        boolean clockwise = frame.rotation() == SpriteRegion.Rotation.CW;
        int across = upright ? frame.width() : frame.height();
        int down = upright ? frame.height() : frame.width();
        int[] packed = new int[across * down];
        page.getPixels(frame.x(), frame.y(), across, down, PixelFormat.getIntArgbPreInstance(), packed, 0, across);
        int[] pixels = new int[frame.fullWidth() * frame.fullHeight()];
        for (int y = 0; y < frame.height(); y++) {
            for (int x = 0; x < frame.width(); x++) {
                int from = upright
                        ? y * across + x
                        : clockwise ? x * across + across - 1 - y : (down - 1 - x) * across + y;
                pixels[(frame.top() + y) * frame.fullWidth() + frame.left() + x] = packed[from];
            }
        }
        return pixels;
    }
}
