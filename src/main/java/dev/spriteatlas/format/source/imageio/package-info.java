/** The source types that ImageIO decodes. AWT is loaded only when such a file is met. */
@NullMarked
package dev.spriteatlas.format.source.imageio;

import org.jspecify.annotations.NullMarked;
