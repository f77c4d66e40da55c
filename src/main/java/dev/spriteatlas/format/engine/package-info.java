/** The built-in export formats. They see an atlas through the public API, as any other exporter does. */
@NullMarked
package dev.spriteatlas.format.engine;

import org.jspecify.annotations.NullMarked;
