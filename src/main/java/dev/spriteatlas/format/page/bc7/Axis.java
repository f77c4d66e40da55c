package dev.spriteatlas.format.page.bc7;

/** Finds the direction in which some pixels differ most, and where each lies along it. Alpha never falls in that direction. */
final class Axis {
    private static final int ITERATIONS = 3;

    /** For each pixel of the last set, its distance from the mean along the axis. */
    final float[] place = new float[Texels.COUNT];

    float lowest;
    float highest;
    private float meanRed;
    private float meanGreen;
    private float meanBlue;
    private float meanAlpha;
    private float red;
    private float green;
    private float blue;
    private float alpha;

    void find(Texels texels, int set) {
        findMean(texels, set);
        findDirection(texels, set);
        float low = Float.MAX_VALUE;
        float high = -Float.MAX_VALUE;
        for (int rest = set; rest != 0; rest &= rest - 1) {
            int i = Integer.numberOfTrailingZeros(rest);
            float along = (texels.red[i] - meanRed) * red
                    + (texels.green[i] - meanGreen) * green
                    + (texels.blue[i] - meanBlue) * blue
                    + (texels.alpha[i] - meanAlpha) * alpha;
            place[i] = along;
            low = Math.min(low, along);
            high = Math.max(high, along);
        }
        lowest = low;
        highest = high;
    }

    /** Stores how far each pixel lies beside the axis of the whole block. */
    void subtract(Texels texels, Texels beside) {
        for (int i = 0; i < Texels.COUNT; i++) {
            beside.red[i] = texels.red[i] - meanRed - place[i] * red;
            beside.green[i] = texels.green[i] - meanGreen - place[i] * green;
            beside.blue[i] = texels.blue[i] - meanBlue - place[i] * blue;
            beside.alpha[i] = texels.alpha[i] - meanAlpha - place[i] * alpha;
            beside.weight[i] = texels.weight[i];
        }
    }

    private void findMean(Texels texels, int set) {
        float r = 0;
        float g = 0;
        float b = 0;
        float a = 0;
        float weights = 0;
        for (int rest = set; rest != 0; rest &= rest - 1) {
            int i = Integer.numberOfTrailingZeros(rest);
            float weight = texels.weight[i];
            r += weight * texels.red[i];
            g += weight * texels.green[i];
            b += weight * texels.blue[i];
            a += weight * texels.alpha[i];
            weights += weight;
        }
        meanRed = r / weights;
        meanGreen = g / weights;
        meanBlue = b / weights;
        meanAlpha = a / weights;
    }

    /** Power iteration on the covariance matrix, from the channel that varies most. */
    private void findDirection(Texels texels, int set) {
        float rr = 0;
        float rg = 0;
        float rb = 0;
        float ra = 0;
        float gg = 0;
        float gb = 0;
        float ga = 0;
        float bb = 0;
        float ba = 0;
        float aa = 0;
        for (int rest = set; rest != 0; rest &= rest - 1) {
            int i = Integer.numberOfTrailingZeros(rest);
            float weight = texels.weight[i];
            float r = texels.red[i] - meanRed;
            float g = texels.green[i] - meanGreen;
            float b = texels.blue[i] - meanBlue;
            float a = texels.alpha[i] - meanAlpha;
            rr += weight * r * r;
            rg += weight * r * g;
            rb += weight * r * b;
            ra += weight * r * a;
            gg += weight * g * g;
            gb += weight * g * b;
            ga += weight * g * a;
            bb += weight * b * b;
            ba += weight * b * a;
            aa += weight * a * a;
        }
        float most = Math.max(Math.max(rr, gg), Math.max(bb, aa));
        // In doubles, the vector can grow through all iterations without overflow.
        double r = rr == most ? 1 : 0;
        double g = gg == most && r == 0 ? 1 : 0;
        double b = bb == most && r + g == 0 ? 1 : 0;
        double a = 1 - r - g - b;
        for (int i = 0; i < ITERATIONS; i++) {
            double nextRed = rr * r + rg * g + rb * b + ra * a;
            double nextGreen = rg * r + gg * g + gb * b + ga * a;
            double nextBlue = rb * r + gb * g + bb * b + ba * a;
            a = ra * r + ga * g + ba * b + aa * a;
            r = nextRed;
            g = nextGreen;
            b = nextBlue;
        }
        double scale = Math.copySign(1 / (Math.sqrt(r * r + g * g + b * b + a * a) + 1e-9), a);
        red = (float) (r * scale);
        green = (float) (g * scale);
        blue = (float) (b * scale);
        alpha = (float) (a * scale);
    }
}
