package dev.spriteatlas.bake;

import java.util.List;

/** What a bake said, kept so that an up-to-date build can say it again. */
record BakeResult(String description, List<String> warnings) {}
