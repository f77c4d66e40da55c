package dev.spriteatlas.runtime;

/**
 * Where a rectangle of pixels lands on a canvas. Its top left corner is at x, y. One pixel to the right moves by rightX, rightY,
 * and one pixel down by downX, downY.
 */
final class Placing {
    /** Keeps two edges that are meant to be equal from being rounded apart, where they fall on the middle of a pixel. */
    private static final double NUDGE = 1.0 / 137;

    double x;
    double y;
    double rightX;
    double rightY;
    double downX;
    double downY;

    double xOf(double across, double down) {
        return x + across * rightX + down * downX;
    }

    double yOf(double across, double down) {
        return y + across * rightY + down * downY;
    }

    /** Becomes the placing of a part of a whole. The part starts at a point of the whole, and its pixels are scaled. */
    void setPart(Placing whole, double across, double down, double scaleAcross, double scaleDown) {
        x = whole.xOf(across, down);
        y = whole.yOf(across, down);
        rightX = whole.rightX * scaleAcross;
        rightY = whole.rightY * scaleAcross;
        downX = whole.downX * scaleDown;
        downY = whole.downY * scaleDown;
    }

    /** Becomes the placing of the same sprite's rectangle on its page, where the packer may have turned the sprite. */
    void turnAsOnPage(SpriteRegion region) {
        if (region.rotation() == SpriteRegion.Rotation.CW) {
            set(xOf(0, region.height()), yOf(0, region.height()), -downX, -downY, rightX, rightY);
        } else if (region.rotation() == SpriteRegion.Rotation.CCW) {
            set(xOf(region.width(), 0), yOf(region.width(), 0), downX, downY, -rightX, -rightY);
        }
    }

    /** Mirrors the rectangle in its diagonal. */
    @SuppressWarnings("ArgumentSelectionDefectChecker") // The axes do trade places.
    void transpose() {
        set(x, y, downX, downY, rightX, rightY);
    }

    /** Applies a canvas's own transform, given as the rows of its matrix. */
    void transform(double xx, double xy, double tx, double yx, double yy, double ty) {
        set(
                xx * x + xy * y + tx,
                yx * x + yy * y + ty,
                xx * rightX + xy * rightY,
                yx * rightX + yy * rightY,
                xx * downX + xy * downY,
                yx * downX + yy * downY);
    }

    /** Whether the rectangle's edges are parallel to the canvas's. */
    boolean isSquare() {
        return (rightY == 0 && downX == 0) || (rightX == 0 && downY == 0);
    }

    /**
     * Moves each edge of a rectangle that {@link #isSquare} to the nearest line between pixels. Two tiles that touch then share
     * that line at any zoom, with no gap and no overlap.
     */
    void snap(int width, int height) {
        double left = round(x);
        double top = round(y);
        set(
                left,
                top,
                (round(xOf(width, 0)) - left) / width,
                (round(yOf(width, 0)) - top) / width,
                (round(xOf(0, height)) - left) / height,
                (round(yOf(0, height)) - top) / height);
    }

    private static double round(double edge) {
        return Math.floor(edge + 0.5 - NUDGE);
    }

    void set(double x, double y, double rightX, double rightY, double downX, double downY) {
        this.x = x;
        this.y = y;
        this.rightX = rightX;
        this.rightY = rightY;
        this.downX = downX;
        this.downY = downY;
    }
}
