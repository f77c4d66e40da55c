/** Export formats that users write as Mustache templates. */
@NullMarked
package dev.spriteatlas.format.engine.template;

import org.jspecify.annotations.NullMarked;
