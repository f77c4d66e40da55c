/** The third step: from measured sprites to slots on pages. */
@NullMarked
package dev.spriteatlas.pack.plan;

import org.jspecify.annotations.NullMarked;
