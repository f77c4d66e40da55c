/** What a kind of asset sees while it bakes one file, and how that is remembered. */
@NullMarked
package dev.spriteatlas.assets.work;

import org.jspecify.annotations.NullMarked;
