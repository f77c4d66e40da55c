/** The reader that games get as generated source. It needs only java.base at Java 11, so it has no annotations and no API of it takes or gives null. */
@NullMarked
package dev.spriteatlas.runtime;

import org.jspecify.annotations.NullMarked;
