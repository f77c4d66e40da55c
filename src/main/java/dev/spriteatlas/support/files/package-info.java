/** Paths, folders and renames that behave alike on every system and in every locale. */
@NullMarked
package dev.spriteatlas.support.files;

import org.jspecify.annotations.NullMarked;
