package dev.spriteatlas.assets.work;

/** What the baking of one asset can depend on, beside its own file. See {@link Library#answer}. */
enum Question {
    EXISTS,
    SHIPS,
    /** Its subject is an asset's name, a use and the name of a class, with line breaks between them. */
    CLASS,
    CONTENT,
    IMAGE_SIZE,
    BAKED_IMAGES,
    SETTINGS,
    ALL_NAMES,
    SPRITE_NAMES
}
