package dev.spriteatlas.graphics.image;

/** Spreads colour under transparent pixels, ring by ring, so that filtering at an edge mixes in no black. */
public final class Bleed {
    private static final byte UNREACHED = 0;
    private static final byte QUEUED = 1;
    private static final byte COLOURED = 2;

    private final Image image;
    private final byte[] states;
    private final int[] queue;
    private int queued;

    private Bleed(Image image) {
        this.image = image;
        this.states = new byte[image.pixels().length];
        this.queue = new int[states.length];
    }

    /** Changes the colour of pixels with alpha 0 in place, and nothing else. */
    public static void spread(Image image) {
        new Bleed(image).run();
    }

    private void run() {
        for (int i = 0; i < states.length; i++) {
            if (Image.alpha(image.pixels()[i]) != 0) {
                states[i] = COLOURED;
                queue[queued++] = i;
            }
        }
        int ringStart = 0;
        while (ringStart < queued) {
            int ringEnd = queued;
            for (int i = ringStart; i < ringEnd; i++) {
                visit(queue[i]);
            }
            // Only now, so that no pixel takes colour from its own ring and the result has no direction.
            for (int i = ringStart; i < ringEnd; i++) {
                states[queue[i]] = COLOURED;
            }
            ringStart = ringEnd;
        }
    }

    /** Queues the pixel's unreached neighbours and, unless it has a colour, gives it the mean of those that do. */
    private void visit(int index) {
        int width = image.width();
        int centreX = index % width;
        int centreY = index / width;
        int red = 0;
        int green = 0;
        int blue = 0;
        int count = 0;
        for (int y = Math.max(0, centreY - 1); y < Math.min(image.height(), centreY + 2); y++) {
            for (int x = Math.max(0, centreX - 1); x < Math.min(width, centreX + 2); x++) {
                int neighbour = y * width + x;
                if (states[neighbour] == COLOURED) {
                    int pixel = image.pixels()[neighbour];
                    red += Image.red(pixel);
                    green += Image.green(pixel);
                    blue += Image.blue(pixel);
                    count++;
                } else if (states[neighbour] == UNREACHED) {
                    states[neighbour] = QUEUED;
                    queue[queued++] = neighbour;
                }
            }
        }
        if (states[index] == QUEUED) {
            image.pixels()[index] = Image.rgba(red / count, green / count, blue / count, 0);
        }
    }
}
