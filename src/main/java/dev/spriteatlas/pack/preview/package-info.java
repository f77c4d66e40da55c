/** The web page that shows an atlas. Its script is among this package's resources. */
@NullMarked
package dev.spriteatlas.pack.preview;

import org.jspecify.annotations.NullMarked;
