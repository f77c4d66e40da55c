/** What an importer works with: the folder whose files it claims, the sources that it makes of them, and the pieces that a source holds. */
@NullMarked
package dev.spriteatlas.pack.source;

import org.jspecify.annotations.NullMarked;
