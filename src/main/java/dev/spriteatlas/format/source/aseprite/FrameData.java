package dev.spriteatlas.format.source.aseprite;

import java.util.Map;

/** One frame, with its cels by layer index. */
record FrameData(int millis, Palette palette, Map<Integer, Cel> cels) {}
