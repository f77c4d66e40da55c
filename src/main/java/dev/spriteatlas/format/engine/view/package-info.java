/** Shows a finished atlas through the interfaces of the package {@code api}. */
@NullMarked
package dev.spriteatlas.format.engine.view;

import org.jspecify.annotations.NullMarked;
