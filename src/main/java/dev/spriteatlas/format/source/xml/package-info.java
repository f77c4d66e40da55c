/** Reads XML so that it can load nothing else. */
@NullMarked
package dev.spriteatlas.format.source.xml;

import org.jspecify.annotations.NullMarked;
