package dev.spriteatlas.assets.work;

/** What the baking of one asset can depend on, beside its own file. See {@link Library#answer}. */
enum Question {
    EXISTS,
    CONTENT,
    IMAGE_SIZE,
    BAKED_IMAGES,
    SETTINGS,
    ALL_NAMES,
    SPRITE_NAMES
}
